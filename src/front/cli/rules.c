// The commands on rule folders, and on what they hold.
#include "content/brain_data.h"
#include "content/duel_data.h"
#include "front/cli/commands.h"
#include "front/cli/console.h"
#include "front/cli/printer.h"
#include "front/cli/progress.h"
#include "text/ability.h"
#include "text/fault.h"
#include "workshop/fitting.h"

enum { MAX_ROUNDS = 10000 };

static void print_done(const Call *call, const char *key) {
    g_autofree char *folder = text_made_safe(call->words[0]);
    if (call->options[OPTION_JSON])
        print_json(json_pack("{sb ss}", "ok", true, "folder", folder));
    else
        print_line(TONE_PLAIN, say(call->voice, key, "folder", folder));
}

void warn_of_lapsed_edits(Voice *voice, const Game *game) {
    const Folder *folder = game->content->folder;
    const char *file;
    json_t *edits;
    json_object_foreach(folder_lapsed_edits(folder), file, edits)
        print_complaint(
            fault_said(voice, format(voice, "%s/%s: these edits no longer apply: %s",
                                     folder_path(folder), file, json_string_value(edits))));
}

bool run_rules_export(const Call *call, GError **error) {
    if (!folder_export(call->words[0], error))
        return false;
    print_done(call, "rules.exported");
    return true;
}

bool run_rules_check(const Call *call, GError **error) {
    g_autoptr(Game) game = game_load(call->words[0], error);
    if (!game)
        return false;
    warn_of_lapsed_edits(call->voice, game);
    print_done(call, "rules.sound");
    return true;
}

typedef struct {
    int done, all;
} Rounds;

static void count_round(void *context, int round, float error) {
    Rounds *rounds = context;
    (void)round, (void)error;
    progress_show(++rounds->done, rounds->all);
}

static bool fit_mode(const char *folder, const Brain *brain, const FitOrder *order,
                     GError **error) {
    g_autofree char *file = network_path(order->mode);
    g_autofree Network *network = g_new(Network, 1);
    fit_network(brain, order, network);
    g_autofree char *text = network_to_text(network);
    return folder_write(folder, file, text, strlen(text), error);
}

bool run_rules_fit(const Call *call, GError **error) {
    int only = -1;
    int64_t seed = 1;
    int64_t each = USUAL_ROUNDS;
    if (!option_name(call, OPTION_MODE, &MODE_NAMES, &only, error) ||
        !option_number(call, OPTION_SEED, 0, MAX_SEED, &seed, error) ||
        !option_number(call, OPTION_ROUNDS, 1, MAX_ROUNDS, &each, error))
        return false;
    g_autoptr(Game) game = game_load(call->words[0], error);
    if (!game)
        return false;
    Rounds rounds = {.all = (int)each * (only < 0 ? MODE_COUNT : 1)};
    FitOrder order = {
        .rounds = (int)each, .seed = (uint64_t)seed, .progress = count_round, .context = &rounds};
    progress_show(0, rounds.all);
    for (order.mode = 0; order.mode < MODE_COUNT; order.mode++)
        if ((only < 0 || only == (int)order.mode) &&
            !fit_mode(call->words[0], &game->content->brain, &order, error))
            return false;
    print_done(call, "rules.fitted");
    return true;
}

bool run_champions(const Call *call, GError **error) {
    const DuelRules *rules = &call->game->content->duel;
    g_autoptr(Screen) screen = screen_new(game_voice(call->game, call->language));
    g_autoptr(json_t) champions = json_array();
    Block *table = screen_block(screen, BLOCK_TABLE, ROLE_MAIN, NULL);
    (void)error;
    for (int kit = 0; kit < rules->kit_count; kit++) {
        const char *id = champion_id(rules, kit);
        const char *name = describe_champion(screen->voice, &rules->kits[MODE_INTENT][kit]);
        json_array_append_new(champions, json_pack("{ss ss}", "id", id, "name", name));
        block_row(table, TONE_PLAIN, id, name,
                  describe_champion_about(screen->voice, &rules->kits[MODE_INTENT][kit]));
    }
    if (call->options[OPTION_JSON])
        print_json(json_pack("{sO}", "champions", champions));
    else
        print_situation(screen);
    return true;
}
