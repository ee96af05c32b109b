// feint-phrases: scores the parser on files of labelled sentences, or fits its judge to them.
#include "content/action_json.h"
#include "content/duel_names.h"
#include "workshop/weighing.h"

#include <stdio.h>

typedef struct {
    int sentences, right, offered, wrong;
} Score;

static char *folder, *fitted;
static gboolean verbose;
static double least_right, most_wrong = 100;

static void show_failure(const Game *game, const Labelled *sentence, const Reading *reading,
                         const char *verdict, const char *trace) {
    Mode mode = (Mode)sentence->view.known.mode;
    g_autoptr(json_t) actions = json_array();
    for (int i = 0; i < reading->count; i++)
        json_array_append_new(actions,
                              action_to_json(&reading->candidates[i], mode, &game->content->duel));
    g_autofree char *meant = json_to_text(sentence->meaning);
    g_autofree char *got = json_to_text(actions);
    printf("%s\t%s\t%s\t%s\n\t%s%s\n", verdict, MODE_NAMES.all[mode], sentence->text, meant, trace,
           got);
}

// A sentence that is no order is right as long as nothing is played.
static void tally(const Game *game, const Labelled *sentence, Score scores[LANGUAGE_COUNT]) {
    const DuelRules *rules = &game->content->duel;
    g_autoptr(GString) trace = g_string_new(NULL);
    Reading reading = parser_read(game_parser(game), rules, &sentence->view, sentence->text, trace);
    bool plays = reading.kind == READING_SURE;
    bool found = false;
    for (int i = 0; i < reading.count; i++)
        found |= labelled_means(sentence, rules, &reading.candidates[i]);
    bool right = plays ? found : json_is_null(sentence->meaning);
    Score *score = &scores[sentence->language];
    score->sentences++;
    score->right += right;
    score->offered += found && !plays;
    score->wrong += plays && !found;
    if (verbose && !right)
        show_failure(game, sentence, &reading,
                     plays   ? "WRONG"
                     : found ? "offered"
                             : "missed",
                     trace->str);
}

static bool save_fit(const Game *game, const GArray *sentences, GError **error) {
    g_autoptr(GHashTable) weights = weighing_fit(&game->content->duel, sentences);
    g_autoptr(json_t) json = weights_to_json(weights);
    g_autofree char *text = json_dumps(json, JSON_INDENT(1));
    return g_file_set_contents(fitted, text, -1, error);
}

static bool report(const Score scores[LANGUAGE_COUNT]) {
    bool passed = true;
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        const Score *score = &scores[language];
        double each = 100.0 / MAX(score->sentences, 1);
        printf("%s: %d sentences, %.1f%% right, %.1f%% right or offered, %.1f%% a wrong action\n",
               LANGUAGE_NAMES.all[language], score->sentences, score->right * each,
               (score->right + score->offered) * each, score->wrong * each);
        passed &= score->right * each >= least_right && score->wrong * each <= most_wrong;
    }
    return passed;
}

int main(int argc, char **argv) {
    const GOptionEntry options[] = {
        {"rules", 0, 0, G_OPTION_ARG_FILENAME, &folder, "Use a rule folder's vocabulary", "DIR"},
        {"verbose", 'v', 0, G_OPTION_ARG_NONE, &verbose,
         "Show each failure, with its tags at each stage"},
        {"right", 0, 0, G_OPTION_ARG_DOUBLE, &least_right, "Fail below this percentage right", "P"},
        {"wrong", 0, 0, G_OPTION_ARG_DOUBLE, &most_wrong,
         "Fail above this percentage of wrong actions", "P"},
        {"fit", 0, 0, G_OPTION_ARG_FILENAME, &fitted, "Fit the judge, and save its weights",
         "FILE"},
        {NULL}};
    g_autoptr(GOptionContext) context = g_option_context_new("FILE.tsv...");
    g_option_context_add_main_entries(context, options, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(Game) game =
        g_option_context_parse(context, &argc, &argv, &error) ? game_load(folder, &error) : NULL;
    g_autoptr(GArray) sentences = labelled_new();
    for (int i = 1; !error && i < argc; i++)
        labelled_read(sentences, game, argv[i], &error);
    if (!error && fitted && save_fit(game, sentences, &error))
        return 0;
    if (error) {
        fprintf(stderr, "%s\n", error->message);
        return 1;
    }
    Score scores[LANGUAGE_COUNT] = {0};
    for (unsigned i = 0; i < sentences->len; i++)
        tally(game, &g_array_index(sentences, Labelled, i), scores);
    return !report(scores);
}
