#include "workshop/labelled.h"

#include "content/action_json.h"
#include "content/duel_data.h"
#include "content/duel_names.h"
#include "core/duel/duel.h"

enum { MODE_COLUMN, LANGUAGE_COLUMN, TEXT_COLUMN, MEANING_COLUMN, CHAMPION_COLUMN };

static void labelled_clear(void *item) {
    Labelled *sentence = item;
    g_free(sentence->text);
    json_decref(sentence->meaning);
    study_clear(&sentence->study);
}

GArray *labelled_new(void) {
    GArray *sentences = g_array_new(FALSE, FALSE, sizeof(Labelled));
    g_array_set_clear_func(sentences, labelled_clear);
    return sentences;
}

static bool read_line(GArray *sentences, const Game *game, const char *line) {
    g_auto(GStrv) columns = g_strsplit(line, "\t", -1);
    if (g_strv_length(columns) < CHAMPION_COLUMN || !g_utf8_validate(line, -1, NULL))
        return false;
    int mode = names_find(&MODE_NAMES, columns[MODE_COLUMN]);
    int language = names_find(&LANGUAGE_NAMES, columns[LANGUAGE_COLUMN]);
    g_autoptr(json_t) meaning = json_loads(columns[MEANING_COLUMN], JSON_DECODE_ANY, NULL);
    const char *text = columns[TEXT_COLUMN];
    const DuelRules *rules = &game->content->duel;
    int kit = columns[CHAMPION_COLUMN] ? champion_find(rules, columns[CHAMPION_COLUMN]) : 0;
    if (mode < 0 || language < 0 || !meaning || kit < 0 ||
        g_utf8_strlen(text, -1) > MAX_SENTENCE_CHARACTERS)
        return false;
    View view = {duel_new(rules, (Mode)mode, (Entrant[SIDE_COUNT]){{.kit = kit}}), SIDE_A};
    Labelled sentence = {(Language)language, view, g_strdup(text), g_steal_pointer(&meaning),
                         parser_study(game_parser(game), rules, &view, text, NULL)};
    g_array_append_val(sentences, sentence);
    return true;
}

bool labelled_read(GArray *sentences, const Game *game, const char *path, GError **error) {
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, error))
        return false;
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (int i = 1; lines[0] && lines[i]; i++)
        if (*g_strchomp(lines[i]) && !read_line(sentences, game, lines[i]))
            return failure(error, ERROR_INVALID, "%s: line %d is not a labelled sentence", path,
                           i + 1);
    return true;
}

bool labelled_means(const Labelled *sentence, const DuelRules *rules, const Action *action) {
    g_autoptr(json_t) json = action_to_json(action, (Mode)sentence->view.known.mode, rules);
    const char *key;
    json_t *value;
    json_object_foreach(sentence->meaning, key, value) {
        if (!json_equal(value, json_object_get(json, key)))
            return false;
    }
    return json_is_null(sentence->meaning) == json_is_null(json);
}
