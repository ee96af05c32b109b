#include "game/match.h"

#include "content/adventure_data.h"

static Passives seat_passives(const AdventureRules *rules, const Seat *seat) {
    Passives passives = {0};
    for (OriginKind kind = 0; kind < ORIGIN_KINDS; kind++) {
        int index = origin_find(rules, kind, seat->origin[kind]);
        if (index >= 0)
            passives = passives_add(passives, &rules->origins[kind].all[index].passives);
    }
    return passives;
}

Match *match_new(const Game *game, const MatchPlan *plan) {
    const Content *content = game->content;
    const Entrant entrants[SIDE_COUNT] = {
        {.passives = seat_passives(&content->adventure, &plan->seats[SIDE_A])},
        {.passives = seat_passives(&content->adventure, &plan->seats[SIDE_B])}};
    Match *match = g_new(Match, 1);
    *match = (Match){*plan, &content->duel, &content->brain, json_incref(content->duel_source),
                     .turns = g_array_new(FALSE, FALSE, sizeof(Played))};
    match->start = match->now = duel_new(match->rules, plan->mode, entrants);
    return match;
}

Match *match_copy(const Match *match) {
    Match *copy = g_new(Match, 1);
    *copy = (Match){match->plan,
                    match->rules,
                    match->brain,
                    json_incref(match->rules_source),
                    match->own_rules ? g_rc_box_acquire(match->own_rules) : NULL,
                    match->start,
                    match->now,
                    g_array_copy(match->turns)};
    return copy;
}

Match *match_rewound(const Match *match, int turns, Side player) {
    Match *copy = match_copy(match);
    g_array_set_size(copy->turns, player == SIDE_A ? (unsigned)turns : 0);
    copy->now = *match_state(match, match_length(copy));
    // Only friends sit at side b, and they start level, so swapping the choices mirrors the match.
    for (int i = match_length(copy); i < turns; i++) {
        const SideReport *deeds = match_turn(match, i)->turn.of;
        Played played =
            match_resolve(copy, (const Action[]){deeds[SIDE_B].chosen, deeds[SIDE_A].chosen});
        match_append(copy, &played);
    }
    return copy;
}

void match_free(Match *match) {
    for_each_side(side)
        g_free(match->minds[side]);
    g_array_unref(match->turns);
    g_clear_pointer(&match->own_rules, g_rc_box_release);
    json_decref(match->rules_source);
    g_free(match);
}

Episode match_episode(const Match *match, int index, Side side) {
    const Played *played = match_turn(match, index);
    return episode_of(match->rules, match_state(match, index), &played->turn, &played->after, side);
}

Played match_resolve(const Match *match, const Action actions[SIDE_COUNT]) {
    Played played = {.after = match->now};
    duel_advance(match->rules, &played.after, actions, &played.turn);
    return played;
}

void match_append(Match *match, const Played *played) {
    g_array_append_vals(match->turns, played, 1);
    match->now = played->after;
}

static Mind *wake_mind(Match *match, Side side) {
    if (!match->minds[side]) {
        match->minds[side] = g_new(Mind, 1);
        mind_start(match->minds[side]);
    }
    return match->minds[side];
}

Mind *match_mind(Match *match, Side side) {
    Mind *mind = wake_mind(match, side);
    for (int *seen = &match->observed[side]; *seen < match_length(match); ++*seen)
        bot_observe(mind, match->brain, match_state(match, *seen), &match_turn(match, *seen)->turn,
                    side);
    return mind;
}

void match_recall(Match *match, const Match *earlier) {
    Mind *mind = wake_mind(match, SIDE_B);
    for (int i = 0; i < match_length(earlier); i++) {
        Episode episode = match_episode(earlier, i, SIDE_B);
        reader_observe(&mind->reader, earlier->brain, &episode.before, NULL,
                       episode.turn.of[SIDE_A].action.move);
    }
}

Action match_bot_action(Match *match, BotKind bot, Side side, Rng *rng) {
    return bot_choose(bot, bot_learns(bot) ? match_mind(match, side) : NULL, match->brain,
                      &match->now, side, rng);
}

char *match_opponent_key(const MatchPlan *plan) {
    const Seat *seat = &plan->seats[SIDE_B];
    if (*plan->rival)
        return g_strconcat("rival.", plan->rival, NULL);
    if (!seat->is_bot)
        return g_strdup(seat->is_program ? "bot.program" : "bot.friend");
    return g_strconcat("bot.", plan->secret ? "secret" : BOT_NAMES.all[seat->bot], NULL);
}
