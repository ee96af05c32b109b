#include "ai/style.h"

#include "ai/fitness.h"
#include "core/duel/intent/combo.h"
#include "core/duel/tactics/lane.h"
#include "core/duel/tactics/moves.h"

static bool can_kill(const DuelRules *rules, const Duel *duel, Side side) {
    const Champion *foe = &duel->champion[other_side(side)];
    return duel_threat(rules, duel, side) >= foe->hp + foe->shield;
}

// MAIN_COUNT on the first turn, or when it was not seen.
static Main foe_last_main(const DuelRules *rules, const View *view) {
    Move move = view_foe(view)->last_move;
    return move == NO_MOVE || view_turns_unseen(view) > 0
               ? MAIN_COUNT
               : duel_main_of(rules, (Mode)view->known.mode, move);
}

static bool holds(const Brain *brain, const View *view, Situation situation) {
    const DuelRules *rules = brain->rules;
    const Champion *self = view_self(view);
    const Champion *foe = view_foe(view);
    Main last = foe_last_main(rules, view);
    switch (situation) {
    case WHEN_KILL_RANGE: return !foe->unseen && can_kill(rules, &view->known, view->side);
    case WHEN_IN_DANGER: return can_kill(rules, &view->known, other_side(view->side));
    case WHEN_HP_ADVANTAGE: return champion_compare_hp(self, foe, brain->hp_margin) >= 0;
    case WHEN_HP_DISADVANTAGE: return champion_compare_hp(foe, self, brain->hp_margin) >= 0;
    case WHEN_LAST_HIT_DUE:
        return view->known.mode == MODE_TACTICS &&
               moves_have(duel_legal(rules, &view->known, view->side), ACT_CS);
    case WHEN_ENERGY_LOW: return self->energy < brain->low_energy;
    case WHEN_SKILLS_ON_CD: return self->cooldown[SPELL_Q] > 0;
    case WHEN_LEVEL_ADVANTAGE: return self->level > foe->level;
    case WHEN_CS_BEHIND: return foe->cs - self->cs >= brain->cs_margin;
    case WHEN_PLAYER_AGGRESSIVE: return main_attacks(last);
    case WHEN_PLAYER_FARMING: return last == MAIN_FARM;
    case WHEN_PLAYER_PASSIVE: return last == MAIN_DODGE || last == MAIN_DEFEND;
    default: return true; // each style's last resort
    }
}

bool style_heeds(const Style *style, Mode mode, Situation situation) {
    for (Main main = 0; main < MAIN_COUNT; main++)
        if (style->tendency[mode][situation][main] > 0)
            return true;
    return false;
}

Situation style_situation(const Brain *brain, BotKind kind, const View *view) {
    Situation situation = 0;
    while (situation < WHEN_DEFAULT &&
           !(style_heeds(&brain->styles[kind], (Mode)view->known.mode, situation) &&
             holds(brain, view, situation)))
        situation++;
    return situation;
}

// How much the style likes a move, against the others that serve the same main.
static int liking(const Brain *brain, const Style *style, const View *view, Move move) {
    if (view->known.mode == MODE_INTENT) {
        // A main stays open even when none of the subs that the style likes can be paid for.
        int weight = style->subs[intent_main(move)][intent_sub(move)] * PERCENT;
        if (intent_sub(move) == SUB_ZONE && foe_last_main(brain->rules, view) == MAIN_FARM)
            weight *= brain->zone_after_farm;
        return max_int(weight, intent_sub(move) == SUB_NONE);
    }
    Act act = tactics_act(move);
    int form = act == ACT_Q1 ? style->aims[tactics_direction(move)] : PERCENT;
    return fitness_of(brain->rules, view, move) * style->taste[act] * form;
}

Mix style_mix(const Brain *brain, BotKind kind, const View *view) {
    const Style *style = &brain->styles[kind];
    Mode mode = (Mode)view->known.mode;
    const int *tendency = style->tendency[mode][style_situation(brain, kind, view)];
    MoveSet legal = duel_legal(brain->rules, &view->known, view->side);

    Mix liked = {0};
    float main_total[MAIN_COUNT] = {0};
    for (MoveSet moves = legal; moves;) {
        Move move = moves_pop(&moves);
        liked.of[move] = (float)liking(brain, style, view, move);
        main_total[duel_main_of(brain->rules, mode, move)] += liked.of[move];
    }
    Mix mix = {0};
    for (MoveSet moves = legal; moves;) {
        Move move = moves_pop(&moves);
        Main main = duel_main_of(brain->rules, mode, move);
        if (liked.of[move] > 0)
            mix.of[move] = (float)tendency[main] * liked.of[move] / main_total[main];
    }
    // The shop is no place for a personality's mains, nor is a spot where none makes sense.
    if (view_self(view)->away > 0 || (mode == MODE_TACTICS && mix_normalise(&mix) == 0))
        mix = liked;
    if (mix_normalise(&mix) == 0)
        mix.of[mode == MODE_INTENT ? intent_move(MAIN_FARM, SUB_NONE) : ACT_WAIT] = 1;

    Mix any = mix_uniform(legal);
    Mix result = {0};
    mix_add(&result, &mix, (float)(PERCENT - style->stray) / PERCENT);
    mix_add(&result, &any, (float)style->stray / PERCENT);
    return result;
}

Action style_action(const Brain *brain, const View *view, Move move) {
    const Champion *foe = view_foe(view);
    if (view->known.mode != MODE_INTENT)
        return action_of(move);
    SkillSet skills = combo_usual(brain->rules, view_self(view), move);
    if (intent_main(move) == MAIN_ALL_IN && foe->hp < foe->max_hp / 2 &&
        champion_has(brain->rules, view_self(view), SPELL_IGNITE))
        skills |= CAST_IGNITE;
    return action_with_skills(move, skills);
}
