#include "core/duel/intent/exchange.h"

typedef struct {
    Main main[SIDE_COUNT];
    Sub sub[SIDE_COUNT];
} Pair;

Outcome outcome_mirrored(Outcome outcome) {
    bool one_sided = outcome >= OUTCOME_P_HIT && outcome <= OUTCOME_E_PUNISH;
    return one_sided ? (Outcome)(outcome ^ 1U) : outcome;
}

// An outcome that is named as if `side` were the player.
static Exchange for_side(Side side, Outcome outcome, int own_percent, int other_percent) {
    Exchange exchange = {.outcome =
                             (uint8_t)(side == SIDE_A ? outcome : outcome_mirrored(outcome))};
    exchange.percent[side] = (uint8_t)own_percent;
    exchange.percent[other_side(side)] = (uint8_t)other_percent;
    return exchange;
}

// What the player lands, by the table alone.
static int table_percent(const IntentRules *rules, Outcome outcome, Main main) {
    switch (outcome) {
    case OUTCOME_TRADE:
    case OUTCOME_P_HIT:
    case OUTCOME_P_ADV: return rules->percent.full;
    case OUTCOME_E_ADV: return rules->percent.outmatched;
    case OUTCOME_P_PUNISH: return rules->percent.punish;
    case OUTCOME_SHIELD: return main_attacks(main) ? rules->percent.shielded : 0;
    default: return 0;
    }
}

static Exchange main_table(const IntentRules *rules, const Pair *pair) {
    Outcome outcome = (Outcome)rules->table[pair->main[SIDE_A]][pair->main[SIDE_B]];
    return for_side(SIDE_A, outcome, table_percent(rules, outcome, pair->main[SIDE_A]),
                    table_percent(rules, outcome_mirrored(outcome), pair->main[SIDE_B]));
}

static bool bait_is_taken(const Pair *pair, Side side) {
    Main enemy = pair->main[other_side(side)];
    return pair->sub[side] == SUB_BAIT && (enemy == MAIN_ALL_IN || enemy == MAIN_TRADE);
}

static Exchange bait(const IntentRules *rules, const Pair *pair, Exchange exchange) {
    bool a_baits = pair->sub[SIDE_A] == SUB_BAIT;
    bool b_baits = pair->sub[SIDE_B] == SUB_BAIT;
    int taken = bait_is_taken(pair, SIDE_A) + bait_is_taken(pair, SIDE_B);
    if (taken == 2 || !(a_baits || b_baits))
        return exchange;
    if (taken == 0)
        return (Exchange){.outcome = OUTCOME_MISS, .wasted = {a_baits, b_baits}};
    Side baiter = bait_is_taken(pair, SIDE_A) ? SIDE_A : SIDE_B;
    if (pair->main[baiter] == MAIN_DODGE)
        return for_side(baiter, OUTCOME_P_ADV, rules->percent.full, rules->percent.outmatched);
    return for_side(baiter, OUTCOME_BAIT_SUCCESS, rules->percent.baiter, rules->percent.baited);
}

static bool finds_opening(const Pair *pair, Side side) {
    Side enemy = other_side(side);
    return pair->main[side] == MAIN_FARM && pair->sub[side] == SUB_POKE_READY &&
           pair->sub[enemy] != SUB_BAIT &&
           (pair->main[enemy] == MAIN_FARM || pair->main[enemy] == MAIN_DODGE);
}

static Exchange poke_ready(const IntentRules *rules, const Pair *pair, Exchange exchange) {
    bool a_pokes = finds_opening(pair, SIDE_A);
    bool b_pokes = finds_opening(pair, SIDE_B);
    if (a_pokes && b_pokes)
        return for_side(SIDE_A, OUTCOME_TRADE, rules->percent.full, rules->percent.full);
    if (a_pokes || b_pokes)
        return for_side(a_pokes ? SIDE_A : SIDE_B, OUTCOME_P_HIT, rules->percent.full, 0);
    return exchange;
}

static Exchange dodge_ready(const IntentRules *rules, const Pair *pair, Side side,
                            Exchange exchange) {
    if (pair->sub[side] != SUB_DODGE_READY)
        return exchange;
    Side enemy = other_side(side);
    if (exchange.outcome == (enemy == SIDE_A ? OUTCOME_P_PUNISH : OUTCOME_E_PUNISH))
        exchange = for_side(enemy, OUTCOME_P_HIT, rules->percent.full, 0);
    exchange.percent[enemy] =
        (uint8_t)percent_of(exchange.percent[enemy], rules->percent.dodge_ready);
    return exchange;
}

static int farm_side(const IntentRules *rules, const Pair *pair, Side side,
                     const Exchange *exchange) {
    if (pair->sub[side] != SUB_FARM_SIDE)
        return 0;
    return exchange->percent[other_side(side)] > 0 ? rules->side_cs_under_fire : rules->side_cs;
}

static bool zone(const Pair *pair, Side target) {
    return pair->sub[other_side(target)] == SUB_ZONE;
}

static int cs_earned(const IntentRules *rules, const Pair *pair, Side side, Stance stance,
                     const Exchange *exchange) {
    if (pair->main[side] != MAIN_FARM)
        return farm_side(rules, pair, side, exchange);
    return zone(pair, side) || exchange->wasted[side] ? 0 : rules->farm_cs[stance];
}

static Stance stance_after(const Pair *pair, Side side, Stance before) {
    switch (pair->main[side]) {
    case MAIN_ALL_IN: return STANCE_MELEE;
    case MAIN_DODGE: return zone(pair, side) ? STANCE_FAR : STANCE_MID;
    case MAIN_FARM: return STANCE_BEHIND_MINIONS;
    case MAIN_DEFEND: return before;
    default: return STANCE_MID;
    }
}

Exchange exchange_of(const IntentRules *rules, Move a, Move b) {
    Pair pair = {{intent_main(a), intent_main(b)}, {intent_sub(a), intent_sub(b)}};
    Exchange exchange = main_table(rules, &pair);
    exchange = bait(rules, &pair, exchange);
    exchange = poke_ready(rules, &pair, exchange);
    exchange = dodge_ready(rules, &pair, SIDE_A, exchange);
    exchange = dodge_ready(rules, &pair, SIDE_B, exchange);
    for_each_side(side) {
        // An attacker pays even for a miss, but a counter is cast only if it will land.
        exchange.casts[side] =
            !exchange.wasted[side] && (main_attacks(pair.main[side]) || exchange.percent[side] > 0);
        exchange.closes_in[side] = exchange.casts[side] && pair.main[side] <= MAIN_TRADE;
        for (Stance stance = 0; stance < STANCE_COUNT; stance++) {
            exchange.cs[side][stance] = (uint8_t)cs_earned(rules, &pair, side, stance, &exchange);
            exchange.stance[side][stance] = (uint8_t)stance_after(&pair, side, stance);
        }
    }
    return exchange;
}

bool exchange_can_land(const IntentRules *rules, Move move) {
    for (Move answer = 0; answer < INTENT_MOVES; answer++)
        if (rules->exchange[move][answer].percent[SIDE_A] > 0)
            return true;
    return false;
}
