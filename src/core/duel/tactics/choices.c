// What may be chosen in tactics mode.
#include "core/duel/mode.h"

#include "core/duel/tactics/facts.h"
#include "core/duel/tactics/lane.h"

#define MOVES(id) tactics_forms(ACT_##id)

static void require(Gate *gate, bool holds, MoveSet moves, RefusalKind otherwise) {
    gate_require(gate, holds, moves, refusal_of(otherwise, 0));
}

static void kit_conditions(Gate *gate, const DuelRules *rules, const Champion *self) {
    Move question = gate_question(gate);
    const TacticsKit *kit = &rules->tactics.kits[self->kit];
    const MoveFacts *asked = &kit->of[question];
    unsigned missing = ~champion_spells(rules, self) % (1 << SPELL_COUNT);
    require(gate, false, kit->absent, REFUSAL_NO_SKILL);
    gate_require(gate, false, kit->needing_spells[missing],
                 champion_lacks(rules, self, (Spell)asked->spell));
    require(gate, false, kit->misdirected,
            question == ACT_W1 ? REFUSAL_NEEDS_SPOT : REFUSAL_TAKES_NO_SPOT);
    // A recast's move has the number of its skill.
    gate_require(gate, false, CAST_RECASTS & ~(SkillSet)self->recasts,
                 (Refusal){REFUSAL_NO_OPENER, skill_spell((Skill)min_int(question, SKILL_AA)), 0});
    gate_require(gate, false, ~budget_affordable(&kit->costs, self->energy),
                 refusal_of(REFUSAL_ENERGY, asked->cost));
}

static void target_conditions(Gate *gate, const DuelRules *rules, const Duel *duel, Side side) {
    const Champion *self = &duel->champion[side];
    const Champion *foe = &duel->champion[other_side(side)];
    const TacticsKit *kit = &rules->tactics.kits[self->kit];
    Skill asked = (Skill)min_int(kit->of[gate_question(gate)].act, SKILL_AA);
    // This comes first, so that no refusal gives away where an unseen enemy is.
    require(gate, !foe->unseen & (foe->away == 0), kit->attacks, REFUSAL_NO_TARGET);
    gate_require(gate, false, kit->out_of_range[lane_distance(duel)],
                 refusal_of(REFUSAL_RANGE, champion_kit(rules, self)->ability[asked].range));
}

static void farming_conditions(Gate *gate, const TacticsRules *rules, const Duel *duel, Side side) {
    MoveSet farming = MOVES(CS) | MOVES(CS_PUSH);
    require(gate, duel->lane.minions[other_side(side)] > 0, farming, REFUSAL_NO_MINIONS);
    require(gate, lane_near_wave(duel, side), farming, REFUSAL_FAR_FROM_WAVE);
    require(gate, lane_last_hit_due(rules, duel, side, 0), MOVES(CS), REFUSAL_NO_LAST_HIT);
}

static void place_conditions(Gate *gate, const Champion *self, Side side) {
    int depth = lane_depth(side, self->cell);
    require(gate, depth < LAST_CELL, MOVES(MV_FWD) | move_bit(MOVE_FLASH_FRONT), REFUSAL_LANE_END);
    require(gate, depth > 0, MOVES(MV_BACK) | move_bit(MOVE_FLASH_BACK), REFUSAL_LANE_END);
    require(gate, depth == LAST_CELL, MOVES(AA_TOWER), REFUSAL_FAR_FROM_TOWER);
    require(gate, self->in_bush, MOVES(MV_OUT_BUSH), REFUSAL_NOT_IN_BUSH);
    require(gate, !self->in_bush, MOVES(MV_BUSH) | MOVES(CS) | MOVES(CS_PUSH), REFUSAL_IN_BUSH);
    require(gate, self->cell == BUSH_CELL, MOVES(MV_BUSH), REFUSAL_FAR_FROM_BUSH);
    gate_require(gate, self->cooldown[BUSH_COOLDOWN] == 0, MOVES(MV_BUSH),
                 refusal_of(REFUSAL_BUSH_LOCKED, self->cooldown[BUSH_COOLDOWN]));
}

// Each place is put to those conditions beforehand, so that listing moves looks them up.
void tactics_prepare(DuelRules *rules) {
    for (int number = 0; number < rules->kit_count; number++)
        facts_prepare(rules, number);
    for (int each = 0; each < LANE_CELLS * 4; each++) {
        Champion self = {
            .cell = (uint8_t)(each / 4), .in_bush = each & 2, .cooldown[BUSH_COOLDOWN] = each & 1};
        Gate gate = {.open = ~(MoveSet)0};
        place_conditions(&gate, &self, SIDE_A);
        rules->tactics.placed[self.cell][self.in_bush][each & 1] = gate.open;
    }
}

static void shop_conditions(Gate *gate, const TacticsRules *rules, const Champion *self) {
    for (int i = 0; i < rules->item_count; i++) {
        MoveSet buy = move_bit(tactics_buy(i));
        int price = rules->items[i].price;
        require(gate, !(self->items >> i & 1), buy, REFUSAL_OWNED);
        gate_require(gate, self->gold >= price, buy, refusal_of(REFUSAL_GOLD, price));
    }
}

static inline Gate conditions(const DuelRules *rules, const Duel *duel, Side side, MoveSet asked) {
    const Champion *self = &duel->champion[side];
    MoveSet unstocked = MOVES(BUY) & ~(move_bit(tactics_buy(rules->tactics.item_count)) - 1);
    Gate gate = {.open = (move_bit(TACTICS_MOVES) - 1) & ~unstocked, .asked = asked};
    if (self->away > 0) {
        gate_require(&gate, false, ~(MOVES(BUY) | MOVES(WAIT)),
                     refusal_of(REFUSAL_AWAY, self->away));
        shop_conditions(&gate, &rules->tactics, self);
        return gate;
    }
    require(&gate, false, MOVES(BUY), REFUSAL_NOT_AWAY);
    kit_conditions(&gate, rules, self);
    target_conditions(&gate, rules, duel, side);
    if (asked)
        place_conditions(&gate, self, side);
    else
        gate.open &= rules->tactics.placed[lane_depth(side, self->cell)][self->in_bush]
                                          [self->cooldown[BUSH_COOLDOWN] > 0];
    farming_conditions(&gate, &rules->tactics, duel, side);
    require(&gate, self->recalls > 0, MOVES(RECALL), REFUSAL_NO_RECALLS);
    require(&gate, self->potions > 0, MOVES(POTION), REFUSAL_NO_POTIONS);
    return gate;
}

MoveSet tactics_legal(const DuelRules *rules, const Duel *duel, Side side) {
    return conditions(rules, duel, side, 0).open;
}

Refusal tactics_check(const DuelRules *rules, const Duel *duel, Side side, const Action *action) {
    return conditions(rules, duel, side, move_bit(action->move)).refusal;
}

int tactics_options(const DuelRules *rules, const Duel *duel, Side side, Action out[MAX_OPTIONS]) {
    const Champion *self = &duel->champion[side];
    MoveSet moves = tactics_legal(rules, duel, side);
    if (self->hp == self->max_hp)
        moves &= ~MOVES(POTION);
    int count = 0;
    while (moves)
        out[count++] = action_of(moves_pop(&moves));
    return count;
}

MoveSet tactics_moves_alike(const DuelRules *rules, const Duel *duel, Side side, Move move) {
    Act act = tactics_act(move);
    Spot direction = tactics_direction(move);
    if (act == ACT_W1 && champion_kit(rules, &duel->champion[side])->with[EFFECT_TRAP])
        return MOVES(W1);
    if ((direction != SPOT_LEFT && direction != SPOT_RIGHT) ||
        duel->champion[SIDE_A].shadow_turns > 0 || duel->champion[SIDE_B].shadow_turns > 0)
        return move_bit(move);
    return move_bit(tactics_move(act, SPOT_LEFT)) | move_bit(tactics_move(act, SPOT_RIGHT));
}

ModeTraits tactics_traits(void) {
    return (ModeTraits){.move_count = TACTICS_MOVES, .idle = ACT_WAIT, .spells = SPELL_COUNT};
}
