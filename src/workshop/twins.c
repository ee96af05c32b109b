#include "workshop/twins.h"

#include "ai/mix.h"
#include "core/duel/duel.h"

enum { LEAST_DUELS = 40, MOST_DUELS = 4000, TWINS = 2 };

// Now and then with a combo of its own, so that every skill is cast.
static Action any_action(const DuelRules *rules, const Duel *duel, Side side, Rng *rng) {
    Action plain = action_of(draw_uniform(rng, duel_legal(rules, duel, side)));
    uint64_t bits = rng_next(rng);
    Action own = action_with_skills(plain.move, (SkillSet)(bits & bits >> 32) % SKILL_SETS);
    return duel_traits(duel->mode).has_combos &&
                   duel_check(rules, duel, side, &own).kind == REFUSAL_NONE
               ? own
               : plain;
}

static bool fare_alike(const DuelRules *const *rules, const Duel *duels, Side side) {
    const Champion *one = &duels[0].champion[side];
    const Champion *other = &duels[1].champion[side];
    return one->hp == other->hp && one->energy == other->energy && one->cs == other->cs &&
           one->cell == other->cell &&
           duel_legal(rules[0], &duels[0], side) == duel_legal(rules[1], &duels[1], side);
}

static bool part_ways(const DuelRules *const *rules, Duel start, Rng *rng) {
    Duel duels[TWINS] = {start, start};
    while (!duel_is_over(&duels[0])) {
        Action actions[SIDE_COUNT];
        for_each_side(side) {
            actions[side] = any_action(rules[0], &duels[0], side, rng);
            if (duel_check(rules[1], &duels[1], side, &actions[side]).kind != REFUSAL_NONE)
                return true;
        }
        for (int twin = 0; twin < TWINS; twin++)
            duel_advance(rules[twin], &duels[twin], actions, 0);
        if (!fare_alike(rules, duels, SIDE_A) || !fare_alike(rules, duels, SIDE_B))
            return true;
    }
    return false;
}

double twins_differ(const DuelRules *with, const DuelRules *without, Mode mode, int kit) {
    Rng rng = {0};
    int differing = 0;
    int duels = 0;
    for (; duels < (differing > 0 ? LEAST_DUELS : MOST_DUELS); duels++) {
        const Entrant entrants[] = {{.kit = kit}, {.kit = duels % with->kit_count}};
        Duel start = duel_new(with, mode, entrants);
        int level = rng_between(&rng, with->start_level, MAX_LEVEL);
        for_each_side(side)
            champion_grow(with, &start.champion[side], level, (Passives){0});
        differing += part_ways((const DuelRules *[]){with, without}, start, &rng);
    }
    return (double)(PERCENT * differing) / duels;
}
