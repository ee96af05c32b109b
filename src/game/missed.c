#include "game/missed.h"

#include "game/table_store.h"

enum { MATCHES_SEARCHED = 8, SEARCH_WORK = 1200000, WORK_OF_A_POSITION = 200000 };

typedef struct {
    char *id;
    Match *match;
    Side side;
    int searched_from; // the first turn that has been put right, or the match's length
} Candidate;

static void candidate_free(void *data) {
    Candidate *candidate = data;
    g_free(candidate->id);
    match_free(candidate->match);
    g_free(candidate);
}

static void add_candidate(const Lobby *lobby, const json_t *row, GPtrArray *candidates) {
    Match *match = table_store_peek(lobby, row_text(row, "id"));
    if (!match)
        return;
    Candidate *candidate = g_new(Candidate, 1);
    *candidate = (Candidate){.id = g_strdup(row_text(row, "id")),
                             .match = match,
                             .side = g_str_equal(row_text(row, "side"), "a") ? SIDE_A : SIDE_B,
                             .searched_from = MIN(row_int(row, "mended"), match_length(match))};
    g_ptr_array_add(candidates, candidate);
}

bool missed_load(const Lobby *lobby, const char *player, MissedWins *missed, GError **error) {
    static const char SQL[] = "SELECT id, side, updated, coalesce((SELECT turn FROM missed_wins"
                              "  WHERE match = id AND missed_wins.player = ?1), turns) AS mended"
                              " FROM seats WHERE player = ?1 AND result NOTNULL AND turns > 0"
                              " ORDER BY updated DESC LIMIT ?2";
    g_autoptr(json_t) rows =
        store_query(lobby->store, SQL, json_pack("[si]", player, MATCHES_SEARCHED), error);
    *missed = (MissedWins){.candidates = g_ptr_array_new_with_free_func(candidate_free)};
    for (size_t i = 0; i < json_array_size(rows); i++)
        add_candidate(lobby, json_array_get(rows, i), missed->candidates);
    return rows != NULL;
}

void missed_clear(MissedWins *missed) { g_clear_pointer(&missed->candidates, g_ptr_array_unref); }

static bool was_missed(const Candidate *candidate, int turn, int most_turns, Puzzle *puzzle,
                       int64_t *work) {
    const Match *match = candidate->match;
    *puzzle = (Puzzle){
        .kind = PUZZLE_SURE, .side = candidate->side, .start.duel = *match_state(match, turn)};
    if (!puzzle_solve(match->rules, puzzle, most_turns, work))
        return false;
    bool was_won = match->now.winner == puzzle->side && match_length(match) <= turn + puzzle->turns;
    const Action *chosen = &match_turn(match, turn)->turn.of[puzzle->side].chosen;
    return !was_won && puzzle_prove(match->rules, puzzle, work) &&
           !puzzle_judge(match->rules, puzzle, &puzzle->start, chosen, puzzle->turns).is_right;
}

// A longer win is rare far from a match's end, and slow to rule out.
static int turns_to_search(const Match *match, int turn) {
    enum { ENDGAME = 6 };
    return match_length(match) - turn <= ENDGAME || !duel_traits(match->plan.mode).has_combos ? 2
                                                                                              : 1;
}

bool missed_find(MissedWins *missed) {
    int64_t left = SEARCH_WORK;
    for (unsigned i = 0; i < missed->candidates->len; i++) {
        const Candidate *candidate = g_ptr_array_index(missed->candidates, i);
        for (int turn = candidate->searched_from - 1; turn >= 0; turn--) {
            int64_t work = WORK_OF_A_POSITION;
            int most_turns = left > 0 ? turns_to_search(candidate->match, turn) : 1;
            if (was_missed(candidate, turn, most_turns, &missed->puzzle, &work)) {
                missed->match_id = candidate->id;
                missed->match = candidate->match;
                missed->turn = turn;
                missed->puzzle.difficulty =
                    puzzle_difficulty(missed->match->rules, &missed->puzzle);
                return true;
            }
            left -= WORK_OF_A_POSITION - work;
        }
    }
    return false;
}

bool missed_put_right(const Lobby *lobby, const char *player, const MissedWins *missed,
                      GError **error) {
    return store_run(lobby->store, "REPLACE INTO missed_wins VALUES (?, ?, ?)",
                     json_pack("[ssi]", player, missed->match_id, missed->turn), error);
}
