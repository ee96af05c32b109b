#include "game/memoir.h"

#include "game/match.h"

static Contestant contestant_of(const MatchPlan *plan, Side side) {
    const Seat *seat = &plan->seats[side];
    g_autofree char *key = match_seat_key(plan, side);
    Contestant contestant = {.name = *seat->hero ? seat->hero : seat->name,
                             .is_hero = *seat->hero,
                             .is_bot = seat->controller == CONTROLLER_BOT,
                             .origin = {seat->origin[ORIGIN_RACE], seat->origin[ORIGIN_CLASS]}};
    g_strlcpy(contestant.key, key, sizeof contestant.key);
    return contestant;
}

Memoir memoir_of(const Match *match, Side side) {
    const MatchPlan *plan = &match->plan;
    const Seat *enemy = &plan->seats[other_side(side)];
    bool over = duel_is_over(&match->now);
    return (Memoir){
        .match = match,
        .rules = match->rules,
        .brain = match->brain,
        .now = view_of(&match->now, side),
        .count = match_length(match),
        .contestants = {contestant_of(plan, SIDE_A), contestant_of(plan, SIDE_B)},
        .rival = plan->rival,
        .wording = plan->seed,
        .is_onlookers = plan->onlooker,
        .style_is_secret = plan->secret,
        .ending = over ? match_ending_name(match) : NULL,
        .enemy_style =
            over && seat_has_personality(enemy) ? bot_style(match->brain, enemy->bot) : NULL,
    };
}

Episode memoir_turn(const Memoir *memoir, int index) {
    return match_episode(memoir->match, index, memoir->now.side);
}

View memoir_view(const Memoir *memoir, int turns) {
    return view_of(match_state(memoir->match, turns), memoir->now.side);
}

Move memoir_enemy_move(const Memoir *memoir, int index) {
    Side side = memoir->now.side;
    return turn_seen_by(&match_turn(memoir->match, index)->turn, side)
        .of[other_side(side)]
        .action.move;
}
