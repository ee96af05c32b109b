#include "ai/gains.h"

#include "core/duel/effect.h"

#include <math.h>

// A gain that is worth less than this part of the greatest goes unsaid.
static const float MINOR = 0.25F;

// How much of something a side has. More is better for it, but for its place, which only differs.
static int amount_of(const Duel *duel, Side side, GainKind kind) {
    const Champion *self = &duel->champion[side];
    switch (kind) {
    case GAIN_MATCH: return 0;
    case GAIN_HP: return self->hp - self->max_hp;
    case GAIN_LINGERING: return -effects_damage_due(self) - (self->mark_turns > 0);
    case GAIN_SHIELD: return self->shield + self->lifesteal_turns;
    case GAIN_CS: return self->cs;
    case GAIN_ENERGY: return self->energy;
    case GAIN_RECAST: return self->recasts != 0;
    case GAIN_FREEDOM: return -(self->slowed + self->held_off + self->hooked);
    case GAIN_SET_UP: return self->trap_turns + self->shadow_turns;
    case GAIN_PLACE: return self->cell | self->stance << 3 | self->in_bush << 6 | self->away << 7;
    case GAIN_GOODS: return self->potions + __builtin_popcount(self->items);
    case GAIN_TOWER: return duel->lane.tower_hp[side];
    case GAIN_WAVE: return lane_depth(side, duel->lane.wave_cell);
    default: return -self->cooldown[kind - GAIN_SPELL];
    }
}

static void carry_over(Duel *into, const Duel *from, Side side, GainKind kind) {
    Champion *to = &into->champion[side];
    const Champion *of = &from->champion[side];
#define CARRY(field) (to->field = of->field)
    switch (kind) {
    case GAIN_MATCH: break;
    case GAIN_HP: CARRY(hp), CARRY(max_hp); break;
    case GAIN_LINGERING:
        CARRY(burn), CARRY(burn_damage), CARRY(bleed), CARRY(bleed_turns), CARRY(bleed_damage);
        CARRY(mark_turns), CARRY(mark_damage);
        break;
    case GAIN_SHIELD: CARRY(shield), CARRY(lifesteal_turns); break;
    case GAIN_CS: CARRY(cs), CARRY(level); break;
    case GAIN_ENERGY: CARRY(energy); break;
    case GAIN_RECAST: CARRY(recasts); break;
    case GAIN_FREEDOM: CARRY(slowed), CARRY(held_off), CARRY(hooked); break;
    case GAIN_SET_UP: CARRY(trap_turns), CARRY(shadow_turns), CARRY(shadow_spot); break;
    case GAIN_PLACE: CARRY(cell), CARRY(stance), CARRY(in_bush), CARRY(unseen), CARRY(away); break;
    case GAIN_GOODS: CARRY(potions), CARRY(passives), CARRY(gold); break;
    case GAIN_TOWER: into->lane.tower_hp[side] = from->lane.tower_hp[side]; break;
    case GAIN_WAVE: into->lane.wave_cell = from->lane.wave_cell; break;
    default: CARRY(cooldown[kind - GAIN_SPELL]);
    }
#undef CARRY
}

static float chance_of(const Brain *brain, const Duel *duel, Side side) {
    return (1 + value_of(&brain->network[duel->mode], brain->rules, duel, side)) / 2;
}

// A few CS are never given as worth more than their part of what is left to farm.
static float part_of_race(const DuelRules *rules, const Duel *duel, const Gain *gain) {
    return (float)gain->amount /
           (float)max_int(rules->pace[duel->mode].cs_target - duel->champion[gain->whose].cs, 1);
}

static void keep_if_weighty(Gain gains[MAX_GAINS], Gain gain) {
    for (Gain *kept = gains; kept < gains + MAX_GAINS; kept++) {
        Gain displaced = *kept;
        if (gain.worth > kept->worth) {
            *kept = gain;
            gain = displaced;
        }
    }
}

int gains_between(const Brain *brain, Side side, const Duel *worse, const Duel *better,
                  Gain gains[MAX_GAINS]) {
    float base = chance_of(brain, worse, side);
    for (int i = 0; i < MAX_GAINS; i++)
        gains[i] = (Gain){0};
    if (duel_is_over(worse) || duel_is_over(better)) {
        gains[0] = (Gain){.kind = GAIN_MATCH,
                          .whose = better->winner == side && duel_is_over(better) ? other_side(side)
                                                                                  : side,
                          .worth = chance_of(brain, better, side) - base};
        return gains[0].worth > 0;
    }
    for (int each = 0; each < GAIN_COUNT * SIDE_COUNT; each++) {
        Gain gain = {.kind = (GainKind)(each / SIDE_COUNT), .whose = (Side)(each % SIDE_COUNT)};
        int more =
            amount_of(better, gain.whose, gain.kind) - amount_of(worse, gain.whose, gain.kind);
        gain.amount = gain.kind == GAIN_PLACE ? more != 0 : gain.whose == side ? more : -more;
        if (gain.amount <= 0 || (gain.kind == GAIN_WAVE && gain.whose != side))
            continue;
        Duel mixed = *worse;
        carry_over(&mixed, better, gain.whose, gain.kind);
        gain.worth = chance_of(brain, &mixed, side) - base;
        if (gain.kind == GAIN_CS)
            gain.worth = fminf(gain.worth, part_of_race(brain->rules, worse, &gain));
        keep_if_weighty(gains, gain);
    }
    int count = 0;
    while (count < MAX_GAINS && gains[count].worth > MINOR * gains[0].worth)
        count++;
    return count;
}
