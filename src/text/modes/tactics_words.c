// Tactics mode in words.
#include "content/duel_names.h"
#include "core/duel/tactics/facts.h"
#include "core/duel/tactics/lane.h"
#include "text/ability.h"
#include "text/describe.h"
#include "text/modes/mode_words.h"

enum { LOW_TOWER_PERCENT = 40 };

// Any champion's Q1 is a shot at a spot, but what the other slots do is its own.
static bool is_own_skill(Act act) { return act > ACT_Q1 && act <= ACT_R; }

// "move.CS", "offer.Q1.left".
static const char *move_key(Voice *voice, const char *kind, Move move) {
    Spot direction = tactics_direction(move);
    return join(voice, format(voice, "%s.%s", kind, ACT_NAMES.all[tactics_act(move)]), ".",
                direction == SPOT_COUNT ? NULL : AIM_NAMES.all[direction]);
}

static const char *item_name(Voice *voice, const DuelRules *rules, Move move) {
    return tactics_act(move) == ACT_BUY
               ? word(voice, "item.%s", rules->tactics.items[tactics_item(move)].id)
               : "";
}

// NULL if the champion has no such line.
static const char *say_move(Voice *voice, const DuelRules *rules, const Champion *who,
                            const char *kind, Move move) {
    const char *key = move_key(voice, kind, move);
    const char *line = kit_word(voice, champion_kit(rules, who), key,
                                is_own_skill(tactics_act(move)) ? NULL : key);
    return line ? voice_fill(voice, line,
                             (const char *const[]){"item", item_name(voice, rules, move), NULL})
                : NULL;
}

static const char *move_name(Voice *voice, const DuelRules *rules, const Champion *who, Move move) {
    const char *name = say_move(voice, rules, who, "move", move);
    if (name)
        return name;
    Skill skill = (Skill)tactics_act(move);
    Spot spot = tactics_direction(move);
    return join(voice, describe_slot(voice, champion_kit(rules, who), skill), " ",
                spot == SPOT_COUNT ? NULL : word(voice, "placed.%s", AIM_NAMES.all[spot]));
}

static const char *offer(Voice *voice, const DuelRules *rules, const Champion *who, Move move) {
    return say_move(voice, rules, who, "offer", move);
}

static const char *item_stakes(Voice *voice, const TacticsRules *rules, const Item *item) {
    const char *effect = item->potions > 0
                             ? say(voice, "stakes.potion", "n", number(voice, rules->potion_heal))
                             : describe_passives(voice, &item->passives);
    return join(voice, effect, ", ", say(voice, "stakes.gold", "n", number(voice, item->price)));
}

// NOLINTNEXTLINE(readability-non-const-parameter): the other mode writes to `skills`
static const char *stakes(Voice *voice, const DuelRules *rules, const View *view,
                          const Action *action, SkillSet *skills) {
    const Champion *self = view_self(view);
    const TacticsRules *tactics = &rules->tactics;
    (void)skills;
    switch (tactics_act(action->move)) {
    case ACT_BUY: return item_stakes(voice, tactics, &tactics->items[tactics_item(action->move)]);
    case ACT_RECALL:
        return self->burn > 0    ? word(voice, "stakes.burning")
               : self->bleed > 0 ? word(voice, "stakes.bleeding")
                                 : NULL;
    case ACT_CS_PUSH:
        return tactics->push_spell == SPELL_COUNT
                   ? NULL
                   : say(voice, "stakes.spends", "spell",
                         word(voice, "cooldown.%s", SPELL_NAMES.all[tactics->push_spell]));
    default: return NULL;
    }
}

static const char *reach(Voice *voice, const Ability *ability) {
    if (ability->delivery == DELIVERY_SELF)
        return NULL;
    return say(voice,
               format(voice, "delivery.%s%s", DELIVERY_NAMES.all[ability->delivery],
                      ability->range >= LAST_CELL ? ".anywhere" : ""),
               "n", number(voice, ability->range));
}

static const char *place(Voice *voice, const Duel *duel, Side side) {
    const Champion *champion = &duel->champion[side];
    return champion->away > 0  ? word(voice, "place.away")
           : champion->in_bush ? word(voice, "place.bush")
                               : word(voice, "place.depth.%d", lane_depth(side, champion->cell));
}

// An unseen move is taken for a wait.
static const MoveFacts *move_of(const Episode *episode, Side side) {
    Move move = episode->turn.of[side].action.move;
    return facts_of(episode->rules, &episode->before.known.champion[side],
                    move == NO_MOVE ? ACT_WAIT : move);
}

static const char *attack_why(Voice *voice, const Episode *episode, Side side) {
    const SideReport *part = &episode->turn.of[side];
    const Champion *attacker = &episode->before.known.champion[side];
    const Champion *victim = &episode->before.known.champion[other_side(side)];
    const MoveFacts *attack = move_of(episode, side);
    const char *party = episode_party(episode, side);
    if (!attack->attacks || turn_find(&episode->turn, EVENT_CUT_OFF, side))
        return NULL;
    if (!victim->caught &&
        (attack->skills & episode->rules->tactics.kits[attacker->kit].need_catch))
        return word(voice, "why.no_mark");
    Spot spot = (Spot)move_of(episode, other_side(side))->spot[victim->slowed];
    if (part->hit && spot == SPOT_STAY && attack->act != ACT_Q1)
        return NULL;
    bool by_double =
        turn_find(&episode->turn, EVENT_ECHOED, side) && attack->direction != (uint8_t)spot;
    return say(voice,
               format(voice, "why.%s.%s", party,
                      by_double   ? "echo"
                      : part->hit ? "hit"
                                  : "miss"),
               "attack", move_name(voice, episode->rules, attacker, part->action.move), "went",
               word(voice, "went.%s", SPOT_NAMES.all[spot]));
}

static const char *why(Voice *voice, const Episode *episode) {
    Side side = episode->before.side;
    return join(voice, attack_why(voice, episode, side), " ",
                attack_why(voice, episode, other_side(side)));
}

// The end of the key for what a side did, where that is the same for any champion. Otherwise NULL.
static const char *common_deed(const Episode *episode, Side side) {
    const SideReport *part = &episode->turn.of[side];
    const MoveFacts *move = move_of(episode, side);
    if (part->action.move == NO_MOVE)
        return "unseen";
    if (turn_find(&episode->turn, EVENT_CUT_OFF, side))
        return "cut_off";
    if (turn_find(&episode->turn, EVENT_STUCK, side))
        return "stuck";
    if (move->act == ACT_Q1) {
        bool slowed = episode->before.known.champion[other_side(side)].slowed;
        bool on_aim = move_of(episode, other_side(side))->spot[slowed] == move->direction;
        return part->hit && (on_aim || !turn_find(&episode->turn, EVENT_ECHOED, side)) ? "Q1"
                                                                                       : "Q1_miss";
    }
    if (move->attacks && !part->hit)
        return "miss";
    if (move->act == ACT_WAIT && episode->before.known.champion[side].away > 0)
        return "away";
    return is_own_skill((Act)move->act) || move->act == ACT_AA_CHAMP ? NULL
                                                                     : ACT_NAMES.all[move->act];
}

static void tell_deed(const Telling *telling, Side side) {
    Voice *voice = telling->voice;
    const Episode *episode = telling->episode;
    const MoveFacts *move = move_of(episode, side);
    const char *aim = AIM_NAMES.all[move->direction == SPOT_COUNT ? SPOT_STAY : move->direction];
    Skill skill = (Skill)min_int(move->act, SKILL_AA);
    const char *const pairs[] = {
        "aim",
        word(voice, "aim.%s", aim),
        "dir",
        word(voice, "side.%s", aim),
        "item",
        move->act == ACT_BUY ? item_name(voice, episode->rules, episode->turn.of[side].action.move)
                             : "",
        "skill",
        describe_skill(voice, episode_kit(episode, side), skill),
        NULL};
    const char *deed = common_deed(episode, side);
    if (turn_find(&episode->turn, EVENT_AMBUSH, side))
        tell_of(telling, side, "ambush", pairs);
    if (deed)
        tell_of(telling, side, deed, pairs);
    else
        tell_own(telling, side, ACT_NAMES.all[move->act], move->attacks ? "lands" : "casts", pairs);
    if (turn_find(&episode->turn, EVENT_PULLED, other_side(side)))
        tell_of(telling, other_side(side), "pulled", pairs);
    if (move->act == ACT_MV_DODGE && telling_sees_habit(telling, side, move->direction))
        tell_of(telling, side, "same_dodge", pairs);
}

// The cause comes before the effect: an ambush, then a plain move, then the attack on it.
static int deed_order(const Episode *episode, Side side) {
    return turn_find(&episode->turn, EVENT_AMBUSH, side) ? 0 : 1 + move_of(episode, side)->attacks;
}

static void tell(const Telling *telling) {
    Side first = telling->episode->before.side;
    if (deed_order(telling->episode, other_side(first)) < deed_order(telling->episode, first))
        first = other_side(first);
    tell_deed(telling, first);
    tell_deed(telling, other_side(first));
}

static void look_at_side(Shortlist *list, Side side) {
    const Duel *duel = &list->view->known;
    const Champion *champion = &duel->champion[side];
    int tower = duel->lane.tower_hp[side];
    bool known = side == list->view->side || !champion->unseen;
    shortlist_weigh(list, champion->away > 0, WEIGHT_VITAL, (Fact){"away", side, champion->away});
    shortlist_weigh(list, champion->unseen && champion->away == 0,
                    known ? WEIGHT_URGENT : WEIGHT_VITAL, (Fact){"hidden", side});
    shortlist_weigh(list, lane_besieges(&duel->lane, side), WEIGHT_URGENT, (Fact){"siege", side});
    shortlist_weigh(list, tower * PERCENT <= list->rules->tactics.tower_hp * LOW_TOWER_PERCENT,
                    WEIGHT_TIMELY, (Fact){"tower_low", side, tower});
    shortlist_weigh(list, !champion->unseen && lane_depth(side, champion->cell) == LAST_CELL,
                    WEIGHT_URGENT, (Fact){"diving", side});
    const Kit *kit = champion_kit(list->rules, champion);
    SkillSet open = champion->recasts & kit->attacks;
    if (open && known)
        shortlist_weigh(list, true, WEIGHT_URGENT,
                        (Fact){"recast", side,
                               .skill = describe_skill(list->voice, kit, (Skill)bits_pop(&open))});
}

static void look_around(Shortlist *list) {
    const View *view = list->view;
    bool due = lane_last_hit_due(&list->rules->tactics, &view->known, view->side, 0);
    int hides = 0;
    for (int i = 0; i < list->count; i++)
        hides += list->seen[i] == ACT_MV_BUSH;
    for_each_side(side)
        look_at_side(list, side);
    shortlist_weigh(list, view_self(view)->away == 0, due ? WEIGHT_TIMELY : WEIGHT_BACKDROP,
                    (Fact){due ? "last_hit" : "no_last_hit", NOBODY});
    shortlist_weigh(list, hides > 1 && !view_foe(view)->unseen, WEIGHT_BACKDROP,
                    (Fact){"hides", other_side(view->side), hides});
}

const ModeWords TACTICS_WORDS = {
    .move_name = move_name,
    .offer = offer,
    .stakes = stakes,
    .reach = reach,
    .place = place,
    .why = why,
    .tell = tell,
    .look_around = look_around,
};
