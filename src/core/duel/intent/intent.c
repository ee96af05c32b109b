// One turn of intent mode.
#include "core/duel/intent/combo.h"
#include "core/duel/mode.h"

void intent_start(const DuelRules *rules, Duel *duel) {
    (void)rules;
    for_each_side(side)
        duel->champion[side].stance = STANCE_MID;
}

static SkillSet skills_cast(const TurnContext *step, Side side, const Action *action,
                            const Exchange *exchange) {
    if (exchange->casts[side])
        return combo_of(step->rules, step->duel, side, action);
    SkillSet guards =
        action->has_combo
            ? action_skills(action) & CAST_GUARDS
            : combo_usual_guard(step->rules, &step->duel->champion[side], action->move);
    return guards * !exchange->wasted[side];
}

static void exchange_blows(const TurnContext *step, const Exchange *exchange,
                           const SkillSet *cast) {
    SkillSet landed[SIDE_COUNT];
    int damage[SIDE_COUNT];
    for_each_side(side) {
        landed[side] = cast[side] * (exchange->percent[side] > 0);
        damage[side] = exchange->percent[side] > 0
                           ? damage_work_out(step, side, landed[side], exchange->percent[side])
                           : 0;
    }
    for_each_side(side) {
        bool slows = (landed[side] & CAST_E2) != 0;
        damage_land(step, side, landed[side], damage[side]);
        step->duel->champion[other_side(side)].slowed = slows;
        if (slows)
            turn_note(step->turn, EVENT_SLOWED, other_side(side), 0);
    }
    for_each_side(side) {
        damage_steal_life(step, side, damage[side]);
        if (step->turn) {
            SideReport *part = &step->turn->of[side];
            part->percent = exchange->percent[side];
            part->damage = (int16_t)damage[side];
            part->hit = (landed[side] & ~(SkillSet)CAST_GUARDS) != 0;
        }
    }
}

// The combo as it was cast: in the player's own order, if they gave one.
static Action action_cast(const Action *action, SkillSet cast) {
    bool as_given = action->has_combo && action_skills(action) == cast;
    return as_given ? *action : action_with_skills(action->move, cast);
}

void intent_resolve(const TurnContext *step, const Action actions[SIDE_COUNT]) {
    const IntentRules *rules = &step->rules->intent;
    const Exchange *exchange = &rules->exchange[actions[SIDE_A].move][actions[SIDE_B].move];
    SkillSet cast[SIDE_COUNT];
    for_each_side(side)
        cast[side] = skills_cast(step, side, &actions[side], exchange);
    for_each_side(side) {
        Champion *self = &step->duel->champion[side];
        champion_tick(self);
        champion_spend(self, rules->form[actions[side].move].price);
        champion_cast(step, side, cast[side]);
    }
    exchange_blows(step, exchange, cast);
    for_each_side(side) {
        Champion *self = &step->duel->champion[side];
        damage_burn(step, side);
        champion_earn_cs(step, side, exchange->cs[side][self->stance]);
        champion_regenerate(step->pace, self);
        self->stance = exchange->stance[side][self->stance];
        self->last_move = actions[side].move;
        if (step->turn) {
            step->turn->outcome = exchange->outcome;
            step->turn->of[side].action = action_cast(&actions[side], cast[side]);
        }
    }
}

Main intent_main_of(const DuelRules *rules, Move move) {
    (void)rules;
    return intent_main(move);
}

int intent_threat(const DuelRules *rules, const Duel *duel, Side side) {
    Move all_in = intent_move(MAIN_ALL_IN, SUB_NONE);
    Move best = moves_have(intent_legal(rules, duel, side), all_in)
                    ? all_in
                    : intent_move(MAIN_TRADE, SUB_NONE);
    return damage_preview(rules, &duel->champion[side], &duel->champion[other_side(side)],
                          combo_usual(rules, duel, side, best), PERCENT);
}

int intent_cost(const DuelRules *rules, const Duel *duel, Side side, const Action *action) {
    return rules->intent.form[action->move].price +
           rules->combo_cost[combo_of(rules, duel, side, action)];
}
