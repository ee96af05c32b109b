#include "text/episode.h"

// Each pair is the gist when the subject is the viewer, and when it is the enemy.
typedef const char *const Gist[2];

static const char *const *attacker_gist(Outcome outcome, Move attack, Move target) {
    static Gist BAIT = {"bait_works", "baited"}, SNIPE = {"snipe", "sniped"},
                TRADE = {"won_trade", "lost_trade"}, PUNISH = {"punish", "punished"},
                SHIELD = {"attack_shielded", "shielded"}, CHASE = {"ran_down", "run_down"},
                HIT = {"hit_farmer", "hit_farming"};
    if (intent_sub(attack) == SUB_BAIT &&
        (outcome == OUTCOME_BAIT_SUCCESS || !main_attacks(intent_main(attack))))
        return BAIT;
    if (!main_attacks(intent_main(attack)))
        return SNIPE;
    if (main_attacks(intent_main(target)))
        return TRADE;
    if (outcome == OUTCOME_P_PUNISH || outcome == OUTCOME_E_PUNISH)
        return PUNISH;
    return intent_main(target) == MAIN_DEFEND  ? SHIELD
           : intent_main(target) == MAIN_DODGE ? CHASE
                                               : HIT;
}

static const char *quiet_gist(Move own, Move foe) {
    Main mine = intent_main(own);
    Main theirs = intent_main(foe);
    if (intent_sub(own) == SUB_BAIT || intent_sub(foe) == SUB_BAIT)
        return intent_sub(own) == SUB_BAIT ? "bait_wasted" : "foe_bait_wasted";
    if (main_attacks(mine))
        return theirs == MAIN_DEFEND ? "poke_blocked" : "attack_dodged";
    if (main_attacks(theirs))
        return mine == MAIN_DEFEND ? "blocked" : "dodged";
    if (mine == MAIN_FARM)
        return theirs == MAIN_FARM ? "both_farm" : "farm_free";
    return theirs == MAIN_FARM ? "foe_farms_free" : "standoff";
}

const char *episode_gist(const Episode *episode) {
    const SideReport *own = &episode->turn.of[episode->before.side];
    const SideReport *foe = &episode->turn.of[other_side(episode->before.side)];
    Outcome outcome = (Outcome)episode->turn.outcome;
    if (outcome == OUTCOME_TRADE)
        return intent_main(own->action.move) == MAIN_ALL_IN ? "all_in_clash" : "even_trade";
    if (own->percent == foe->percent)
        return quiet_gist(own->action.move, foe->action.move);
    return own->percent > foe->percent
               ? attacker_gist(outcome, own->action.move, foe->action.move)[0]
               : attacker_gist(outcome, foe->action.move, own->action.move)[1];
}
