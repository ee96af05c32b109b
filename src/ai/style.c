#include "ai/style.h"

#include "ai/modes/mode_thinking.h"

#include <string.h>

const Style *style_find(const Brain *brain, const char *id) {
    for (int i = 0; i < brain->style_count; i++)
        if (strcmp(brain->styles[i].id, id) == 0)
            return &brain->styles[i];
    return 0;
}

static bool can_kill(const DuelRules *rules, const Duel *duel, Side side) {
    const Champion *foe = &duel->champion[other_side(side)];
    return duel_threat(rules, duel, side) >= foe->hp + foe->shield;
}

// MAIN_COUNT on the first turn.
static Main last_main(const DuelRules *rules, const Champion *champion) {
    return champion->last_move == NO_MOVE
               ? MAIN_COUNT
               : duel_main_of(rules, (Mode)champion->mode, champion->last_move);
}

bool situation_holds(const Brain *brain, const View *view, Situation situation) {
    const DuelRules *rules = brain->rules;
    const Champion *self = view_self(view);
    const Champion *foe = view_foe(view);
    Main foe_last = view_turns_unseen(view) > 0 ? MAIN_COUNT : last_main(rules, foe);
    switch (situation) {
    case WHEN_KILL_RANGE: return !foe->unseen && can_kill(rules, &view->known, view->side);
    case WHEN_IN_DANGER: return can_kill(rules, &view->known, other_side(view->side));
    case WHEN_HURT: return self->hp * PERCENT < self->max_hp * brain->hurt_percent;
    case WHEN_HP_ADVANTAGE: return champion_compare_hp(self, foe, brain->hp_margin) >= 0;
    case WHEN_HP_DISADVANTAGE: return champion_compare_hp(foe, self, brain->hp_margin) >= 0;
    case WHEN_LAST_HIT_DUE:
        return (mode_thinking(view->known.mode)->last_hits &
                duel_legal(rules, &view->known, view->side)) != 0;
    case WHEN_CS_BEHIND: return foe->cs - self->cs >= brain->cs_margin;
    case WHEN_ENERGY_LOW: return self->energy < brain->low_energy;
    case WHEN_SKILLS_ON_CD: return self->cooldown[SPELL_Q] > 0;
    case WHEN_LEVEL_ADVANTAGE: return self->level > foe->level;
    case WHEN_PLAYER_SKILLS_ON_CD: return foe->cooldown[SPELL_Q] > 0;
    case WHEN_AFTER_ATTACK: return main_attacks(last_main(rules, self));
    case WHEN_AFTER_FARM: return last_main(rules, self) == MAIN_FARM;
    case WHEN_PLAYER_AGGRESSIVE: return main_attacks(foe_last);
    case WHEN_PLAYER_FARMING: return foe_last == MAIN_FARM;
    case WHEN_PLAYER_PASSIVE: return foe_last == MAIN_DODGE || foe_last == MAIN_DEFEND;
    default: return true;
    }
}

bool style_heeds(const Style *style, Mode mode, Situation situation) {
    for (Main main = 0; main < MAIN_COUNT; main++)
        if (style->tendency[mode][situation][main] > 0)
            return true;
    return false;
}

Situation style_situation(const Brain *brain, const Style *style, const View *view) {
    Situation situation = 0;
    while (situation < WHEN_DEFAULT && !(style_heeds(style, (Mode)view->known.mode, situation) &&
                                         situation_holds(brain, view, situation)))
        situation++;
    return situation;
}

const int *style_weights(const Brain *brain, const Style *style, const View *view) {
    return style->tendency[view->known.mode][style_situation(brain, style, view)];
}

void style_bend(const Brain *brain, const Style *style, const View *view, const Move *moves,
                float *chances, int count) {
    Mode mode = (Mode)view->known.mode;
    const int *weights = style_weights(brain, style, view);
    double totals[MAIN_COUNT] = {0};
    int open_weight = 0;
    for (int i = 0; i < count; i++)
        for (unsigned mains = brain->serves[mode][moves[i]]; mains;)
            totals[bits_pop(&mains)] += (double)chances[i] * style->liking[mode][moves[i]];
    for (Main main = 0; main < MAIN_COUNT; main++)
        open_weight += totals[main] > 0 ? weights[main] : 0;
    // A style needs an enemy to face, and one of its mains to be open.
    if (open_weight == 0 || view_self(view)->away > 0 || view_foe(view)->unseen)
        return;
    for (int i = 0; i < count; i++) {
        double liked = (double)chances[i] * style->liking[mode][moves[i]];
        chances[i] = 0;
        for (unsigned mains = brain->serves[mode][moves[i]]; liked > 0 && mains;) {
            int main = bits_pop(&mains);
            chances[i] += (float)(liked / totals[main] * weights[main] / open_weight);
        }
    }
}

void style_bend_mix(const Brain *brain, const Style *style, const View *view, Mix *mix) {
    Move moves[MAX_MOVES];
    float chances[MAX_MOVES];
    int count = 0;
    for (Move move = 0; move < MAX_MOVES; move++) {
        moves[count] = move;
        chances[count] = mix->of[move];
        count += mix->of[move] > 0;
    }
    style_bend(brain, style, view, moves, chances, count);
    for (int i = 0; i < count; i++)
        mix->of[moves[i]] = chances[i];
}
