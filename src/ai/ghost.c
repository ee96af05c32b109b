#include "ai/ghost.h"

#include "core/duel/duel.h"
#include "core/duel/tactics/moves.h"

#include <string.h>

enum { TOP_DIGIT = 9, LEAST_TURNS = 4 };

const Situation GHOST_SITUATION[GHOST_SITUATIONS] = {
    WHEN_KILL_RANGE,   WHEN_IN_DANGER,  WHEN_LAST_HIT_DUE, WHEN_ENERGY_LOW,
    WHEN_AFTER_ATTACK, WHEN_AFTER_FARM, WHEN_DEFAULT};

Main habits_favourite(const int mains[MAIN_COUNT]) {
    Main favourite = 0;
    for (Main main = 1; main < MAIN_COUNT; main++)
        favourite = mains[main] > mains[favourite] ? main : favourite;
    return favourite;
}

int habits_total(const int mains[MAIN_COUNT]) {
    int total = 0;
    for (Main main = 0; main < MAIN_COUNT; main++)
        total += mains[main];
    return total;
}

void habits_note(Habits *habits, const Brain *brain, const View *view, Move move) {
    int row = 0;
    while (!situation_holds(brain, view, GHOST_SITUATION[row]))
        row++;
    int *mains = habits->mains[row];
    Main main = duel_main_of(brain->rules, (Mode)view->known.mode, move);
    habits->foreseen += mains[main] > 0 && main == habits_favourite(mains);
    habits->turns++;
    habits->moves[move]++;
    mains[main]++;
}

static char digit_of(int count, int most) {
    return (char)('0' + divide_rounded((int64_t)TOP_DIGIT * count, max_int(most, 1)));
}

void ghost_write(const Habits *habits, const DuelRules *rules, Mode mode,
                 char digits[GHOST_DIGITS + 1]) {
    // A situation that has hardly come up is left to those after it.
    for (int row = 0; row < GHOST_SITUATIONS; row++) {
        const int *mains = habits->mains[row];
        bool known = habits_total(mains) >= LEAST_TURNS;
        for (Main main = 0; main < MAIN_COUNT; main++)
            *digits++ = digit_of(known * mains[main], mains[habits_favourite(mains)]);
    }
    int count = mode == MODE_INTENT ? INTENT_MOVES : TACTICS_MOVES;
    int most[MAIN_COUNT] = {0};
    for (Move move = 0; move < count; move++) {
        Main main = duel_main_of(rules, mode, move);
        most[main] = max_int(most[main], habits->moves[move]);
    }
    for (Move move = 0; move < MAX_MOVES; move++)
        *digits++ =
            digit_of(habits->moves[move], move < count ? most[duel_main_of(rules, mode, move)] : 0);
    *digits = '\0';
}

const Brain *ghost_brain(const Brain *brain, const char *text, Brain *room) {
    // A move that the player never made stays possible, for when theirs are refused.
    static const float GRUDGING = 0.05F;
    const char *digits = text + sizeof GHOST_ID;
    if (strncmp(text, GHOST_ID " ", sizeof GHOST_ID) != 0 ||
        strspn(digits, "0123456789") != GHOST_DIGITS)
        return brain;
    Style style = {.id = GHOST_ID};
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        const char *digit = digits;
        for (int row = 0; row < GHOST_SITUATIONS; row++)
            for (Main main = 0; main < MAIN_COUNT; main++)
                style.tendency[mode][GHOST_SITUATION[row]][main] = *digit++ - '0';
        for (Move move = 0; move < MAX_MOVES; move++)
            style.liking[mode][move] = (float)(*digit++ - '0') + GRUDGING;
    }
    *room = *brain;
    room->styles[0] = style;
    room->style_count = 1;
    return room;
}
