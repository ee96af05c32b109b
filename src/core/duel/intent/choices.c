#include "core/duel/mode.h"

#include "core/duel/intent/combo.h"

static MoveSet with_main(Main main) { return (move_bit(SUB_COUNT) - 1) << intent_move(main, 0); }

static MoveSet with_sub(Sub sub) {
    MoveSet moves = 0;
    for (Main main = 0; main < MAIN_COUNT; main++)
        moves |= move_bit(intent_move(main, sub));
    return moves;
}

Needs intent_needs(const DuelRules *rules, Move move) {
    return (Needs){intent_main(move) == MAIN_ALL_IN ? SPELL_Q : SPELL_COUNT,
                   rules->intent.sub_cost[intent_sub(move)]};
}

// An all-in needs Q and one more spell, each of which could be paid for.
static int all_in_cost(const DuelRules *rules, unsigned spells) {
    int second = MAX_COST * !(spells & 1U << SPELL_R);
    second = min_int(second, rules->cost[SKILL_W1] + MAX_COST * !(spells & 1U << SPELL_W));
    second = min_int(second, rules->cost[SKILL_E1] + MAX_COST * !(spells & 1U << SPELL_E));
    return max_int(rules->cost[SKILL_Q1], second);
}

static inline Gate conditions(const DuelRules *rules, const Champion *self, Gate gate) {
    Needs asked = intent_needs(rules, gate_question(&gate));
    MoveSet all_in = with_main(MAIN_ALL_IN);
    unsigned spells = champion_spells(rules, self);
    int spell_cost = all_in_cost(rules, spells);
    Refusal too_dear =
        refusal_of(REFUSAL_ENERGY, asked.energy + ((gate.asked & all_in) ? spell_cost : 0));

    gate_require(&gate, self->stance != STANCE_FAR, all_in | with_sub(SUB_FARM_SIDE),
                 refusal_of(REFUSAL_FAR_STANCE, 0));
    gate_require(&gate, !self->slowed, with_sub(SUB_DODGE_READY) | with_sub(SUB_ZONE),
                 refusal_of(REFUSAL_SLOWED, 0));
    gate_require_spells(&gate, rules, MODE_INTENT, self, asked.spell);
    gate_require(&gate, (spells & (1U << SPELL_W | 1U << SPELL_E | 1U << SPELL_R)) != 0, all_in,
                 refusal_of(REFUSAL_SECOND_SPELL, 0));
    gate_require(&gate, self->energy >= spell_cost, all_in, too_dear);
    gate_require(&gate, false,
                 moves_too_dear(rules, MODE_INTENT, self->energy - spell_cost) & all_in, too_dear);
    gate_require(&gate, false, moves_too_dear(rules, MODE_INTENT, self->energy), too_dear);
    return gate;
}

MoveSet intent_legal(const DuelRules *rules, const Duel *duel, Side side) {
    return conditions(rules, &duel->champion[side], (Gate){move_bit(INTENT_MOVES) - 1}).open;
}

Refusal intent_check(const DuelRules *rules, const Duel *duel, Side side, const Action *action) {
    const Champion *self = &duel->champion[side];
    Refusal refusal =
        conditions(rules, self, (Gate){move_bit(INTENT_MOVES) - 1, move_bit(action->move)}).refusal;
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
