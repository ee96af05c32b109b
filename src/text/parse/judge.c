#include "text/parse/judge.h"

#include "content/duel_names.h"
#include "core/duel/duel.h"
#include "text/modes/mode_reading.h"
#include "text/parse/clues.h"

#include <math.h>

// A file holds whole numbers: under each part and weight, the clues that have it.
enum { UNITS = 8, MAX_WEIGHT = 1000 };

Weights *weights_new(void) { return g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free); }

Scores *weights_of(Weights *weights, const char *clue) {
    Scores *scores = g_hash_table_lookup(weights, clue);
    if (!scores) {
        scores = g_malloc0(sizeof *scores + strlen(clue) + 1);
        g_hash_table_insert(weights, memcpy(scores + 1, clue, strlen(clue)), scores);
    }
    return scores;
}

static const char *part_name(int part) {
    return part >= PART_DIR    ? AIM_NAMES.all[part - PART_DIR]
           : part >= PART_ACT  ? ACT_NAMES.all[part - PART_ACT]
           : part >= PART_SUB  ? SUB_NAMES.all[part - PART_SUB]
           : part >= PART_MAIN ? MAIN_NAMES.all[part - PART_MAIN]
           : part == PART_CHAT ? "chat"
                               : "literal";
}

static char *next_clue(char *clues, char **rest) { return strtok_r(clues, " ", rest); }

void weights_read(Node root, void *weights) {
    for (int part = 0; part < PART_COUNT; part++) {
        Node node = node_get(root, part_name(part));
        const char *key;
        json_t *list;
        json_object_foreach(node.json, key, list) {
            gint64 weight = 0;
            if (!g_ascii_string_to_signed(key, 10, -MAX_WEIGHT, MAX_WEIGHT, &weight, NULL))
                node_fault(node, "\"%.60s\" is not a weight", key);
            g_autofree char *clues = g_strdup(node_string(node_get(node, key)));
            for (char *rest, *clue = next_clue(clues, &rest); clue; clue = next_clue(NULL, &rest))
                weights_of(weights, clue)->of[part] = (float)weight / UNITS;
        }
    }
}

json_t *weights_to_json(Weights *weights) {
    g_autoptr(GList) clues = g_list_sort(g_hash_table_get_keys(weights), (GCompareFunc)strcmp);
    json_t *root = json_object();
    for (int part = 0; part < PART_COUNT; part++) {
        GString *lists[2 * MAX_WEIGHT + 1] = {0};
        for (const GList *clue = clues; clue; clue = clue->next) {
            long weight = lroundf(weights_of(weights, clue->data)->of[part] * UNITS);
            // A loose word is listed even with no weight, so as not to be strange.
            if (weight == 0 && !(part == PART_CHAT && g_str_has_prefix(clue->data, LOOSE_WORD)))
                continue;
            GString **list = &lists[MAX_WEIGHT + CLAMP(weight, -MAX_WEIGHT, MAX_WEIGHT)];
            *list = *list ? g_string_append_c(*list, ' ') : g_string_new(NULL);
            g_string_append(*list, clue->data);
        }
        json_t *by_weight = json_object();
        for (int weight = MAX_WEIGHT; weight >= -MAX_WEIGHT; weight--) {
            g_autoptr(GString) list = lists[MAX_WEIGHT + weight];
            g_autofree char *key = g_strdup_printf("%d", weight);
            if (list)
                json_put(by_weight, key, json_string(list->str));
        }
        json_put(root, part_name(part), by_weight);
    }
    return root;
}

Move judge_move(Mode mode, Move move) {
    return move == NO_MOVE ? move : mode_reading(mode)->judged_as(move);
}

uint64_t judge_parts(Mode mode, Move move, Move literal) {
    if (move == NO_MOVE)
        return part_bit(PART_CHAT);
    if (move >= duel_traits(mode).move_count || move != judge_move(mode, move))
        return 0;
    return mode_reading(mode)->parts_of(move) |
           (move == judge_move(mode, literal) ? part_bit(PART_LITERAL) : 0);
}

Chances judge_scores(const Scores *scores, Mode mode, Move literal) {
    Chances chances;
    float best = -INFINITY;
    for (Move move = 0; move <= NO_MOVE; move++) {
        uint64_t parts = judge_parts(mode, move, literal);
        chances.of[move] = parts ? 0 : -INFINITY;
        while (parts)
            chances.of[move] += scores->of[moves_pop(&parts)];
        best = MAX(best, chances.of[move]);
    }
    float total = 0;
    for (Move move = 0; move <= NO_MOVE; move++)
        total += chances.of[move] = expf(chances.of[move] - best);
    for (Move move = 0; move <= NO_MOVE; move++)
        chances.of[move] /= total;
    return chances;
}

Chances judge(Weights *weights, const char *clues, Mode mode, Move literal) {
    g_autofree char *pieces = g_strdup(clues);
    Scores sum = {0};
    for (char *rest, *clue = next_clue(pieces, &rest); clue; clue = next_clue(NULL, &rest)) {
        const Scores *scores = g_hash_table_lookup(weights, clue);
        if (!scores && g_str_has_prefix(clue, LOOSE_WORD))
            scores = g_hash_table_lookup(weights, STRANGE_WORD);
        for (int part = 0; scores && part < PART_COUNT; part++)
            sum.of[part] += scores->of[part];
    }
    return judge_scores(&sum, mode, literal);
}
