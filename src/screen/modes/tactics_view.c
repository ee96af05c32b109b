// Tactics mode on a screen. Every action has its place and key, whether or not it can be taken.
#include "content/names.h"
#include "core/duel/duel.h"
#include "core/duel/tactics/facts.h"
#include "core/duel/tactics/lane.h"
#include "core/duel/tactics/moves.h"
#include "screen/views/fighter.h"
#include "screen/views/offers.h"
#include "text/describe.h"
#include "text/effects.h"

// The moves on one key. Where several are legal, it asks which.
typedef struct {
    char key;
    const char *group;
    MoveSet moves;
} Place;

enum { PLACES = 18 };

// Waiting comes first, so that the first choice is always legal.
static Place place_at(int index) {
    const Place places[PLACES] = {
        {'1', "moves", move_bit(ACT_WAIT)},
        {'2', "moves", move_bit(ACT_MV_FWD)},
        {'3', "moves", move_bit(ACT_MV_BACK)},
        {'4', "moves", move_bit(MOVE_DODGE_LEFT)},
        {'5', "moves", move_bit(MOVE_DODGE_RIGHT)},
        {'6', "moves", move_bit(ACT_MV_BUSH) | move_bit(ACT_MV_OUT_BUSH)},
        {'7', "lane", move_bit(ACT_CS)},
        {'8', "lane", move_bit(ACT_CS_PUSH)},
        {'9', "lane", move_bit(ACT_AA_TOWER)},
        {'P', "lane", move_bit(ACT_POTION)},
        {'B', "lane", move_bit(ACT_RECALL)},
        {'Q', "skills", tactics_forms(ACT_Q1) | move_bit(ACT_Q2)},
        {'W', "skills", tactics_forms(ACT_W1) | move_bit(ACT_W2)},
        {'E', "skills", move_bit(ACT_E1) | move_bit(ACT_E2)},
        {'R', "skills", move_bit(ACT_R)},
        {'A', "skills", move_bit(ACT_AA_CHAMP)},
        {'D', "skills", move_bit(ACT_IGNITE)},
        {'F', "skills", tactics_forms(ACT_FLASH)},
    };
    return places[index];
}

static const char *aim_of(Move move) {
    return tactics_direction(move) == SPOT_COUNT ? NULL : AIM_NAMES.all[tactics_direction(move)];
}

static const char *brief_of(Voice *voice, const DuelRules *rules, const View *view, Move move) {
    Act act = tactics_act(move);
    if (tactics_skills(act))
        return fighter_skill_name(voice, rules, view_self(view), (Skill)act);
    return word(voice, "brief.%s",
                join(voice, ACT_NAMES.all[act], ".", act == ACT_MV_DODGE ? aim_of(move) : NULL));
}

// The moves of a place that this champion has, as far as it has any: a recast only while it is
// open.
static MoveSet own_moves(const DuelRules *rules, const View *view, MoveSet moves) {
    // A recast's move has the number of its skill.
    MoveSet own = moves & ~(CAST_RECASTS & ~(MoveSet)view_self(view)->recasts);
    for (MoveSet left = own; left;) {
        Action action = action_of(moves_pop(&left));
        RefusalKind refusal = duel_check(rules, &view->known, view->side, &action).kind;
        if (refusal == REFUSAL_NEEDS_SPOT || refusal == REFUSAL_TAKES_NO_SPOT)
            own &= ~move_bit(action.move);
    }
    return own ? own : moves;
}

static void show_place(Screen *screen, const DuelRules *rules, const View *view, int index) {
    Voice *voice = screen->voice;
    Place place = place_at(index);
    MoveSet legal = place.moves & duel_legal(rules, &view->known, view->side);
    MoveSet own = legal ? legal : own_moves(rules, view, place.moves);
    MoveSet shown = !legal && (own & CAST_RECASTS) ? own & CAST_RECASTS : own;
    Move move = moves_pop(&shown);
    screen_group(screen, place.group, NULL);
    Choice *choice = offers_add(screen, rules, view, &(Action){.move = move});
    choice->key = place.key;
    choice->brief = brief_of(voice, rules, view, move);
    choice->id = tactics_act(move) == ACT_MV_DODGE
                     ? format(voice, "%s.%s", ACT_NAMES.all[ACT_MV_DODGE], aim_of(move))
                     : ACT_NAMES.all[tactics_act(move)];
    // Where there are no prospects to read, there is room to say what the skill does.
    if (tactics_skills(tactics_act(move)) && (!legal || shown))
        choice->about = describe_ability(voice, rules, view_self(view), (Skill)tactics_act(move));
    if (!legal) {
        choice->label = choice->brief;
    } else if (shown) {
        choice->command = format(voice, "/shape %d", index + 1);
        choice->label = say(voice, "pick.aim", "skill", choice->brief);
        choice->style = CHOICE_STEP;
        choice->prospects = NULL;
    }
}

static void show_forms(Screen *screen, const DuelRules *rules, const View *view, MoveSet forms) {
    screen_group(screen, "aims", NULL);
    while (forms) {
        Move move = moves_pop(&forms);
        Choice *choice = offers_add(screen, rules, view, &(Action){.move = move});
        choice->key = (char)('1' + MIN((int)tactics_direction(move), AIM_COUNT));
        choice->brief =
            aim_of(move) ? word(screen->voice, "brief.%s", aim_of(move)) : choice->brief;
        choice->id = aim_of(move) ? aim_of(move) : ACT_NAMES.all[tactics_act(move)];
    }
    screen_choice(screen, "/back", word(screen->voice, "pick.cancel"), NULL)->key = '0';
}

// The whole stock is worth seeing, to save up for.
static void show_shop(Screen *screen, const DuelRules *rules, const View *view) {
    screen_group(screen, "shop", NULL);
    static const char KEYS[MAX_ITEMS] = "234567890ZXCVNMK";
    Choice *wait = offers_add(screen, rules, view, &(Action){.move = ACT_WAIT});
    wait->id = ACT_NAMES.all[ACT_WAIT];
    wait->key = '1';
    for (int i = 0; i < rules->tactics.item_count; i++) {
        Choice *choice = offers_add(screen, rules, view, &(Action){.move = tactics_buy(i)});
        choice->key = KEYS[i];
        choice->id = rules->tactics.items[i].id;
        choice->portrait = format(screen->voice, "item.%s", choice->id);
        choice->brief = word(screen->voice, "%s", choice->portrait);
    }
}

static void show_choices(Screen *screen, const DuelRules *rules, const View *view, unsigned shape) {
    if (view_self(view)->away > 0) {
        show_shop(screen, rules, view);
    } else if (shape > 0 && shape <= PLACES) {
        show_forms(screen, rules, view, own_moves(rules, view, place_at((int)shape - 1).moves));
    } else {
        for (int i = 0; i < PLACES; i++)
            show_place(screen, rules, view, i);
    }
}

static void add_badges(Voice *voice, const DuelRules *rules, const Champion *champion,
                       FighterFacts *fighter) {
    // The spot of an enemy's trap is hidden, as SPOT_STAY.
    for (unsigned i = 0; i < fighter->statuses->len; i++) {
        Badge *badge = &g_array_index(fighter->statuses, Badge, i);
        Spot spot = g_str_equal(badge->id, "trap")     ? champion->trap_spot
                    : g_str_equal(badge->id, "shadow") ? champion->shadow_spot
                                                       : SPOT_STAY;
        if (spot != SPOT_STAY)
            badge->text =
                format(voice, "%s (%s)", badge->text, word(voice, "brief.%s", AIM_NAMES.all[spot]));
    }
    badge_add(voice, fighter->items, "gold", champion->gold, TONE_NOTE);
    badge_add(voice, fighter->items, "potions", champion->potions, TONE_NOTE);
    badge_add(voice, fighter->items, "recalls", champion->recalls, TONE_NOTE);
    for (int i = 0; i < rules->tactics.item_count; i++)
        if (champion->items >> i & 1)
            list_add(fighter->items, Badge, .id = rules->tactics.items[i].id, .tone = TONE_NOTE,
                     .text = word(voice, "item.%s", rules->tactics.items[i].id));
}

static int cell_of(const View *view, Side side) {
    return lane_depth(view->side, view->known.champion[side].cell);
}

static void fill_lane(Voice *voice, const DuelRules *rules, const View *view, LaneFacts *lane) {
    const Lane *known = &view->known.lane;
    int full = rules->tactics.tower_hp;
    lane->has_towers = true;
    lane->wave_cell = lane_depth(view->side, known->wave_cell);
    for (int party = 0; party < PARTIES; party++) {
        Side side = side_of_party(view, party);
        lane->party[party].minions = known->minions[side];
        lane->party[party].tower_percent = (known->tower_hp[side] * PERCENT + full - 1) / full;
        const Champion *champion = &view->known.champion[side];
        if (champion->shadow_turns > 0)
            list_add(lane->props, LaneProp, .id = "shadow", .party = party,
                     .cell = lane_depth(view->side, champion->shadow_cell),
                     .label = word(voice, "lane.shadow"));
    }
}

static const char *tell_place(Voice *voice, const LaneParty *party) {
    return party->cell == OFF_LANE ? word(voice, "lane.at_base")
           : party->in_bush        ? word(voice, "lane.in_bush")
                                   : word(voice, "lane.cell.%d", party->cell);
}

static const char *tell_lane(Voice *voice, const View *view, const LaneFacts *lane) {
    const LaneParty *own = &lane->party[OWN];
    const LaneParty *enemy = &lane->party[ENEMY];
    bool apart = own->cell == OFF_LANE || enemy->cell == OFF_LANE;
    return say(voice,
               enemy->unseen ? "lane.unseen"
               : apart       ? "lane.apart"
                             : "lane.seen",
               "own", tell_place(voice, own), "enemy", tell_place(voice, enemy), "distance",
               number(voice, lane_distance(&view->known)), "wave",
               word(voice, "lane.cell.%d", lane->wave_cell));
}

static void add_moments(Voice *voice, const DuelRules *rules, const View *view, int ahead,
                        GArray *moments) {
    if (ahead > 0 && (view->known.turn + ahead) % rules->tactics.wave_turns == 0)
        list_add(moments, Moment, .ahead = ahead, .id = "wave", .party = NO_PARTY,
                 .label = word(voice, "timeline.wave"));
    if (lane_last_hit_due(&rules->tactics, &view->known, view->side, ahead))
        list_add(moments, Moment, .ahead = ahead, .id = "last_hit", .party = NO_PARTY,
                 .label = word(voice, "timeline.last_hit"));
}

static void add_deeds(Voice *voice, const Episode *episode, int party, GArray *beats) {
    Side side = side_of_party(&episode->before, party);
    Move move = episode->turn.of[side].action.move;
    Act act = tactics_act(move);
    Beat beat = {
        .kind = "move",
        .party = party,
        .id = ACT_NAMES.all[act],
        .text = describe_move(voice, episode->rules, &episode->before.known.champion[side], move)};
    if (tactics_skills(act))
        beat = fighter_cast(voice, episode->rules, &episode->before.known.champion[side],
                            (Skill)act, party);
    beat.aim = aim_of(move);
    if (!turn_find(&episode->turn, EVENT_CUT_OFF, side))
        g_array_append_val(beats, beat);
}

// An attack is held against where they may go, and anything else against what may hit it.
static MoveSet answers_to(const DuelRules *rules, const View *view, Move move) {
    const MoveFacts *facts = facts_of(rules, view_self(view), move);
    Spot spot = facts->spot[view_self(view)->slowed];
    MoveSet blows = move_bit(MOVE_Q1_STAY) | move_bit(ACT_Q2) | move_bit(ACT_AA_CHAMP);
    if (facts->attacks)
        return blows | move_bit(ACT_WAIT) | tactics_forms(ACT_MV_DODGE) | move_bit(ACT_MV_FWD) |
               move_bit(ACT_MV_BACK);
    return blows | move_bit(ACT_E1) | move_bit(ACT_R) | move_bit(ACT_WAIT) |
           ((int)spot < AIM_COUNT ? move_bit(tactics_move(ACT_Q1, spot)) : 0);
}

static void note_direction(Directions *directions, Move move) {
    if (tactics_act(move) == ACT_Q1)
        directions->aims[tactics_direction(move)]++;
    if (tactics_act(move) == ACT_MV_DODGE)
        directions->dodges[tactics_direction(move)]++;
}

static bool knows(const DuelRules *rules, const Action *action) {
    return action->move < TACTICS_MOVES && !action->has_combo && action->length == 0 &&
           (tactics_act(action->move) != ACT_BUY ||
            tactics_item(action->move) < rules->tactics.item_count);
}

const ModeView TACTICS_VIEW = {
    .add_badges = add_badges,
    .cell_of = cell_of,
    .fill_lane = fill_lane,
    .tell_lane = tell_lane,
    .add_moments = add_moments,
    .add_deeds = add_deeds,
    .answers_to = answers_to,
    .show_choices = show_choices,
    .note_direction = note_direction,
    .knows = knows,
};
