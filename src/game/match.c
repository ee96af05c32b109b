#include "game/match.h"

#include "ai/ghost.h"
#include "content/adventure_data.h"
#include "content/duel_data.h"
#include "content/rules_upgrade.h"

const Names FORFEIT_NAMES = ENUM_NAMES(FORFEIT_COUNT, [FORFEIT_UNEXPLAINED] = "forfeit",
                                       [FORFEIT_RESIGNED] = "resigned", [FORFEIT_CLOCK] = "clock");

static Passives seat_passives(const AdventureRules *rules, const Seat *seat) {
    Passives passives = {0};
    for (OriginKind kind = 0; kind < ORIGIN_KINDS; kind++) {
        int index = origin_find(rules, kind, seat->origin[kind]);
        if (index >= 0)
            passives = passives_add(passives, &rules->origins[kind].all[index].passives);
    }
    return passives;
}

static void seat_champions(Match *match, const AdventureRules *rules, const MatchPlan *plan) {
    Entrant entrants[SIDE_COUNT];
    for_each_side(side)
        entrants[side] =
            (Entrant){.kit = MAX(champion_find(match->rules, plan->seats[side].champion), 0),
                      .passives = seat_passives(rules, &plan->seats[side])};
    Duel start = duel_new(match->rules, plan->mode, entrants);
    match_start_from(match, &start);
}

Match *match_new(const Game *game, const MatchPlan *plan) {
    const Content *content = game->content;
    Match *match = g_new(Match, 1);
    *match = (Match){.plan = *plan,
                     .rules = &content->duel,
                     .brain = &content->brain,
                     .rules_source = json_incref(content->duel_source),
                     .turns = g_array_new(FALSE, FALSE, sizeof(Played))};
    seat_champions(match, &content->adventure, plan);
    return match;
}

void match_read_rules(Match *match, Node rules) {
    if (json_equal(rules.json, match->rules_source)) {
        node_accept(rules);
        return;
    }
    OwnRules *own = g_rc_box_new0(OwnRules);
    rules_complete(rules.json);
    duel_data_read(rules, &own->rules);
    if (!node_is_sound(rules)) {
        g_rc_box_release(own);
        return;
    }
    own->brain = *match->brain;
    own->brain.rules = &own->rules;
    json_decref(match->rules_source);
    match->rules_source = json_incref(rules.json);
    match->own_rules = own;
    match->rules = &own->rules;
    match->brain = &own->brain;
}

Match *match_new_under(const Game *game, const MatchPlan *plan, json_t *rules, GError **error) {
    g_autoptr(Match) match = match_new(game, plan);
    Node root = document_open("rules", rules);
    match_read_rules(match, root);
    seat_champions(match, &game->content->adventure, plan);
    return document_close(root, error) ? g_steal_pointer(&match) : NULL;
}

void match_start_from(Match *match, const Duel *start) {
    match->start = match->now = *start;
    for_each_side(side)
        g_strlcpy(match->plan.seats[side].champion,
                  champion_id(match->rules, start->champion[side].kit), ID_SIZE);
}

Match *match_copy(const Match *match) {
    Match *copy = g_new(Match, 1);
    *copy = (Match){.plan = match->plan,
                    .rules = match->rules,
                    .brain = match->brain,
                    .rules_source = json_incref(match->rules_source),
                    .own_rules = match->own_rules ? g_rc_box_acquire(match->own_rules) : NULL,
                    .start = match->start,
                    .now = match->now,
                    .forfeit = match->forfeit,
                    .turns = g_array_copy(match->turns)};
    return copy;
}

Match *match_rewound(const Match *match, int turns, Side player) {
    Match *copy = match_copy(match);
    MatchPlan *plan = &copy->plan;
    Seat *opponent = &plan->seats[other_side(player)];
    g_array_set_size(copy->turns, (unsigned)turns);
    copy->now = *match_state(match, turns);
    plan->secret = plan->remembers = plan->onlooker = false;
    *plan->rival = '\0';
    g_strlcpy(plan->stake, RETRY_STAKE, STAKE_SIZE);
    for_each_side(side)
        *plan->seats[side].title = *plan->seats[side].name = *plan->seats[side].hero = '\0';
    if (opponent->controller != CONTROLLER_BOT || g_str_equal(opponent->bot.style, GHOST_ID))
        opponent->bot = bot_of_level(LEVEL_HARD);
    opponent->controller = CONTROLLER_BOT;
    plan->seats[player].controller = CONTROLLER_PERSON;
    return copy;
}

static void show_to_onlookers(Duel *duel, Turn *turn, bool everything) {
    for_each_side(side) {
        if (everything) {
            duel->champion[side].unseen = turn->of[side].secret = false;
        } else {
            *duel = view_of(duel, side).known;
            *turn = turn_seen_by(turn, side);
        }
    }
}

Match *match_for_onlookers(const Match *match) {
    Match *copy = match_copy(match);
    bool over = duel_is_over(&match->now);
    copy->plan.onlooker = true;
    show_to_onlookers(&copy->now, &(Turn){0}, over);
    for (int i = 0; i < match_length(copy); i++) {
        Played *played = &g_array_index(copy->turns, Played, i);
        show_to_onlookers(&played->after, &played->turn, over);
    }
    return copy;
}

void match_free(Match *match) {
    for_each_side(side)
        g_free(match->minds[side]);
    g_clear_pointer(&match->recalled, g_ptr_array_unref);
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

void match_forfeit(Match *match, Side winner, Forfeit why) {
    duel_forfeit(&match->now, winner);
    match->forfeit = why;
}

const char *match_ending_name(const Match *match) {
    const Champion *champions = match->now.champion;
    if (match->now.ending == END_KILL && champions[SIDE_A].hp == 0 && champions[SIDE_B].hp == 0)
        return "both_fell";
    return match->now.ending == END_FORFEIT ? FORFEIT_NAMES.all[match->forfeit]
                                            : ENDING_NAMES.all[match->now.ending];
}

static void go_over(Mind *mind, const Match *earlier) {
    Side bot = other_side(match_person(&earlier->plan));
    for (int i = 0; i < match_length(earlier); i++)
        bot_observe(mind, earlier->brain, match_state(earlier, i), &match_turn(earlier, i)->turn,
                    bot);
    mind_next_match(mind);
}

static Mind *wake_mind(Match *match, Side side) {
    if (match->minds[side])
        return match->minds[side];
    Mind *mind = match->minds[side] = g_new0(Mind, 1);
    mind_start(mind);
    for (unsigned i = 0;
         match->recalled && side != match_person(&match->plan) && i < match->recalled->len; i++)
        go_over(mind, g_ptr_array_index(match->recalled, i));
    return mind;
}

Mind *match_mind(Match *match, Side side) {
    Mind *mind = wake_mind(match, side);
    for (int *seen = &match->observed[side]; *seen < match_length(match); ++*seen)
        bot_observe(mind, match->brain, match_state(match, *seen), &match_turn(match, *seen)->turn,
                    side);
    return mind;
}

typedef struct {
    Mind mind;
    int observed;
} KeptMind;

// A mind is kept as its bytes, which mean something only to the version that wrote them.
static char *seal_of(const void *bytes, size_t size) {
    return g_compute_hmac_for_data(G_CHECKSUM_MD5, (const guchar *)FEINT_VERSION,
                                   strlen(FEINT_VERSION), bytes, size);
}

char *match_mind_to_text(const Match *match, Side side) {
    if (!match->minds[side])
        return NULL;
    g_autofree KeptMind *kept = g_new0(KeptMind, 1);
    kept->mind = *match->minds[side];
    kept->observed = match->observed[side];
    g_autofree char *seal = seal_of(kept, sizeof *kept);
    g_autofree char *body = g_base64_encode((const guchar *)kept, sizeof *kept);
    return g_strconcat(seal, " ", body, NULL);
}

void match_mind_from_text(Match *match, Side side, const char *text) {
    const char *body = text ? strchr(text, ' ') : NULL;
    size_t size = 0;
    g_autofree KeptMind *kept = body ? (KeptMind *)g_base64_decode(body + 1, &size) : NULL;
    g_autofree char *seal = size == sizeof *kept ? seal_of(kept, size) : NULL;
    if (seal && g_str_has_prefix(text, seal) && kept->observed <= match_length(match)) {
        *wake_mind(match, side) = kept->mind;
        match->observed[side] = kept->observed;
    }
}

void match_recall(Match *match, Match *earlier) {
    if (!match->recalled)
        match->recalled = g_ptr_array_new_with_free_func((GDestroyNotify)match_free);
    g_ptr_array_add(match->recalled, earlier);
}

Action match_bot_action(Match *match, Bot bot, Side side, Rng *rng) {
    Brain haunted;
    return bot_choose(bot, bot_learns(bot) ? match_mind(match, side) : NULL,
                      ghost_brain(match->brain, match->plan.stake, &haunted), &match->now, side,
                      rng);
}

Action match_bot_choice(Match *match, Side side) {
    Rng rng = rng_stream(match->plan.seed, (uint64_t)match_length(match) + 1);
    return match_bot_action(match, match->plan.seats[side].bot, side, &rng);
}

char *match_seat_key(const MatchPlan *plan, Side side) {
    const Seat *seat = &plan->seats[side];
    if (*seat->title)
        return g_strdup(seat->title);
    if (seat->controller != CONTROLLER_BOT)
        return g_strdup(seat->controller == CONTROLLER_PROGRAM ? "bot.program" : "bot.friend");
    if (*plan->rival)
        return g_strconcat("rival.", plan->rival, NULL);
    return g_strconcat("bot.", plan->secret ? "secret" : bot_name(seat->bot).text, NULL);
}
