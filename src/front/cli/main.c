#include "front/cli/commands.h"
#include "front/cli/console.h"
#include "text/describe.h"
#include "text/fault.h"
#include "workshop/league.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>

enum { EXIT_USAGE = 2, ANY_NUMBER = INT_MAX };

#define SIM_SIZE (TAKES(MODE) | TAKES(GAMES) | TAKES(SEED) | TAKES(JOBS))

typedef struct {
    const char *first, *second; // its words; either may be NULL
    Command *run;
    int least_operands, most_operands;
    OptionSet options;
} Entry;

// Longer commands come before those that they begin with.
static const Entry ENTRIES[] = {
    {"duel", NULL, run_duel, 0, 0,
     TAKES(MODE) | TAKES(VS) | TAKES(SEED) | TAKES(HERO) | TAKES(RECORD) | TAKES(CHAMPION) |
         TAKES(VS_CHAMPION)},
    {"gauntlet", NULL, run_gauntlet, 0, 0, TAKES(SEED) | TAKES(TIER) | TAKES(CHAMPION)},
    {"puzzle", NULL, run_puzzle, 0, 0, TAKES(KIND) | TAKES(MODE) | TAKES(SEED) | TAKES(DATE)},
    {"profile", NULL, run_profile},
    {"replay", NULL, run_replay, 1, 1},
    {"review", NULL, run_review, 1, 1, TAKES(RETRY)},
    {"adventure", NULL, run_adventure, 0, 1, TAKES(FOLLOW)},
    {"hero", "new", run_hero_new, 1, 1, TAKES(RACE) | TAKES(CLASS) | TAKES(SEED) | HERO_ORDERS},
    {"hero", "orders", run_hero_orders, 1, 1, HERO_ORDERS},
    {"hero", "restore", run_hero_restore, 0, 1},
    {"hero", "list", run_hero_list},
    {"hero", "show", run_hero_show, 1, 1},
    {"hero", "export", run_hero_export, 1, 1},
    {"hero", "import", run_hero_import, 1, 2},
    {"hero", "delete", run_hero_delete, 1, 1, TAKES(YES)},
    {"serve", NULL, run_serve, 0, 0, TAKES(LISTEN) | TAKES(URL)},
    {"players", "rename", run_players_rename, 2, 2},
    {"players", "remove", run_players_remove, 1, 1, TAKES(YES)},
    {"players", NULL, run_players},
    {"backup", NULL, run_backup, 1, 1},
    {"sim", "merge", run_sim_merge, 1, ANY_NUMBER},
    {"sim", "pairings", run_sim_pairings, 0, 0, SIM_SIZE | TAKES(A) | TAKES(B)},
    {"sim", "ratings", run_sim_ratings, 2, MAX_RATED, SIM_SIZE | TAKES(CHAMPION)},
    {"sim", NULL, run_sim, 0, 0, .options = ~(OptionSet)0}, // it depends on the mode
    {"rules", "export", run_rules_export, 1, 1},
    {"rules", "check", run_rules_check, 1, 1},
    {"rules", "fit", run_rules_fit, 1, 1, TAKES(MODE) | TAKES(SEED) | TAKES(ROUNDS)},
    {"champions", NULL, run_champions},
    {"audit", NULL, run_audit},
    {"engine", NULL, run_engine},
};

static const Entry MENU = {.run = run_menu};

static const char *word_at(const Call *call, int index) {
    return index < call->word_count ? call->words[index] : NULL;
}

static const Entry *find_entry(const Call *call) {
    for (const Entry *entry = ENTRIES; entry < ENTRIES + G_N_ELEMENTS(ENTRIES); entry++)
        if (g_strcmp0(entry->first, word_at(call, 0)) == 0 &&
            (!entry->second || g_strcmp0(entry->second, word_at(call, 1)) == 0))
            return entry;
    return call->word_count == 0 ? &MENU : NULL;
}

static void print_help_page(Voice *voice, const char *key) {
    for (int i = 0; i < entry_variants(json_object_get(voice->catalogue, key)); i++)
        puts(voice_line(voice, key, (uint64_t)i));
}

static void print_help(const Call *call, const char *command) {
    const char *key = format(call->voice, "help.%s", command ? command : "");
    print_help_page(call->voice, json_object_get(call->voice->catalogue, key) ? key : "help");
    print_help_page(call->voice, "help.everywhere");
}

static bool run(Call *call, GError **error) {
    bool help_word = g_strcmp0(word_at(call, 0), "help") == 0;
    if (call->options[OPTION_HELP] || help_word) {
        print_help(call, word_at(call, help_word));
        return true;
    }
    const Entry *entry = find_entry(call);
    if (!entry)
        return misuse(call, error, "unknown_command", "command",
                      join(call->voice, word_at(call, 0), " ", word_at(call, 1)));
    const char *name =
        join(call->voice, "feint", " ", join(call->voice, entry->first, " ", entry->second));
    if (!options_limit(call, name, entry->options, error))
        return false;
    int taken = (entry->first != NULL) + (entry->second != NULL);
    call->words = taken > 0 ? call->words + taken : NULL;
    call->word_count -= taken;
    if (call->word_count < entry->least_operands)
        return misuse(call, error, "missing_operand", "command", name);
    if (call->word_count > entry->most_operands)
        return misuse(call, error, "stray_operand", "command", name, "value",
                      call->words[entry->most_operands]);
    return entry->run(call, error);
}

static Language locale_language(void) {
    return g_str_has_prefix(g_get_language_names()[0], "ko") ? LANGUAGE_KO : LANGUAGE_EN;
}

static int finish(Voice *voice, const GError *error) {
    if (error) {
        print_complaint(voice ? fault_said(voice, describe_error(voice, error)) : error->message);
        return g_error_matches(error, FEINT_ERROR, ERROR_USAGE) ||
                       g_error_matches(error, FEINT_ERROR, ERROR_BAD_NAME)
                   ? EXIT_USAGE
                   : EXIT_FAILURE;
    }
    if (fflush(stdout) == 0 && !ferror(stdout))
        return EXIT_SUCCESS;
    fprintf(stderr, "feint: standard output: %s\n", g_strerror(errno));
    return EXIT_FAILURE;
}

int main(int argc, char **argv) {
    console_start();
    // A limit on file size is then an error that a save can report, as a full disk is.
    (void)signal(SIGXFSZ, SIG_IGN);
    g_autoptr(GError) error = NULL;
    g_auto(Call) call = {0};
    bool understood = options_parse(&call, argc, argv, &error);
    if (understood && call.options[OPTION_VERSION]) {
        puts("feint " FEINT_VERSION);
        return finish(NULL, NULL);
    }
    g_autoptr(Game) game = understood ? game_load(call.options[OPTION_RULES], &error) : NULL;
    // The built-in text can still word the fault.
    if (!game && !(game = game_load(NULL, NULL)))
        return finish(NULL, error);

    int language = names_find(&LANGUAGE_NAMES, call.options[OPTION_LANG]);
    call.language = language < 0 ? locale_language() : (Language)language;
    g_autoptr(Voice) voice = game_voice(game, call.language);
    call.game = game;
    call.voice = voice;
    warn_of_lapsed_edits(voice, game);
    if (!error && option_name(&call, OPTION_LANG, &LANGUAGE_NAMES, &language, &error))
        run(&call, &error);
    return finish(voice, error);
}
