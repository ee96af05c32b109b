#include "screen/picking.h"

#include "core/duel/duel.h"
#include "screen/phrasebook.h"
#include "text/describe.h"
#include "text/reply.h"

static Reading sure_of(const Action *action) {
    return (Reading){.kind = READING_SURE, .count = 1, .candidates = {*action}};
}

static void choose(Picking *picking, const Action *action) {
    Session *session = picking->session;
    const View *view = &picking->view;
    if (duel_check(picking->rules, &view->known, view->side, action).kind != REFUSAL_NONE) {
        Reading asked = sure_of(action);
        notify(session, TONE_BAD, reply_to(session->voice, picking->rules, view, &asked));
        return;
    }
    if (picking->picker->stage == PICK_READING)
        phrasebook_learn(session, picking->rules, view, picking->picker->sentence, action);
    picking->has_chosen = true;
    picking->chosen = *action;
}

bool picking_command(Picking *picking, const char *verb, const char *argument) {
    Mode mode = (Mode)picking->view.known.mode;
    Action action;
    if (!g_str_equal(verb, "play") || !offers_decode(argument, mode, picking->rules, &action))
        return picker_command(picking->picker, verb, argument);
    choose(picking, &action);
    return true;
}

// A sentence comes to a command or else a reading, and there is a reply to either.
typedef struct {
    const char *command, *reply;
    Reading reading;
    bool agrees; // to the reading that was offered
} Meaning;

// An answer that has nothing to apply to is read like any sentence, so "back" is then a step back.
static Meaning meaning_of(const Picking *picking, Voice *voice, const char *text) {
    const Picker *picker = picking->picker;
    Answer answer = parser_answer(game_parser(picking->session->lobby->game), text);
    if (answer == ANSWER_BACK && picker->stage != PICK_OFFER)
        return (Meaning){.command = "/back", .reply = word(voice, "key.back")};
    Meaning meaning = {.agrees = answer == ANSWER_YES && picker->stage == PICK_READING};
    meaning.reading = meaning.agrees ? sure_of(picker->reading.candidates)
                      : answer == ANSWER_AGAIN && picking->last
                          ? sure_of(picking->last)
                          : phrasebook_read(picking->session, picking->rules, &picking->view, text);
    if (meaning.reading.count == 0 && meaning.reading.topic == TOPIC_HINT)
        return (Meaning){.command = "/hint", .reply = word(voice, "duel.hint_on_enter")};
    meaning.reply = reply_to(voice, picking->rules, &picking->view, &meaning.reading);
    return meaning;
}

const char *picking_preview(const Picking *picking, Voice *voice, const char *text) {
    return meaning_of(picking, voice, text).reply;
}

static void offer(Picking *picking, const char *text, const Meaning *meaning) {
    Voice *voice = picking->session->voice;
    const char *first = describe_action(voice, picking->rules, view_self(&picking->view),
                                        meaning->reading.candidates);
    *picking->picker = (Picker){.stage = PICK_READING, .reading = meaning->reading};
    g_strlcpy(picking->picker->sentence, text, sizeof picking->picker->sentence);
    notify(picking->session, TONE_STORY,
           join(voice, meaning->reply, " | ", say(voice, "reading.confirm", "action", first)));
}

void picking_text(Picking *picking, const char *text) {
    Meaning meaning = meaning_of(picking, picking->session->voice, text);
    const Reading *reading = &meaning.reading;
    if (meaning.command) {
        scene_run(picking->session, "%s", meaning.command);
        return;
    }
    notify(picking->session, TONE_STORY, meaning.reply);
    // A new sentence says nothing of what the last one meant.
    if (!meaning.agrees)
        picking->picker->stage = PICK_OFFER;
    if (reading->count > 0 && reading->kind == READING_SURE && !*reading->ignored)
        choose(picking, reading->candidates);
    else if (reading->count > 0)
        offer(picking, text, &meaning);
}
