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

static void kit_conditions(Gate *gate, const DuelRules *rules, const Champion *self) {
    const Kit *kit = champion_kit(rules, self);
    MoveSet all_in = intent_with_main(MAIN_ALL_IN);
    unsigned spells = champion_spells(rules, self);
    int spell_cost = all_in_cost(kit, spells);
    gate_require(gate, kit->skills & CAST_Q1, all_in, refusal_of(REFUSAL_NO_SKILL, 0));
    gate_require(gate, champion_has(rules, self, SPELL_Q), all_in,
                 champion_lacks(rules, self, SPELL_Q));
    gate_require(gate, (spells & SECOND_SPELLS) != 0, all_in, refusal_of(REFUSAL_SECOND_SPELL, 0));
    for (Sub sub = 0; sub < SUB_COUNT; sub++) {
        int cost = rules->intent.sub_cost[sub];
        gate_require(gate, self->energy >= cost + spell_cost, intent_with_sub(sub) & all_in,
                     refusal_of(REFUSAL_ENERGY, cost + spell_cost));
        gate_require(gate, self->energy >= cost, intent_with_sub(sub),
                     refusal_of(REFUSAL_ENERGY, cost));
    }
}

static Gate gate_asking(MoveSet asked) {
    return (Gate){.open = move_bit(INTENT_MOVES) - 1, .asked = asked};
}

// Puts a champion in each case to the conditions above, so that listing moves is two look-ups.
static void tabulate_footing(IntentRules *rules) {
    for (int each = 0; each < STANCE_COUNT * 8; each++) {
        Champion self = {.stance = (uint8_t)(each / 8),
                         .slowed = each & 4,
                         .held_off = each & 2,
                         .hooked = each & 1};
        Gate gate = gate_asking(0);
        footing_conditions(&gate, &self);
        rules->footed[self.stance][self.slowed][self.held_off][self.hooked] = gate.open;
    }
}

static void tabulate_kit(DuelRules *rules, int number) {
    IntentKit *tables = &rules->intent.kits[number];
    Champion self = champion_new(rules, MODE_INTENT, &(Entrant){.kit = number});
    int costs[SUB_COUNT * RANKED_SPELLS];
    int count = 0;
    for (Sub sub = 0; sub < SUB_COUNT; sub++) {
        costs[count++] = rules->intent.sub_cost[sub];
        for (Spell spell = SPELL_W; spell <= SPELL_R; spell++)
            costs[count++] =
                rules->intent.sub_cost[sub] + all_in_cost(champion_kit(rules, &self), 1U << spell);
    }
    budget_prepare(&tables->thresholds, costs, count);
    self.level = MAX_LEVEL;
    for (unsigned ready = 0; ready < 1 << RANKED_SPELLS; ready++) {
        bytes_store(self.cooldown, bytes_from_bits((uint8_t)~ready));
        for (int i = 0; i < count; i++) {
            Gate gate = gate_asking(0);
            self.energy = (int16_t)costs[i];
            kit_conditions(&gate, rules, &self);
            tables->castable[ready][budget_tier(&tables->thresholds, costs[i])] = gate.open;
        }
    }
}

void intent_prepare(DuelRules *rules) {
    combo_prepare(rules);
    for (Move a = 0; a < INTENT_MOVES; a++)
        for (Move b = 0; b < INTENT_MOVES; b++)
            rules->intent.exchange[a][b] = exchange_of(&rules->intent, a, b);
    tabulate_footing(&rules->intent);
    for (int number = 0; number < rules->kit_count; number++)
        tabulate_kit(rules, number);
}

MoveSet intent_legal(const DuelRules *rules, const Duel *duel, Side side) {
    const Champion *self = &duel->champion[side];
    const IntentKit *kit = &rules->intent.kits[self->kit];
    return rules->intent.footed[self->stance][self->slowed][self->held_off][self->hooked] &
           kit->castable[champion_spells(rules, self) % (1 << RANKED_SPELLS)]
                        [budget_tier(&kit->thresholds, self->energy)];
}

Refusal intent_check(const DuelRules *rules, const Duel *duel, Side side, const Action *action) {
    const Champion *self = &duel->champion[side];
    Gate gate = gate_asking(move_bit(action->move));
    footing_conditions(&gate, self);
    kit_conditions(&gate, rules, self);
    return gate.refusal.kind == REFUSAL_NONE ? combo_check(rules, self, action) : gate.refusal;
}

ModeTraits intent_traits(void) {
    return (ModeTraits){.move_count = INTENT_MOVES,
                        .idle = intent_move(MAIN_DEFEND, SUB_NONE),
                        .spells = SPELL_FLASH,
                        .has_combos = true};
}
