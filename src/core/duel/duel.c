#include "core/duel/duel.h"

#include "core/duel/effect.h"
#include "core/duel/tactics/sight.h"

ModeTraits duel_traits(Mode mode) { return IN_MODE(mode, traits()); }

void duel_rules_prepare(DuelRules *rules) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        for (int kit = 0; kit < rules->kit_count; kit++)
            kit_prepare(&rules->kits[mode][kit]);
        IN_MODE(mode, prepare(rules));
    }
}

Duel duel_new(const DuelRules *rules, Mode mode, const Entrant entrants[SIDE_COUNT]) {
    static const Entrant STANDARD;
    Duel duel = {.mode = (uint8_t)mode, .winner = NOBODY};
    for_each_side(side)
        duel.champion[side] = champion_new(rules, mode, entrants ? &entrants[side] : &STANDARD);
    IN_MODE(mode, start(rules, &duel));
    return duel;
}

MoveSet duel_legal(const DuelRules *rules, const Duel *duel, Side side) {
    return duel_is_over(duel) ? 0 : IN_MODE(duel->mode, legal(rules, duel, side));
}

Refusal duel_check(const DuelRules *rules, const Duel *duel, Side side, const Action *action) {
    if (duel_is_over(duel))
        return refusal_of(REFUSAL_OVER, 0);
    return IN_MODE(duel->mode, check(rules, duel, side, action));
}

int duel_options(const DuelRules *rules, const Duel *duel, Side side, Action out[MAX_OPTIONS]) {
    return duel_is_over(duel) ? 0 : IN_MODE(duel->mode, options(rules, duel, side, out));
}

SkillSet duel_skills(const DuelRules *rules, const Duel *duel, Side side, const Action *action) {
    return IN_MODE(duel->mode, skills_of(rules, duel, side, action));
}

Action duel_spelled_out(const DuelRules *rules, const Duel *duel, Side side, Action action) {
    if (!duel_traits(duel->mode).has_combos || action.length > 0)
        return action;
    return action_with_skills(action.move, duel_skills(rules, duel, side, &action) % CAST_ECHO);
}

MoveSet duel_moves_alike(const DuelRules *rules, const Duel *duel, Side side, Move move) {
    return IN_MODE(duel->mode, moves_alike(rules, duel, side, move));
}

int duel_threat(const DuelRules *rules, const Duel *duel, Side side) {
    return IN_MODE(duel->mode, threat(rules, duel, side));
}

int duel_cost(const DuelRules *rules, const Duel *duel, Side side, const Action *action) {
    return IN_MODE(duel->mode, cost(rules, duel, side, action));
}

Main duel_main_of(const DuelRules *rules, Mode mode, Move move) {
    return IN_MODE(mode, main_of(rules, move));
}

static Ending best_feat(const TurnContext *context, Side side) {
    const Duel *duel = context->duel;
    if (duel->champion[other_side(side)].hp == 0)
        return END_KILL;
    if (duel->mode == MODE_TACTICS && duel->lane.tower_hp[other_side(side)] == 0)
        return END_TOWER;
    return duel->champion[side].cs >= context->pace->cs_target ? END_CS : END_TIME;
}

static int lead_on_points(const Champion *a, const Champion *b) {
    return a->cs != b->cs ? a->cs - b->cs : champion_compare_hp(a, b, 0);
}

static void judge(const TurnContext *context) {
    Duel *duel = context->duel;
    int a = (int)best_feat(context, SIDE_A);
    int b = (int)best_feat(context, SIDE_B);
    int ending = min_int(a, b);
    if (ending == END_TIME && duel->turn < context->pace->turn_limit)
        return;
    int lead = a == b ? lead_on_points(&duel->champion[0], &duel->champion[1]) : b - a;
    duel->ending = (uint8_t)ending;
    duel->winner = lead == 0 ? NOBODY : lead > 0 ? SIDE_A : SIDE_B;
    for_each_side(side)
        if (duel->champion[side].hp == 0)
            turn_note(context->turn, EVENT_DIED, side, 0);
}

Casts duel_advance(const DuelRules *rules, Duel *duel, const Action actions[SIDE_COUNT],
                   Turn *turn) {
    TurnContext context = turn_context(rules, duel, turn);
    if (turn)
        *turn =
            (Turn){.of = {{actions[SIDE_A], actions[SIDE_A]}, {actions[SIDE_B], actions[SIDE_B]}}};
    Casts casts = IN_MODE(duel->mode, resolve(&context, actions));
    duel->turn++;
    judge(&context);
    return casts;
}

void duel_rest(const DuelRules *rules, Duel *duel, Side side) {
    TurnContext context = turn_context(rules, duel, 0);
    Champion *champion = &duel->champion[side];
    champion_begin_turn(champion);
    effects_linger(&context, side);
    champion_end_turn(context.pace, champion);
    champion->recasts = 0;
}

void duel_look_around(Duel *duel) { sight_update(duel, 0); }

void duel_forfeit(Duel *duel, Side winner) {
    duel->ending = END_FORFEIT;
    duel->winner = (uint8_t)winner;
}
