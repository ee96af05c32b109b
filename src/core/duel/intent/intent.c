// One turn of intent mode.
#include "core/duel/effect.h"
#include "core/duel/intent/combo.h"
#include "core/duel/intent/riders.h"
#include "core/duel/mode.h"

void intent_start(const DuelRules *rules, Duel *duel) {
    (void)rules;
    for_each_side(side)
        duel->champion[side].stance = STANCE_MID;
}

// A counter that does not fire leaves only the guard, and a wasted bait not even that.
static SkillSet skills_cast(const TurnContext *context, Side side, const Action *action,
                            const Exchange *exchange) {
    SkillSet meant = combo_of(context->rules, &context->duel->champion[side], action);
    bool guards = (action->has_combo | context->rules->intent.form[action->move].guards) &
                  !exchange->wasted[side];
    // Masks, since a branch here is unpredictable.
    return meant &
           (-(SkillSet)exchange->casts[side] | (~context->kit[side]->attacks & -(SkillSet)guards));
}

// Returns whether anything landed.
static bool exchange_blows(const TurnContext *context, const Exchange *exchange,
                           const SkillSet *cast) {
    SkillSet landed[SIDE_COUNT];
    int damage[SIDE_COUNT];
    for_each_side(side) {
        const Kit *kit = context->kit[side];
        landed[side] = combo_echoed(kit, &context->duel->champion[side],
                                    cast[side] & kit->attacks * (exchange->percent[side] > 0));
        damage[side] = damage_work_out(context, side, landed[side], exchange->percent[side]);
    }
    for_each_side(side) {
        damage_land(context, side, damage[side]);
        if (landed[side] & CAST_ECHO)
            turn_note(context->turn, EVENT_ECHOED, side, 0);
    }
    effects_follow(context, landed);
    for_each_side(side) {
        damage_steal_life(context, side, damage[side]);
        if (context->turn) {
            context->turn->of[side].damage = (int16_t)damage[side];
            context->turn->of[side].hit = landed[side] != 0;
        }
    }
    return (landed[SIDE_A] | landed[SIDE_B]) != 0;
}

// The report has the combo as it was cast: in the player's own order, if they gave one.
static void report(Turn *turn, Side side, const Exchange *exchange, SkillSet cast) {
    SideReport *own = &turn->of[side];
    turn->outcome = exchange->outcome;
    own->percent = exchange->percent[side];
    if (!own->chosen.has_combo || action_skills(&own->chosen) != cast)
        own->action = action_with_skills(own->chosen.move, cast);
}

Casts intent_resolve(const TurnContext *context, const Action actions[SIDE_COUNT]) {
    const IntentRules *rules = &context->rules->intent;
    const Exchange *exchange = &rules->exchange[actions[SIDE_A].move][actions[SIDE_B].move];
    Champion *champions = context->duel->champion;
    SkillSet cast[SIDE_COUNT];
    bool trapped[SIDE_COUNT];
    for_each_side(side) {
        const Kit *kit = context->kit[side];
        cast[side] = skills_cast(context, side, &actions[side], exchange);
        trapped[side] = exchange->closes_in[side] & (champions[other_side(side)].trap_turns > 0);
        if (trapped[side]) // now, since a new one may be laid this turn
            champions[other_side(side)].trap_turns = 0;
        champion_begin_turn(&champions[side]);
        champion_pay(&champions[side],
                     rules->form[actions[side].move].price + kit_cost(kit, cast[side]),
                     kit->cooldowns_started[cast[side] % CAST_AA]);
    }
    effects_play(context, PHASE_CAST, cast);
    bool any_hit = (exchange->percent[SIDE_A] | exchange->percent[SIDE_B]) &&
                   exchange_blows(context, exchange, cast);
    for_each_side(side)
        if (trapped[side])
            effects_spring_trap(context, side);
    for_each_side(side) {
        Champion *self = &champions[side];
        effects_linger(context, side);
        champion_earn_cs(context, side, exchange->cs[side][self->stance]);
        champion_end_turn(context->pace, self);
    }
    if (__builtin_expect(context->kit[SIDE_A]->riders | context->kit[SIDE_B]->riders, 0))
        riders_play(context, actions, exchange, cast);
    for_each_side(side) {
        Champion *self = &champions[side];
        self->stance = exchange->stance[side][self->stance];
        self->last_move = actions[side].move;
        if (context->turn)
            report(context->turn, side, exchange, cast[side]);
    }
    return (Casts){{(uint16_t)cast[SIDE_A], (uint16_t)cast[SIDE_B]}, any_hit};
}

Main intent_main_of(const DuelRules *rules, Move move) {
    (void)rules;
    return intent_main(move);
}

SkillSet intent_skills_of(const DuelRules *rules, const Duel *duel, Side side,
                          const Action *action) {
    const Champion *self = &duel->champion[side];
    return combo_echoed(champion_kit(rules, self), self, combo_of(rules, self, action));
}

int intent_threat(const DuelRules *rules, const Duel *duel, Side side) {
    MoveSet attacks = intent_legal(rules, duel, side) & intent_with_sub(SUB_NONE);
    Action heaviest = action_of(moves_pop(&attacks));
    return damage_preview(rules, &duel->champion[side], &duel->champion[other_side(side)],
                          intent_skills_of(rules, duel, side, &heaviest), PERCENT);
}

int intent_cost(const DuelRules *rules, const Duel *duel, Side side, const Action *action) {
    const Champion *self = &duel->champion[side];
    return rules->intent.form[action->move].price +
           kit_cost(champion_kit(rules, self), combo_of(rules, self, action));
}
