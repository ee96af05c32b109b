#include "ai/prospect.h"

#include "core/rng.h"

#include <string.h>

// In the units of a proof's work.
enum {
    CHOOSY_WORK = 1000000, // after which the best so far will do
    MOST_WORK = 30000000,  // after which there is none
    WORK_OF_A_POSITION = 300000,
    WORK_OF_A_CHOICE = 26,
    WORK_OF_A_GRADE = 10000,
};

enum { LATEST_TURN = 45 };

typedef struct {
    const DuelRules *rules;
    const PuzzleOrder *order;
    Rng rng;
    int64_t spent;
    int longest;  // of the puzzles so far, in turns
    Main theme;   // of the solution, since otherwise the commonest would come every time
    Puzzle *best; // of difficulty 0 until one is found
} Search;

static Main main_of(const Search *search, const Puzzle *puzzle) {
    return duel_main_of(search->rules, search->order->mode, puzzle->solution.move);
}

// How far a puzzle is from what is wanted.
static int misfit(const Search *search, const Puzzle *puzzle) {
    enum { OFF_THEME = 3 };
    int excess = puzzle->difficulty - search->order->difficulty;
    return 2 * max_int(excess, -excess) +
           (main_of(search, puzzle) == search->theme ? 0 : OFF_THEME);
}

static bool is_done(const Search *search) {
    if (search->best->difficulty == 0)
        return search->spent > MOST_WORK;
    return search->spent > CHOOSY_WORK || misfit(search, search->best) == 0;
}

static Action any_option(Search *search, const Duel *duel, Side side) {
    Action options[MAX_OPTIONS];
    return options[rng_below(&search->rng, duel_options(search->rules, duel, side, options))];
}

static int lead_of(const DuelRules *rules, const Duel *duel, Side side) {
    int standing[SIDE_COUNT];
    for_each_side(each) {
        const Champion *champion = &duel->champion[each];
        standing[each] = PERCENT * champion->hp / champion->max_hp +
                         PERCENT * champion->cs / rules->pace[duel->mode].cs_target;
    }
    return standing[side] - standing[other_side(side)];
}

// The best of a few options against a guess. Opponents who think would take far too long.
static Action quick_choice(Search *search, const Duel *duel, Side side) {
    enum { TRIES = 6 };
    Action options[MAX_OPTIONS];
    int count = duel_options(search->rules, duel, side, options);
    Action actions[SIDE_COUNT];
    actions[other_side(side)] = action_of(duel_traits(duel->mode).idle);
    Action best = {0};
    int most = INT16_MIN;
    for (int i = 0; i < TRIES; i++) {
        Duel after = *duel;
        actions[side] = options[rng_below(&search->rng, count)];
        duel_advance(search->rules, &after, actions, 0);
        if (lead_of(search->rules, &after, side) > most) {
            most = lead_of(search->rules, &after, side);
            best = actions[side];
        }
    }
    search->spent += WORK_OF_A_CHOICE;
    return best;
}

// A position with a secret in it makes a poor puzzle.
static bool is_fair(const Duel *duel) {
    for_each_side(side)
        if (duel->champion[side].unseen || duel->champion[side].away > 0 ||
            !is_in_plain_sight(duel, side))
            return false;
    return true;
}

// A match is left well before the turn limit could decide a puzzle.
static bool goes_on(const Search *search, const Duel *duel) {
    int limit = search->rules->pace[duel->mode].turn_limit;
    return !duel_is_over(duel) && duel->turn + MAX_PROOF_TURNS < min_int(limit, LATEST_TURN);
}

// Shorter puzzles are quicker to find, so they come first, to fall back on. With combos there are
// too many choices to rule out every rival of a line of three.
static int turns_wanted(const Search *search) {
    static const int TURNS[HARDEST + 1] = {1, 1, 1, 1, 2, 2, 3, 3, 3}; // by difficulty
    const PuzzleOrder *order = search->order;
    int most =
        !duel_traits(order->mode).has_combos && order->kind == PUZZLE_SURE ? MAX_PROOF_TURNS : 2;
    return min_int(min_int(most, TURNS[order->difficulty]), search->longest + 1);
}

// Self-play seldom ends closely, so both sides are wounded, and often put near the CS target.
static void bring_to_a_head(Search *search, Duel *duel) {
    Rng *rng = &search->rng;
    int target = search->rules->pace[duel->mode].cs_target;
    int reach = 2 + target * turns_wanted(search) / 20;
    bool is_race = rng_chance(rng, 40);
    for_each_side(side) {
        Champion *champion = &duel->champion[side];
        int most = champion->max_hp / (side == SIDE_A || is_race ? 3 : 5);
        champion->hp = (int16_t)min_int(champion->hp, rng_between(rng, 1 + most / 10, 1 + most));
        if (is_race && 3 * champion->cs >= target)
            champion->cs = (int16_t)max_int(champion->cs, target - rng_between(rng, 1, reach));
    }
}

static bool is_promising(const Search *search, const Puzzle *puzzle) {
    return search->best->difficulty == 0 || main_of(search, puzzle) == search->theme ||
           main_of(search, search->best) != search->theme || puzzle->turns > search->best->turns;
}

static void consider(Search *search, Puzzle puzzle) {
    const DuelRules *rules = search->rules;
    if (is_done(search) || !is_fair(&puzzle.start.duel))
        return;
    bring_to_a_head(search, &puzzle.start.duel);
    int turns = turns_wanted(search);
    int64_t work = WORK_OF_A_POSITION;
    bool is_puzzle = puzzle_solve(rules, &puzzle, turns, &work) && puzzle.turns == turns &&
                     is_promising(search, &puzzle) && puzzle_is_sharp(rules, &puzzle, &work) &&
                     puzzle_prove(rules, &puzzle, &work);
    search->spent += WORK_OF_A_POSITION - work;
    if (!is_puzzle)
        return;
    search->spent += WORK_OF_A_GRADE;
    search->longest = turns;
    puzzle.difficulty = puzzle_difficulty(rules, &puzzle);
    if (search->best->difficulty == 0 || misfit(search, &puzzle) < misfit(search, search->best))
        *search->best = puzzle;
}

static Duel any_duel(Search *search) {
    search->spent += WORK_OF_A_CHOICE;
    Entrant entrants[SIDE_COUNT] = {0};
    for_each_side(side)
        entrants[side].kit = rng_below(&search->rng, search->rules->kit_count);
    Duel duel = duel_new(search->rules, search->order->mode, entrants);
    // Hasty players level slowly, and would seldom have their R.
    int level = min_int(duel.champion[SIDE_A].level + rng_below(&search->rng, 4), MAX_LEVEL);
    for_each_side(side)
        champion_grow(search->rules, &duel.champion[side], level, (Passives){0});
    return duel;
}

static void play_for_sure(Search *search) {
    for (Duel duel = any_duel(search); goes_on(search, &duel);) {
        if (duel.turn >= SHOWN_TURNS)
            consider(search, (Puzzle){.kind = PUZZLE_SURE, .start.duel = duel});
        Action actions[SIDE_COUNT];
        for_each_side(side)
            actions[side] = quick_choice(search, &duel, side);
        duel_advance(search->rules, &duel, actions, 0);
    }
}

static Habit any_habit(Search *search, const Duel *duel) {
    int cues = min_int(CUE_COUNT, 1 + search->order->difficulty);
    Habit habit = {.cue = (Cue)rng_below(&search->rng, cues)};
    for (int value = 0; value < cue_values(habit.cue); value++)
        habit.moves[value] = any_option(search, duel, SIDE_B).move;
    return habit;
}

static bool is_varied(const Habit *habit) {
    for (int value = 1; value < cue_values(habit->cue); value++)
        if (habit->moves[value] != habit->moves[0])
            return true;
    return false;
}

// The enemy takes up another habit whenever the rules stop it from keeping to one.
static void play_for_read(Search *search) {
    Puzzle puzzle = {.kind = PUZZLE_READ, .start = {.duel = any_duel(search), .habitual = NO_MOVE}};
    Position *now = &puzzle.start;
    for (int kept = 0; goes_on(search, &now->duel); kept++) {
        Action actions[SIDE_COUNT] = {quick_choice(search, &now->duel, SIDE_A),
                                      action_of(now->habitual)};
        if (!moves_have(duel_legal(search->rules, &now->duel, SIDE_B), now->habitual) ||
            !is_varied(&puzzle.habit) || now->duel.champion[SIDE_B].unseen) {
            puzzle.habit = any_habit(search, &now->duel);
            actions[SIDE_B] = quick_choice(search, &now->duel, SIDE_B);
            kept = -1;
        } else if (kept >= SHOWN_TURNS && habit_is_evident(&puzzle.habit, puzzle.past)) {
            consider(search, puzzle);
        }
        Duel before = now->duel;
        duel_advance(search->rules, &now->duel, actions, 0);
        memmove(puzzle.past, puzzle.past + 1, sizeof puzzle.past - sizeof *puzzle.past);
        puzzle.past[SHOWN_TURNS - 1] =
            past_turn(search->rules, &before, &now->duel, SIDE_A, actions);
        now->habitual = habit_next(&puzzle.habit, &puzzle.past[SHOWN_TURNS - 1]);
    }
}

bool prospect(const DuelRules *rules, const PuzzleOrder *order, Puzzle *puzzle) {
    *puzzle = (Puzzle){0};
    Search search = {.rules = rules,
                     .order = order,
                     .rng = rng_stream(order->seed, order->kind * MODE_COUNT + order->mode),
                     .best = puzzle};
    search.theme = (Main)rng_between(&search.rng, MAIN_TRADE, MAIN_DEFEND);
    while (!is_done(&search))
        (order->kind == PUZZLE_SURE ? play_for_sure : play_for_read)(&search);
    return puzzle->difficulty > 0;
}
