// One turn of intent mode.
#include "core/duel/intent/choices.h"
#include "core/duel/intent/combo.h"

static void start(const DuelRules *rules, Duel *duel) {
    (void)rules;
    for (Side side = 0; side < SIDE_COUNT; side++)
        duel->champion[side].stance = STANCE_MID;
}

// An attacker pays even for a miss, but a counter is cast only if it will land.
static SkillSet skills_cast(const Step *step, Side side, const Action *action,
                            const Exchange *exchange) {
    bool attacks = main_attacks(intent_main(action->move)) | (exchange->percent[side] > 0);
    SkillSet allowed = (CAST_GUARDS | attacks * ~0U) * !exchange->wasted[side];
    return combo_of(step->rules, step->duel, side, action) & allowed;
}

static int cs_earned(const IntentRules *rules, const Champion *self, Move own, Move enemy,
                     bool under_fire) {
    bool farms = intent_main(own) == MAIN_FARM;
    bool zoned = intent_sub(enemy) == SUB_ZONE;
    bool on_the_side = !farms & (intent_sub(own) == SUB_FARM_SIDE);
    return rules->farm_cs[self->stance] * (farms & !zoned) +
           (under_fire ? rules->side_cs_under_fire : rules->side_cs) * on_the_side;
}

static uint8_t stance_after(const Champion *self, Move own, Move enemy) {
    const uint8_t by_main[MAIN_COUNT] = {
        [MAIN_ALL_IN] = STANCE_MELEE,
        [MAIN_TRADE] = STANCE_MID,
        [MAIN_POKE] = STANCE_MID,
        [MAIN_DODGE] = intent_sub(enemy) == SUB_ZONE ? STANCE_FAR : STANCE_MID,
        [MAIN_FARM] = STANCE_BEHIND_MINIONS,
        [MAIN_DEFEND] = self->stance,
    };
    return by_main[intent_main(own)];
}

static void exchange_blows(const Step *step, const Exchange *exchange, const SkillSet *cast) {
    SkillSet landed[SIDE_COUNT];
    int damage[SIDE_COUNT];
    for (Side side = 0; side < SIDE_COUNT; side++) {
        landed[side] = cast[side] * (exchange->percent[side] > 0);
        damage[side] = damage_work_out(step, side, landed[side], exchange->percent[side]);
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        bool slows = (landed[side] & CAST_E2) != 0;
        damage_land(step, side, landed[side], damage[side]);
        step->duel->champion[other_side(side)].slowed = slows;
        if (slows)
            turn_note(step->turn, EVENT_SLOWED, other_side(side), 0);
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        damage_steal_life(step, side, damage[side]);
        if (step->turn) {
            Deed *deed = &step->turn->deed[side];
            deed->percent = exchange->percent[side];
            deed->damage = (int16_t)damage[side];
            deed->hit = (landed[side] & ~(SkillSet)CAST_GUARDS) != 0;
        }
    }
}

// The combo as it was cast: in the player's own order, if they gave one.
static Action action_cast(const Action *action, SkillSet cast) {
    bool as_given = action->has_combo && action_skills(action) == cast;
    return as_given ? *action : action_with_skills(action->move, cast);
}

__attribute__((flatten)) static void resolve(const Step *step, const Action actions[SIDE_COUNT]) {
    const IntentRules *rules = &step->rules->intent;
    const Exchange *exchange = &rules->exchange[actions[SIDE_A].move][actions[SIDE_B].move];
    SkillSet cast[SIDE_COUNT];
    for (Side side = 0; side < SIDE_COUNT; side++)
        cast[side] = skills_cast(step, side, &actions[side], exchange);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Champion *self = &step->duel->champion[side];
        champion_tick(self);
        champion_spend(self, rules->sub_cost[intent_sub(actions[side].move)]);
        champion_cast(step, side, cast[side]);
    }
    exchange_blows(step, exchange, cast);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Champion *self = &step->duel->champion[side];
        Move own = actions[side].move;
        Move enemy = actions[other_side(side)].move;
        int cs = cs_earned(rules, self, own, enemy, exchange->percent[other_side(side)] > 0);
        damage_burn(step, side);
        champion_earn_cs(step, side, cs * !exchange->wasted[side]);
        champion_regenerate(step->pace, self);
        self->stance = stance_after(self, own, enemy);
        self->last_move = own;
        if (step->turn) {
            step->turn->outcome = exchange->outcome;
            step->turn->deed[side].action = action_cast(&actions[side], cast[side]);
        }
    }
}

static Main main_of(const DuelRules *rules, Move move) {
    (void)rules;
    return intent_main(move);
}

static int threat(const DuelRules *rules, const Duel *duel, Side side) {
    Move all_in = intent_move(MAIN_ALL_IN, SUB_NONE);
    Move best = moves_have(intent_legal(rules, duel, side), all_in)
                    ? all_in
                    : intent_move(MAIN_TRADE, SUB_NONE);
    return damage_preview(rules, &duel->champion[side], &duel->champion[other_side(side)],
                          combo_usual(rules, duel, side, best), PERCENT);
}

static int cost(const DuelRules *rules, const Duel *duel, Side side, const Action *action) {
    return rules->intent.sub_cost[intent_sub(action->move)] +
           rules->combo_cost[combo_of(rules, duel, side, action)];
}

const ModeRules INTENT_RULES = {start,   intent_legal,   intent_check, resolve,
                                main_of, intent_options, threat,       cost};
