// Intent mode in words.
#include "content/duel_names.h"
#include "core/duel/duel.h"
#include "core/duel/intent/exchange.h"
#include "text/ability.h"
#include "text/describe.h"
#include "text/modes/mode_words.h"

static const char *move_name(Voice *voice, const DuelRules *rules, const Champion *who, Move move) {
    Sub sub = intent_sub(move);
    (void)rules, (void)who;
    return join(voice, word(voice, "main.%s", MAIN_NAMES.all[intent_main(move)]), " + ",
                sub == SUB_NONE ? NULL : word(voice, "sub.%s", SUB_NAMES.all[sub]));
}

static const char *offer(Voice *voice, const DuelRules *rules, const Champion *who, Move move) {
    Sub sub = intent_sub(move);
    const char *key = join(voice, format(voice, "offer.%s", MAIN_NAMES.all[intent_main(move)]), ".",
                           sub == SUB_NONE ? NULL : SUB_NAMES.all[sub]);
    return kit_word(voice, champion_kit(rules, who), key, key);
}

static const char *stakes(Voice *voice, const DuelRules *rules, const View *view,
                          const Action *action, SkillSet *skills) {
    const Champion *self = view_self(view);
    bool lands = exchange_can_land(&rules->intent, action->move);
    if (!lands)
        *skills &= ~(champion_kit(rules, self)->attacks | CAST_ECHO);
    Action cast = action_with_skills(action->move, *skills % CAST_ECHO);
    const char *cs =
        intent_main(action->move) == MAIN_FARM
            ? say(voice, "stakes.cs", "n", number(voice, rules->intent.farm_cs[self->stance]))
            : NULL;
    return join(voice, cs, ", ",
                describe_combo(voice, lands && action->length > 0 ? action : &cast));
}

static const char *place(Voice *voice, const Duel *duel, Side side) {
    return word(voice, "place.%s", STANCE_NAMES.all[duel->champion[side].stance]);
}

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

// The key that sums up a turn, such as "won_trade".
static const char *gist_of(const Episode *episode) {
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

// The legal main that would have taken the least from their intent, if that is less than was taken.
static const char *better_answer(Voice *voice, const Episode *episode) {
    const View *view = &episode->before;
    const SideReport *foe = &episode->turn.of[other_side(view->side)];
    MoveSet legal = duel_legal(episode->rules, &view->known, view->side);
    const Exchange *best = NULL;
    Main best_main = 0;
    for (Main main = 0; main < MAIN_COUNT; main++) {
        const Exchange *exchange =
            &episode->rules->intent.exchange[intent_move(main, SUB_NONE)][foe->action.move];
        if (moves_have(legal, intent_move(main, SUB_NONE)) &&
            (!best || exchange->percent[SIDE_B] < best->percent[SIDE_B])) {
            best = exchange;
            best_main = main;
        }
    }
    if (!best || best->percent[SIDE_B] >= foe->percent)
        return NULL;
    return say(voice, best->percent[SIDE_B] == 0 ? "why.avoidable" : "why.reducible", "main",
               word(voice, "main.%s", MAIN_NAMES.all[best_main]), "n",
               number(voice, best->percent[SIDE_B]));
}

static const char *sub_effect(Voice *voice, const Episode *episode, Side side) {
    Move move = episode->turn.of[side].action.move;
    const SideReport *enemy = &episode->turn.of[other_side(side)];
    Main enemy_main = intent_main(enemy->action.move);
    const char *party = episode_party(episode, side);
    if (intent_sub(move) == SUB_DODGE_READY && enemy->percent > 0)
        return word(voice, "why.%s.dodge_ready", party);
    if (intent_sub(move) == SUB_ZONE && (enemy_main == MAIN_FARM || enemy_main == MAIN_DODGE))
        return word(voice, "why.%s.zone.%s", party, MAIN_NAMES.all[enemy_main]);
    return NULL;
}

static const char *why(Voice *voice, const Episode *episode) {
    Side side = episode->before.side;
    const SideReport *own = &episode->turn.of[side];
    const SideReport *foe = &episode->turn.of[other_side(side)];
    const char *text =
        say(voice, format(voice, "why.%s", gist_of(episode)), "mine",
            word(voice, "main.%s.noun", MAIN_NAMES.all[intent_main(own->action.move)]), "theirs",
            word(voice, "main.%s.noun", MAIN_NAMES.all[intent_main(foe->action.move)]), "dealt",
            number(voice, own->percent), "taken", number(voice, foe->percent));
    if (main_attacks(intent_main(own->action.move)) && own->percent == 0 &&
        own->action.length > 0 && intent_sub(foe->action.move) == SUB_BAIT)
        text = join(voice, text, " ", word(voice, "why.missed_too"));
    text = join(voice, text, " ", sub_effect(voice, episode, side));
    text = join(voice, text, " ", sub_effect(voice, episode, other_side(side)));
    return foe->percent > own->percent ? join(voice, text, " ", better_answer(voice, episode))
                                       : text;
}

// The skill that a spectator would remember a side's combo by.
static const char *signature_skill(const Telling *telling, Side side) {
    static const Skill BY_FAME[] = {SKILL_R,      SKILL_Q2, SKILL_Q1, SKILL_E1,
                                    SKILL_IGNITE, SKILL_AA, SKILL_W1};
    SkillSet skills = action_skills(&telling->episode->turn.of[side].action);
    for (size_t i = 0; i < G_N_ELEMENTS(BY_FAME); i++)
        if (skills & skill_bit(BY_FAME[i]))
            return describe_skill(telling->voice, episode_kit(telling->episode, side), BY_FAME[i]);
    return word(telling->voice, "skill.none");
}

// Of a whole combo, one thing at most gets a line of its own.
static void tell_highlight(const Telling *telling, Side side) {
    const SideReport *part = &telling->episode->turn.of[side];
    const Kit *kit = episode_kit(telling->episode, side);
    SkillSet cast = action_skills(&part->action);
    if (part->hit && (cast & CAST_R))
        tell_own(telling, side, "R", NULL, NO_PAIRS);
    else if (cast & CAST_W1 & (kit->with[EFFECT_TRAP] | kit->with[EFFECT_SHADOW]))
        tell_own(telling, side, "W1", NULL, NO_PAIRS);
    else if (turn_find(&telling->episode->turn, EVENT_PULLED, other_side(side)))
        tell_of(telling, other_side(side), "pulled", NO_PAIRS);
}

static void tell(const Telling *telling) {
    const Episode *episode = telling->episode;
    Side own = episode->before.side;
    tell_key(telling, format(telling->voice, "story.%s", gist_of(episode)),
             (const char *const[]){"mine", signature_skill(telling, own), "theirs",
                                   signature_skill(telling, other_side(own)), NULL});
    for_each_side(side) {
        tell_highlight(telling, side);
        if (telling_sees_habit(telling, side, (int)intent_main(episode->turn.of[side].action.move)))
            tell_of(telling, side, "same_main", NO_PAIRS);
    }
}

static void look_around(Shortlist *list) {
    for_each_side(side) {
        const Champion *champion = &list->view->known.champion[side];
        shortlist_weigh(list, champion->held_off, WEIGHT_URGENT, (Fact){"held_off", side});
        shortlist_weigh(list, champion->hooked, WEIGHT_URGENT, (Fact){"hooked", side});
        shortlist_weigh(list, champion->stance == STANCE_FAR, WEIGHT_TIMELY, (Fact){"far", side});
    }
}

const ModeWords INTENT_WORDS = {
    .move_name = move_name,
    .offer = offer,
    .stakes = stakes,
    .place = place,
    .why = why,
    .tell = tell,
    .look_around = look_around,
};
