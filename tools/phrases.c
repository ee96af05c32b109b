// feint-phrases: scores the parser on labelled sentences (mode, language, text and meaning, with
// tabs between). A meaning of null must not act, and a field that a meaning leaves out is free.
#include "content/action_json.h"
#include "core/duel/duel.h"
#include "game/game.h"

#include <stdio.h>

enum { MODE_COLUMN, LANGUAGE_COLUMN, TEXT_COLUMN, MEANING_COLUMN, COLUMNS };

typedef struct {
    int sentences, right, wrong;
} Score;

static char *folder;
static gboolean verbose;
static double least_right, most_wrong = 100;

static bool agrees(json_t *meaning, const json_t *action) {
    const char *key;
    json_t *value;
    json_object_foreach(meaning, key, value) {
        if (!json_equal(value, json_object_get(action, key)))
            return false;
    }
    return json_is_null(meaning) == (action == NULL);
}

static bool score_line(const Game *game, const char *line, Score scores[LANGUAGE_COUNT]) {
    g_auto(GStrv) columns = g_strsplit(line, "\t", -1);
    if (g_strv_length(columns) != COLUMNS)
        return false;
    int mode = names_find(&MODE_NAMES, columns[MODE_COLUMN]);
    int language = names_find(&LANGUAGE_NAMES, columns[LANGUAGE_COLUMN]);
    g_autoptr(json_t) meaning = json_loads(columns[MEANING_COLUMN], JSON_DECODE_ANY, NULL);
    if (mode < 0 || language < 0 || !meaning)
        return false;

    const DuelRules *rules = &game->content->duel;
    View view = {duel_new(rules, (Mode)mode, NULL), SIDE_A};
    g_autoptr(GString) trace = g_string_new(NULL);
    Reading reading = parser_read(game_parser(game), rules, &view, columns[TEXT_COLUMN], trace);
    g_autoptr(json_t) action =
        reading.kind == READING_SURE ? action_to_json(reading.candidates, (Mode)mode, rules) : NULL;
    bool right = agrees(meaning, action);
    scores[language].sentences++;
    scores[language].right += right;
    scores[language].wrong += !right && action;
    g_autofree char *got = action ? json_to_text(action) : NULL;
    if (verbose && !right)
        printf("%s\t%s\n\tgot %s\n\t%s\n", action ? "WRONG" : "missed", line,
               got ? got : "no action", trace->str);
    return true;
}

static bool score_file(const Game *game, const char *path, Score scores[LANGUAGE_COUNT],
                       GError **error) {
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, error))
        return false;
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (int i = 1; lines[0] && lines[i]; i++)
        if (*g_strchomp(lines[i]) && !score_line(game, lines[i], scores))
            return failure(error, ERROR_INVALID, "%s: line %d is not a labelled sentence", path,
                           i + 1);
    return true;
}

int main(int argc, char **argv) {
    const GOptionEntry options[] = {
        {"rules", 0, 0, G_OPTION_ARG_FILENAME, &folder, "Use a rule folder's vocabulary", "DIR"},
        {"verbose", 'v', 0, G_OPTION_ARG_NONE, &verbose,
         "Show each failure, with its tags at each stage"},
        {"right", 0, 0, G_OPTION_ARG_DOUBLE, &least_right, "Fail below this percentage right", "P"},
        {"wrong", 0, 0, G_OPTION_ARG_DOUBLE, &most_wrong,
         "Fail above this percentage of wrong actions", "P"},
        {NULL}};
    g_autoptr(GOptionContext) context = g_option_context_new("FILE.tsv...");
    g_option_context_add_main_entries(context, options, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(Game) game =
        g_option_context_parse(context, &argc, &argv, &error) ? game_load(folder, &error) : NULL;
    Score scores[LANGUAGE_COUNT] = {0};
    for (int i = 1; !error && i < argc; i++)
        score_file(game, argv[i], scores, &error);
    if (error) {
        fprintf(stderr, "%s\n", error->message);
        return 1;
    }
    bool passed = true;
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        const Score *score = &scores[language];
        double right = 100.0 * score->right / MAX(score->sentences, 1);
        double wrong = 100.0 * score->wrong / MAX(score->sentences, 1);
        printf("%s: %d sentences, %.1f%% right, %.1f%% turned into a wrong action\n",
               LANGUAGE_NAMES.all[language], score->sentences, right, wrong);
        passed &= right >= least_right && wrong <= most_wrong;
    }
    return !passed;
}
