#include "screen/phrasebook.h"

#include "content/action_json.h"
#include "content/duel_data.h"

// The book is one setting: a JSON object from phrase to action, oldest first.
static const char SETTING[] = "phrases";

enum { MAX_PHRASES = 100, MAX_KEY_BYTES = 200 };

static json_t *open_book(const Session *session) {
    json_t *book = json_loads(setting(session, SETTING, "{}"), 0, NULL);
    return book ? book : json_object();
}

static char *key_of(const DuelRules *rules, const View *view, const char *text) {
    g_auto(Letters) letters = letters_of(text);
    g_autofree char *plain = letters_text(&letters, 0, letters.count);
    return g_strdup_printf("%s %s %s", MODE_NAMES.all[view->known.mode],
                           champion_id(rules, view_self(view)->kit), plain);
}

Reading phrasebook_read(const Session *session, const DuelRules *rules, const View *view,
                        const char *text) {
    Reading reading = parser_read(game_parser(session->lobby->game), rules, view, text, NULL);
    if (reading.kind != READING_UNSURE)
        return reading;
    g_autoptr(json_t) book = open_book(session);
    g_autofree char *key = key_of(rules, view, text);
    // Reading it fails for a phrase that is not there, and for an item that these rules lack.
    Node meaning = document_open(SETTING, json_object_get(book, key));
    Action action = action_read(meaning, (Mode)view->known.mode, rules);
    return document_close(meaning, NULL) ? (Reading){READING_SURE, 1, {action}} : reading;
}

void phrasebook_learn(Session *session, const DuelRules *rules, const View *view, const char *text,
                      const Action *action) {
    g_autoptr(json_t) book = open_book(session);
    g_autofree char *key = key_of(rules, view, text);
    if (strlen(key) > MAX_KEY_BYTES)
        return;
    json_put(book, key, action_to_json(action, (Mode)view->known.mode, rules));
    if (json_object_size(book) > MAX_PHRASES)
        json_object_del(book, json_object_iter_key(json_object_iter(book)));
    g_autofree char *saved = json_to_text(book);
    setting_change(session, SETTING, saved);
}

int phrasebook_size(const Session *session) {
    g_autoptr(json_t) book = open_book(session);
    return (int)json_object_size(book);
}

void phrasebook_forget(Session *session) { setting_change(session, SETTING, "{}"); }
