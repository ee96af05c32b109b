// Intent mode on a screen. A main plays at once; the subs and the skills are switches that shape
// all six mains, so that a main, a sub and a combo are three presses.
#include "content/names.h"
#include "core/duel/duel.h"
#include "core/duel/intent/combo.h"
#include "core/duel/intent/exchange.h"
#include "screen/modes/intent_teaching.h"
#include "screen/views/fighter.h"
#include "screen/views/offers.h"
#include "text/describe.h"
#include "text/effects.h"

// What is switched on. CAST_AA among the skills means that no others are to be spent.
typedef struct {
    Sub sub;
    SkillSet skills;
} Switches;

static const char *switch_command(Voice *voice, Switches on) {
    return format(voice, "/shape %u", on.skills * SUB_COUNT + on.sub);
}

static Switches switches_of(unsigned number) {
    return (Switches){(Sub)(number % SUB_COUNT), number / SUB_COUNT % CAST_SECOND_AA};
}

// The legal combo that holds the wanted skills, keeps the move's usual guard, and then deals the
// most for the least. Where there is none, the wanted skills alone, which the rules will refuse.
static Action shaped_action(const DuelRules *rules, const View *view, Move move, SkillSet wanted) {
    const SkillSet basics = CAST_AA | CAST_SECOND_AA;
    SkillSet needed = wanted & ~basics;
    SkillSet allowed = needed | basics | ((wanted & CAST_AA) ? 0 : CAST_IGNITE - 1);
    SkillSet guards = ~champion_kit(rules, view_self(view))->attacks;
    SkillSet guard = combo_usual(rules, view_self(view), move) & guards;
    allowed &= exchange_can_land(&rules->intent, move) ? allowed : guards;
    Action best = action_with_skills(move, needed);
    int64_t best_worth = INT64_MIN;
    // An attack with no skills named would cast its usual ones.
    for (SkillSet skills = main_attacks(intent_main(move)); skills < SKILL_SETS; skills++) {
        if ((skills & ~allowed) || (needed & ~skills) || (skills & basics) == CAST_SECOND_AA)
            continue;
        Action action = action_with_skills(move, skills);
        if (duel_check(rules, &view->known, view->side, &action).kind != REFUSAL_NONE)
            continue;
        int64_t damage =
            damage_preview(rules, view_self(view), view_foe(view),
                           duel_skills(rules, &view->known, view->side, &action), PERCENT);
        int64_t worth = ((skills & guard ? INT16_MAX : 0) + damage) * INT16_MAX -
                        duel_cost(rules, &view->known, view->side, &action);
        if (worth > best_worth) {
            best = action;
            best_worth = worth;
        }
    }
    return best;
}

static MoveSet moves_with_a_point(const DuelRules *rules, const View *view) {
    Action options[MAX_OPTIONS];
    MoveSet moves = 0;
    for (int i = duel_options(rules, &view->known, view->side, options); i > 0; i--)
        moves |= move_bit(options[i - 1].move);
    return moves;
}

static void show_mains(Screen *screen, const DuelRules *rules, const View *view, Switches on) {
    static const Main ORDER[MAIN_COUNT] = {MAIN_FARM,   MAIN_POKE,  MAIN_TRADE,
                                           MAIN_ALL_IN, MAIN_DODGE, MAIN_DEFEND};
    Voice *voice = screen->voice;
    MoveSet sensible = moves_with_a_point(rules, view);
    bool wants_attack =
        (on.skills & champion_kit(rules, view_self(view))->attacks & ~(SkillSet)CAST_AA) != 0;
    screen_group(screen, "mains", NULL);
    for (int i = 0; i < MAIN_COUNT; i++) {
        Move move = intent_move(ORDER[i], on.sub);
        Action action = on.skills ? shaped_action(rules, view, move, on.skills) : action_of(move);
        Choice *choice = offers_add(screen, rules, view, &action);
        if (choice->command && !moves_have(sensible, move))
            offers_withdraw(choice, word(voice, "pick.pointless"));
        else if (wants_attack && !exchange_can_land(&rules->intent, move))
            offers_withdraw(choice, word(voice, "pick.never_lands"));
        choice->key = (char)('1' + i);
        choice->id = MAIN_NAMES.all[ORDER[i]];
        choice->brief = on.sub == SUB_NONE ? choice->brief : word(voice, "main.%s", choice->id);
    }
}

static void make_switch(Choice *choice, char key, const char *id, bool on) {
    choice->key = key;
    choice->id = id;
    choice->style = on ? CHOICE_ON : CHOICE_OFF;
}

static void show_subs(Screen *screen, const DuelRules *rules, const View *view, Switches on) {
    static const char KEYS[SUB_COUNT] = {0, '7', '8', '9', '0', '-'};
    Voice *voice = screen->voice;
    screen_group(screen, "subs", word(voice, "pick.subs"));
    for (Sub sub = SUB_NONE + 1; sub < SUB_COUNT; sub++) {
        // Defending is never barred, so whatever refuses this refuses the sub.
        Action probe = action_of(intent_move(MAIN_DEFEND, sub));
        Refusal refusal = duel_check(rules, &view->known, view->side, &probe);
        bool chosen = on.sub == sub;
        Choice *choice = screen_choice(
            screen, switch_command(voice, (Switches){chosen ? SUB_NONE : sub, on.skills}),
            word(voice, "brief.%s", SUB_NAMES.all[sub]), describe_sub(voice, rules, sub));
        choice->brief = choice->label;
        choice->cost = rules->intent.sub_cost[sub];
        make_switch(choice, KEYS[sub], SUB_NAMES.all[sub], chosen);
        if (refusal.kind != REFUSAL_NONE && !chosen)
            offers_withdraw(choice, describe_refusal(voice, rules, view, refusal));
    }
}

// What the skills themselves lack, asked of a trade, which has room for any of them.
static Refusal refusal_of_skills(const DuelRules *rules, const View *view, SkillSet skills) {
    View free = *view;
    free.known.champion[view->side].held_off = false;
    Action probe = action_with_skills(intent_move(MAIN_TRADE, SUB_NONE), skills);
    return duel_check(rules, &free.known, view->side, &probe);
}

// A skill's key goes round: its first cast, both casts, and off.
static void show_skill(Screen *screen, const DuelRules *rules, const View *view, Switches on,
                       Skill skill, char key) {
    Voice *voice = screen->voice;
    SkillSet first = skill_bit(skill);
    SkillSet second = first << 1 & CAST_RECASTS;
    if (refusal_of_skills(rules, view, first | second).kind != REFUSAL_NONE)
        second = 0;
    SkillSet held = on.skills & (first | second);
    SkillSet next = !held ? first : held == first && second ? first | second : 0;
    Action cast = action_with_skills(0, held ? held : first);
    const char *name = fighter_skill_name(voice, rules, view_self(view), skill);
    const char *about = !held ? "pick.skill.off" : next ? "pick.skill.first" : "pick.skill.on";
    Choice *choice = screen_choice(
        screen, switch_command(voice, (Switches){on.sub, (on.skills & ~held) | next}),
        skill == SKILL_AA ? word(voice, "pick.thrift")
        : held & second   ? describe_combo(voice, &cast)
                          : name,
        skill == SKILL_AA ? word(voice, "pick.thrift.about")
                          : say(voice, about, "skills", describe_combo(voice, &cast)));
    choice->brief = choice->label;
    if (skill != SKILL_AA)
        choice->about =
            describe_ability(voice, rules, view_self(view), held & second ? skill + 1 : skill);
    make_switch(choice, key, SKILL_NAMES.all[skill], held != 0);
    Refusal refusal = refusal_of_skills(rules, view, first);
    if (refusal.kind != REFUSAL_NONE && !held)
        offers_withdraw(choice, describe_refusal(voice, rules, view, refusal));
}

static void show_choices(Screen *screen, const DuelRules *rules, const View *view,
                         unsigned number) {
    static const Skill SKILLS[] = {SKILL_Q1, SKILL_W1, SKILL_E1, SKILL_R, SKILL_IGNITE, SKILL_AA};
    Switches on = switches_of(number);
    show_mains(screen, rules, view, on);
    show_subs(screen, rules, view, on);
    screen_group(screen, "skills", word(screen->voice, "pick.skills"));
    for (size_t i = 0; i < G_N_ELEMENTS(SKILLS); i++)
        show_skill(screen, rules, view, on, SKILLS[i], "QWERDA"[i]);
}

static void add_badges(Voice *voice, const DuelRules *rules, const Champion *champion,
                       FighterFacts *fighter) {
    const char *stance = STANCE_NAMES.all[champion->stance];
    (void)rules;
    list_add(fighter->statuses, Badge, .id = stance, .text = word(voice, "stance.%s", stance),
             .tone = TONE_NOTE);
}

static int cell_of(const View *view, Side side) {
    static const int DEPTH[STANCE_COUNT] = {
        [STANCE_FAR] = 0, [STANCE_BEHIND_MINIONS] = 1, [STANCE_MID] = 1, [STANCE_MELEE] = 2};
    int depth = DEPTH[view->known.champion[side].stance];
    return side == view->side ? depth : LAST_CELL - depth;
}

static void fill_lane(Voice *voice, const DuelRules *rules, const View *view, LaneFacts *lane) {
    enum { MINIONS_SHOWN = 3 };
    (void)voice;
    (void)rules;
    lane->wave_cell = LAST_CELL / 2;
    for (int party = 0; party < PARTIES; party++) {
        lane->party[party].minions = MINIONS_SHOWN;
        lane->party[party].stance =
            STANCE_NAMES.all[view->known.champion[side_of_party(view, party)].stance];
    }
}

static const char *tell_lane(Voice *voice, const View *view, const LaneFacts *lane) {
    (void)view;
    return say(voice, "lane.stances", "own", word(voice, "stance.%s", lane->party[OWN].stance),
               "enemy", word(voice, "stance.%s", lane->party[ENEMY].stance));
}

static void add_deeds(Voice *voice, const Episode *episode, int party, GArray *beats) {
    Side side = side_of_party(&episode->before, party);
    const Action *action = &episode->turn.of[side].action;
    list_add(beats, Beat, .kind = "move", .party = party,
             .id = MAIN_NAMES.all[intent_main(action->move)],
             .text = describe_move(voice, episode->rules, &episode->before.known.champion[side],
                                   action->move));
    for (int i = 0; i < action->length; i++) {
        Beat cast = fighter_cast(voice, episode->rules, &episode->before.known.champion[side],
                                 (Skill)action->combo[i], party);
        g_array_append_val(beats, cast);
    }
}

static MoveSet answers_to(const DuelRules *rules, const View *view, Move move) {
    (void)rules;
    MoveSet answers = 0;
    (void)view;
    (void)move;
    for (Main main = 0; main < MAIN_COUNT; main++)
        answers |= move_bit(intent_move(main, SUB_NONE));
    return answers;
}

static bool knows(const DuelRules *rules, const Action *action) {
    (void)rules;
    return action->move < INTENT_MOVES;
}

const ModeView INTENT_VIEW = {
    .add_badges = add_badges,
    .cell_of = cell_of,
    .fill_lane = fill_lane,
    .tell_lane = tell_lane,
    .add_deeds = add_deeds,
    .answers_to = answers_to,
    .show_choices = show_choices,
    .knows = knows,
};
