// What may be chosen in intent mode.
#include "core/duel/mode.h"

#include "core/duel/intent/combo.h"
#include "core/duel/intent/exchange.h"

enum { SECOND_SPELLS = 1U << SPELL_W | 1U << SPELL_E | 1U << SPELL_R };

// An all-in needs Q and one more spell, each of which could be paid for.
static int all_in_cost(const Kit *kit, unsigned spells) {
    int second = MAX_COST;
    for (spells &= SECOND_SPELLS; spells;)
        second = min_int(second, kit->ability[spell_skill((Spell)bits_pop(&spells))].cost);
    return max_int(kit->ability[SKILL_Q1].cost, second);
}

void intent_prepare(DuelRules *rules) {
    IntentRules *intent = &rules->intent;
    Spell spells[INTENT_MOVES];
    int costs[INTENT_MOVES];
    combo_prepare(rules);
    for (Move a = 0; a < INTENT_MOVES; a++) {
        spells[a] = intent_main(a) == MAIN_ALL_IN ? SPELL_Q : SPELL_COUNT;
        costs[a] = intent->form[a].price;
        for (Move b = 0; b < INTENT_MOVES; b++)
            intent->exchange[a][b] = exchange_of(intent, a, b);
    }
    for (int number = 0; number < rules->kit_count; number++) {
        Kit *kit = &rules->kits[MODE_INTENT][number];
        kit_prepare_moves(kit, spells, costs, INTENT_MOVES);
        kit->absent = (kit->skills & CAST_Q1) ? 0 : intent_with_main(MAIN_ALL_IN);
        for (unsigned ready = 0; ready < 1 << RANKED_SPELLS; ready++)
            intent->kits[number].all_in_cost[ready] = (int16_t)all_in_cost(kit, ready);
    }
}

static void footing_conditions(Gate *gate, const Champion *self) {
    MoveSet all_in = intent_with_main(MAIN_ALL_IN);
    gate_require(gate, self->stance != STANCE_FAR, all_in | intent_with_sub(SUB_FARM_SIDE),
                 refusal_of(REFUSAL_FAR_STANCE, 0));
    gate_require(gate, !self->slowed, intent_with_sub(SUB_DODGE_READY) | intent_with_sub(SUB_ZONE),
                 refusal_of(REFUSAL_SLOWED, 0));
    gate_require(gate, !self->held_off, all_in | intent_with_main(MAIN_TRADE),
                 refusal_of(REFUSAL_HELD_OFF, 0));
    gate_require(gate, !self->hooked, intent_with_main(MAIN_DODGE) | intent_with_main(MAIN_FARM),
                 refusal_of(REFUSAL_HOOKED, 0));
}

static inline Gate conditions(const DuelRules *rules, const Champion *self, MoveSet asked) {
    Gate gate = {.open = move_bit(INTENT_MOVES) - 1, .asked = asked};
    const Budget *prices = &champion_kit(rules, self)->moves;
    MoveSet all_in = intent_with_main(MAIN_ALL_IN);
    unsigned spells = champion_spells(rules, self);
    int spell_cost = rules->intent.kits[self->kit].all_in_cost[spells % (1 << RANKED_SPELLS)];
    Refusal too_dear = refusal_of(REFUSAL_ENERGY, rules->intent.form[gate_question(&gate)].price +
                                                      ((asked & all_in) ? spell_cost : 0));
    footing_conditions(&gate, self);
    gate_require_spells(&gate, rules, self, SPELL_Q);
    gate_require(&gate, (spells & SECOND_SPELLS) != 0, all_in, refusal_of(REFUSAL_SECOND_SPELL, 0));
    gate_require(&gate, self->energy >= spell_cost, all_in, too_dear);
    gate_require(&gate, false, all_in & ~budget_affordable(prices, self->energy - spell_cost),
                 too_dear);
    gate_require(&gate, false, ~budget_affordable(prices, self->energy), too_dear);
    return gate;
}

MoveSet intent_legal(const DuelRules *rules, const Duel *duel, Side side) {
    return conditions(rules, &duel->champion[side], 0).open;
}

Refusal intent_check(const DuelRules *rules, const Duel *duel, Side side, const Action *action) {
    const Champion *self = &duel->champion[side];
    Refusal refusal = conditions(rules, self, move_bit(action->move)).refusal;
    return refusal.kind == REFUSAL_NONE ? combo_check(rules, self, action) : refusal;
}

Move intent_idle_move(void) { return intent_move(MAIN_DEFEND, SUB_NONE); }
