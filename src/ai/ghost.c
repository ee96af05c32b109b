#include "ai/ghost.h"

#include "core/duel/duel.h"

#include <string.h>

enum { STEPS = 8, LEAST_TURNS = 4 };

static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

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

static int weight_of(int count, int most) {
    return (int)divide_rounded((int64_t)(STEPS - 1) * count, max_int(most, 1));
}

void ghost_write(const Habits *habits, const DuelRules *rules, Mode mode,
                 char code[GHOST_LETTERS + 1]) {
    int weights[GHOST_WEIGHTS] = {0};
    int *weight = weights;
    // A situation that has hardly come up is left to those after it.
    for (int row = 0; row < GHOST_SITUATIONS; row++) {
        const int *mains = habits->mains[row];
        bool known = habits_total(mains) >= LEAST_TURNS;
        for (Main main = 0; main < MAIN_COUNT; main++)
            *weight++ = weight_of(known * mains[main], mains[habits_favourite(mains)]);
    }
    int count = duel_traits(mode).move_count;
    int most[MAIN_COUNT] = {0};
    for (Move move = 0; move < count; move++) {
        Main main = duel_main_of(rules, mode, move);
        most[main] = max_int(most[main], habits->moves[move]);
    }
    for (Move move = 0; move < count; move++)
        *weight++ = weight_of(habits->moves[move], most[duel_main_of(rules, mode, move)]);
    for (weight = weights; weight < weights + GHOST_WEIGHTS; weight += 2)
        *code++ = LETTERS[STEPS * weight[0] + weight[1]];
    *code = '\0';
}

bool ghost_starts_with_code(const char *text) { return strspn(text, LETTERS) >= GHOST_LETTERS; }

static int weight_at(const char *code, int place) {
    int pair = (int)(strchr(LETTERS, code[place / 2]) - LETTERS);
    return place % 2 == 0 ? pair / STEPS : pair % STEPS;
}

const Brain *ghost_brain(const Brain *brain, const char *text, Brain *room) {
    // A move that the player never made stays possible, for when theirs are refused.
    static const float GRUDGING = 0.05F;
    const char *code = text + sizeof GHOST_ID;
    if (strncmp(text, GHOST_ID " ", sizeof GHOST_ID) != 0 || !ghost_starts_with_code(code))
        return brain;
    Style style = {.id = GHOST_ID};
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        int place = 0;
        for (int row = 0; row < GHOST_SITUATIONS; row++)
            for (Main main = 0; main < MAIN_COUNT; main++)
                style.tendency[mode][GHOST_SITUATION[row]][main] = weight_at(code, place++);
        for (Move move = 0; move < MAX_MOVES; move++)
            style.liking[mode][move] = (float)weight_at(code, place++) + GRUDGING;
    }
    *room = *brain;
    room->styles[0] = style;
    room->style_count = 1;
    return room;
}
