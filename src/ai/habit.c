#include "ai/habit.h"

PastTurn past_turn(const DuelRules *rules, const Duel *before, const Duel *after, Side player,
                   const Action actions[SIDE_COUNT]) {
    Side enemy = other_side(player);
    return (PastTurn){
        .number = after->turn,
        .own = actions[player].move,
        .enemy = actions[enemy].move,
        .attacked = main_attacks(duel_main_of(rules, (Mode)after->mode, actions[player].move)),
        .enemy_loss = max_int(before->champion[enemy].hp - after->champion[enemy].hp, 0)};
}

int cue_values(Cue cue) { return cue == CUE_EVERY_FOURTH ? 4 : cue == CUE_EVERY_THIRD ? 3 : 2; }

static int cue_after(Cue cue, const PastTurn *turn) {
    switch (cue) {
    case CUE_ATTACKED: return turn->attacked;
    case CUE_HURT: return turn->enemy_loss > 0;
    default: return turn->number % cue_values(cue);
    }
}

Move habit_next(const Habit *habit, const PastTurn *last) {
    return habit->moves[cue_after(habit->cue, last)];
}

// The habit with this cue that the turns follow, if there is one. NO_MOVE is what they do not show.
static bool fit(Cue cue, const PastTurn past[SHOWN_TURNS], Habit *habit, int *least_shown) {
    int shown[MAX_HABIT_MOVES] = {0};
    *habit = (Habit){.cue = cue, .moves = {NO_MOVE, NO_MOVE, NO_MOVE, NO_MOVE}};
    for (int i = 1; i < SHOWN_TURNS; i++) {
        int value = cue_after(cue, &past[i - 1]);
        if (shown[value]++ > 0 && habit->moves[value] != past[i].enemy)
            return false;
        habit->moves[value] = past[i].enemy;
    }
    *least_shown = SHOWN_TURNS;
    for (int value = 0; value < cue_values(cue); value++)
        *least_shown = min_int(*least_shown, shown[value]);
    return true;
}

bool habit_is_evident(const Habit *habit, const PastTurn past[SHOWN_TURNS]) {
    for (Cue cue = 0; cue < CUE_COUNT; cue++) {
        Habit fitted;
        int least_shown = 0;
        bool fits = fit(cue, past, &fitted, &least_shown);
        // A cycle of two is also one of four, and then they agree.
        bool is_same = cue == CUE_EVERY_FOURTH && habit->cue == CUE_EVERY_SECOND;
        if (cue == habit->cue ? !fits || least_shown < 2 : fits && !is_same)
            return false;
    }
    return true;
}
