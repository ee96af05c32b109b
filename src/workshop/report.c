#include "workshop/report.h"

#include "content/counts.h"
#include "content/duel_data.h"
#include "content/duel_names.h"
#include "content/modes/mode_json.h"
#include "game/record.h"

typedef struct {
    int64_t first, end;
} Range;

enum { MAX_RANGES = 100000 };

Report report_of(const Game *game, const Simulation *simulation) {
    const DuelRules *rules = &game->content->duel;
    g_autofree char *digest = folder_duel_digest(game->content->folder);
    g_autofree char *a = g_utf8_make_valid(simulation->players[SIDE_A], -1);
    g_autofree char *b = g_utf8_make_valid(simulation->players[SIDE_B], -1);
    Report report = {
        .matchup = json_pack("{ss ss ss ss ss ss}", "mode", MODE_NAMES.all[simulation->mode], "a",
                             a, "b", b, "a_champion",
                             champion_id(rules, simulation->champions[SIDE_A]), "b_champion",
                             champion_id(rules, simulation->champions[SIDE_B]), "rules", digest),
        .seeds = g_array_new(FALSE, FALSE, sizeof(Range))};
    int64_t seed = (int64_t)simulation->seed;
    g_array_append_vals(report.seeds, &(Range){seed, seed + simulation->games}, 1);
    return report;
}

void report_clear(Report *report) {
    json_decref(report->matchup);
    g_clear_pointer(&report->seeds, g_array_unref);
}

static Names cast_names(void) { return (Names){SKILL_NAMES.all, SKILL_AA}; }

static Names reason_names(void) { return (Names){ENDING_NAMES.all + 1, END_COUNT - 1}; }

// Without the zeros at its end.
static json_t *list_to_json(const int64_t *counts, int length) {
    json_t *list = json_array();
    while (length > 0 && counts[length - 1] == 0)
        length--;
    for (int i = 0; i < length; i++)
        json_array_append_new(list, json_integer(counts[i]));
    return list;
}

static json_t *seeds_to_json(const GArray *seeds) {
    json_t *ranges = json_array();
    for (unsigned i = 0; i < seeds->len; i++) {
        Range range = g_array_index(seeds, Range, i);
        json_array_append_new(
            ranges, json_pack("[II]", (json_int_t)range.first, (json_int_t)range.end - 1));
    }
    return ranges;
}

json_t *report_to_json(const Report *report) {
    const Tally *tally = &report->tally;
    Names reasons = reason_names();
    Names casts = cast_names();
    json_t *json = json_copy(report->matchup);
    json_object_update_new(
        json, json_pack("{sI so sI sI si so so so sI sI sI}", "seed",
                        (json_int_t)g_array_index(report->seeds, Range, 0).first, "seeds",
                        seeds_to_json(report->seeds), "games", (json_int_t)tally->games, "turns",
                        (json_int_t)tally->turns, "median_turns", tally_median_turns(tally), "wins",
                        counts_to_json(&RESULT_NAMES, tally->wins), "reasons",
                        counts_to_json(&reasons, tally->endings + 1), "matches_casting",
                        counts_to_json(&casts, tally->matches_casting), "turns_with_hit",
                        (json_int_t)tally->turns_with_hit, "attacks", (json_int_t)tally->attacks,
                        "basic_only_attacks", (json_int_t)tally->basic_only_attacks));
    mode_json((Mode)names_find(&MODE_NAMES, json_string_value(json_object_get(json, "mode"))))
        ->write_use(json, tally);
    json_put(json, "games_by_length", list_to_json(tally->lengths, MAX_TURN_LIMIT + 1));
    json_put(json, "use_by_move", list_to_json(tally->moves, MAX_MOVES));
    return json;
}

static int64_t read_list(Node node, int64_t *counts, int most) {
    int64_t total = 0;
    for (int i = 0, length = node_count(node, 0, most); i < length; i++)
        total += counts[i] = count_read(node_item(node, i));
    return total;
}

static void read_matchup(Node root, Report *report) {
    static const char *const KEYS[] = {"mode", "a", "b", "a_champion", "b_champion", "rules"};
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++) {
        Node node = node_get(root, KEYS[i]);
        const char *first = json_string_value(json_object_get(report->matchup, KEYS[i]));
        if (!first)
            json_put(report->matchup, KEYS[i], json_string(node_string(node)));
        else if (strcmp(node_string(node), first) != 0)
            node_fault(node, "is %.60s, but %.60s in the first report", node_string(node), first);
    }
}

// Joins it to its neighbours where they touch.
static void add_range(Node node, GArray *seeds, Range range) {
    unsigned place = 0;
    while (place < seeds->len && g_array_index(seeds, Range, place).end < range.first)
        place++;
    for (Range added = range;
         place < seeds->len && g_array_index(seeds, Range, place).first <= added.end;) {
        Range other = g_array_index(seeds, Range, place);
        if (other.first < added.end && added.first < other.end)
            node_fault(node, "seed %" G_GINT64_FORMAT " is in an earlier report too",
                       MAX(other.first, added.first));
        range = (Range){MIN(other.first, range.first), MAX(other.end, range.end)};
        g_array_remove_index(seeds, place);
    }
    g_array_insert_val(seeds, place, range);
}

static void read_seeds(Node root, GArray *seeds, int64_t games) {
    Node ranges = node_get(root, "seeds");
    Node lowest = node_get(root, "seed");
    for (int i = 0, count = node_count(ranges, 1, MAX_RANGES); i < count && node_is_sound(root);
         i++) {
        Node ends = node_item(ranges, i);
        node_count(ends, 2, 2);
        int64_t first = node_int64(node_item(ends, 0), 0, 2 * MAX_SEED);
        int64_t last = node_int64(node_item(ends, 1), first, first + MAX(games, 1) - 1);
        if (i == 0)
            node_int64(lowest, first, first);
        add_range(ranges, seeds, (Range){first, last + 1});
        games -= last + 1 - first;
    }
    if (games != 0)
        node_fault(ranges, "must add up to the games, of which there must be some");
}

static void read_tally(Node root, Tally *tally) {
    Names reasons = reason_names();
    Names casts = cast_names();
    tally->games = count_read(node_get(root, "games"));
    tally->turns = count_read(node_get(root, "turns"));
    tally->turns_with_hit = count_read(node_get(root, "turns_with_hit"));
    tally->attacks = count_read(node_get(root, "attacks"));
    tally->basic_only_attacks = count_read(node_get(root, "basic_only_attacks"));
    counts_read(node_get(root, "wins"), &RESULT_NAMES, tally->wins);
    counts_read(node_get(root, "reasons"), &reasons, tally->endings + 1);
    counts_read(node_get(root, "matches_casting"), &casts, tally->matches_casting);
    const ModeJson *mode = mode_json((Mode)node_name(node_get(root, "mode"), &MODE_NAMES));
    if (mode->read_use)
        mode->read_use(root, tally);
    read_list(node_get(root, "use_by_move"), tally->moves, MAX_MOVES);
    Node lengths = node_get(root, "games_by_length");
    if (read_list(lengths, tally->lengths, MAX_TURN_LIMIT + 1) != tally->games)
        node_fault(lengths, "must add up to the games, of which there must be some");
}

bool report_add_file(Report *report, const char *path, GError **error) {
    g_autoptr(json_t) json = json_from_file(path, error);
    if (!json)
        return false;
    if (!json_object_get(json, "games_by_length"))
        return failure(error, ERROR_INVALID, "%s: is not a report of `feint sim --json`", path);
    if (!json_object_get(json, "rules"))
        return failure(error, ERROR_INVALID, "%s: is from Feint 0.1.0; run that simulation again",
                       path);
    if (!report->matchup)
        *report =
            (Report){.matchup = json_object(), .seeds = g_array_new(FALSE, FALSE, sizeof(Range))};
    // These follow from the rest.
    json_object_del(json, "median_turns");
    json_object_del(json, "use");
    json_object_del(json, "aims");
    Node root = document_open(path, json);
    Tally part = {0};
    read_matchup(root, report);
    read_tally(root, &part);
    read_seeds(root, report->seeds, part.games);
    tally_add(&report->tally, &part);
    return document_close(root, error);
}
