#include "core/duel/intent/choices.h"

#include "core/duel/intent/combo.h"

static MoveSet with_main(Main main) { return (move_bit(SUB_COUNT) - 1) << intent_move(main, 0); }

static MoveSet with_sub(Sub sub) {
    MoveSet moves = 0;
    for (Main main = 0; main < MAIN_COUNT; main++)
        moves |= move_bit(intent_move(main, sub));
    return moves;
}

enum { NO_SPELL = INT16_MAX };

// The cost of the cheapest of W, E and R that is off cooldown.
static int second_spell_cost(const DuelRules *rules, const Champion *self) {
    int cheapest = NO_SPELL;
    for (Spell spell = SPELL_W; spell <= SPELL_R; spell++)
        cheapest = min_int(cheapest, rules->cost[spell_skill(spell)] +
                                         NO_SPELL * !champion_has(rules, self, spell));
    return cheapest;
}

static inline Gate conditions(const DuelRules *rules, const Champion *self, MoveSet asked) {
    Gate gate = {.open = move_bit(INTENT_MOVES) - 1, .asked = asked};
    MoveSet all_in = with_main(MAIN_ALL_IN);
    int second_spell = second_spell_cost(rules, self);

    gate_require(&gate, self->stance != STANCE_FAR, all_in | with_sub(SUB_FARM_SIDE),
                 refusal_of(REFUSAL_FAR_STANCE, 0));
    gate_require(&gate, !self->slowed, with_sub(SUB_DODGE_READY) | with_sub(SUB_ZONE),
                 refusal_of(REFUSAL_SLOWED, 0));
    gate_require_spell(&gate, rules, self, SPELL_Q, all_in);
    gate_require(&gate, second_spell < NO_SPELL, all_in, refusal_of(REFUSAL_SECOND_SPELL, 0));
    for (Sub sub = 0; sub < SUB_COUNT; sub++) {
        int price = rules->intent.sub_cost[sub];
        gate_require_energy(&gate, self, price + max_int(rules->cost[SKILL_Q1], second_spell),
                            all_in & with_sub(sub));
        gate_require_energy(&gate, self, price, with_sub(sub));
    }
    return gate;
}

__attribute__((flatten)) MoveSet intent_legal(const DuelRules *rules, const Duel *duel, Side side) {
    return conditions(rules, &duel->champion[side], 0).open;
}

Refusal intent_check(const DuelRules *rules, const Duel *duel, Side side, const Action *action) {
    const Champion *self = &duel->champion[side];
    Refusal refusal = conditions(rules, self, move_bit(action->move)).refusal;
    return refusal.kind == REFUSAL_NONE ? combo_check(rules, self, action) : refusal;
}

// Subs that cost energy and can change nothing.
static MoveSet pointless_moves(void) {
    MoveSet farm = with_main(MAIN_FARM);
    return (with_sub(SUB_POKE_READY) & ~farm) | (with_sub(SUB_FARM_SIDE) & farm);
}

// The move with a combo other than its usual one, or 0 where that is no real alternative.
static SkillSet alternative_combo(Move move, SkillSet usual) {
    switch (intent_main(move)) {
    case MAIN_ALL_IN: return usual | CAST_IGNITE;
    case MAIN_TRADE: return CAST_AA | CAST_SECOND_AA;
    case MAIN_POKE: return CAST_AA;
    case MAIN_FARM: return intent_sub(move) == SUB_POKE_READY ? CAST_AA : 0;
    default: return 0;
    }
}

int intent_options(const DuelRules *rules, const Duel *duel, Side side, Action out[MAX_OPTIONS]) {
    int count = 0;
    for (MoveSet moves = intent_legal(rules, duel, side) & ~pointless_moves(); moves;) {
        Move move = moves_pop(&moves);
        SkillSet usual = combo_usual(rules, duel, side, move);
        SkillSet other = alternative_combo(move, usual);
        out[count++] = action_with_skills(move, usual);
        out[count] = action_with_skills(move, other);
        count += other != 0 && other != usual &&
                 combo_check(rules, &duel->champion[side], &out[count]).kind == REFUSAL_NONE;
    }
    return count;
}
