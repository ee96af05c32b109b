#include "game/record.h"

#include "content/action_json.h"
#include "content/format.h"
#include "content/rules_upgrade.h"
#include "content/state_json.h"
#include "content/turn_json.h"

const Names RESULT_NAMES =
    ENUM_NAMES(NOBODY + 1, [SIDE_A] = "a", [SIDE_B] = "b", [NOBODY] = "draw");

static void upgrade_1(json_t *replay) { rules_upgrade_carried_1(json_object_get(replay, "rules")); }

static const Format REPLAY_FORMAT = {.name = "feint-replay", .version = 2, .from[1] = upgrade_1};

static json_t *seat_to_json(const Seat *seat) {
    BotName name = bot_name(seat->bot);
    const char *bot = seat->controller == CONTROLLER_BOT       ? name.text
                      : seat->controller == CONTROLLER_PROGRAM ? "program"
                                                               : NULL;
    return json_pack("{ss* ss* ss* ss* ss*}", "bot", bot, "title", unless_empty(seat->title),
                     "hero", unless_empty(seat->hero), "race",
                     unless_empty(seat->origin[ORIGIN_RACE]), "class",
                     unless_empty(seat->origin[ORIGIN_CLASS]));
}

json_t *record_header(const Match *match) {
    const MatchPlan *plan = &match->plan;
    json_t *json = format_header(&REPLAY_FORMAT);
    json_object_update_new(
        json, json_pack("{ss sI so so sb ss* sO so}", "mode", MODE_NAMES.all[plan->mode], "seed",
                        (json_int_t)plan->seed, "a", seat_to_json(&plan->seats[SIDE_A]), "b",
                        seat_to_json(&plan->seats[SIDE_B]), "secret", plan->secret, "rival",
                        unless_empty(plan->rival), "rules", match->rules_source, "start",
                        state_to_brief_json(&match->start, match->rules)));
    return json;
}

json_t *record_turn(const Match *match, const Played *played) {
    json_t *json = turn_to_json(&played->turn, match->plan.mode, match->rules);
    json_put(json, "state", state_to_brief_json(&played->after, match->rules));
    return json;
}

const char *record_result(const Duel *duel) {
    return duel_is_over(duel) ? RESULT_NAMES.all[duel->winner] : NULL;
}

json_t *record_of(const Match *match) {
    json_t *json = record_header(match);
    json_t *turns = json_array();
    for (int i = 0; i < match_length(match); i++)
        json_array_append_new(turns, record_turn(match, match_turn(match, i)));
    json_put(json, "turns", turns);
    record_put_forfeit(json, match);
    return json;
}

void record_put_forfeit(json_t *object, const Match *match) {
    if (match->now.ending != END_FORFEIT)
        return;
    json_put(object, "winner_by_forfeit", json_string(record_result(&match->now)));
    if (match->forfeit != FORFEIT_UNEXPLAINED)
        json_put(object, "forfeit", json_string(FORFEIT_NAMES.all[match->forfeit]));
}

void record_read_forfeit(Node object, Match *match) {
    Node winner = node_get(object, "winner_by_forfeit");
    Node why = node_get(object, "forfeit");
    if (node_is_set(winner))
        match_forfeit(match, (Side)node_name(winner, &RESULT_NAMES),
                      node_is_set(why) ? (Forfeit)node_name(why, &FORFEIT_NAMES)
                                       : FORFEIT_UNEXPLAINED);
}

static void read_optional_id(Node node, Id id) {
    if (node_is_set(node))
        node_id(node, id);
}

static Seat read_seat(Node node) {
    Node bot = node_get(node, "bot");
    Node hero = node_get(node, "hero");
    Node title = node_get(node, "title");
    Seat seat = {.controller = !node_is_set(bot) ? CONTROLLER_PERSON
                               : g_strcmp0(json_string_value(bot.json), "program") == 0
                                   ? CONTROLLER_PROGRAM
                                   : CONTROLLER_BOT};
    if (seat.controller == CONTROLLER_BOT)
        seat.bot = bot_read(bot, NULL);
    if (node_is_set(title)) {
        g_strlcpy(seat.title, node_string(title), TITLE_SIZE);
        g_strcanon(seat.title, G_CSET_a_2_z G_CSET_DIGITS "._", '_');
    }
    if (node_is_set(hero) && !hero_name_clean(node_string(hero), seat.hero))
        node_fault(hero, "is not a hero's name");
    for (OriginKind kind = 0; kind < ORIGIN_KINDS; kind++)
        read_optional_id(node_get(node, ORIGIN_NAMES.all[kind]), seat.origin[kind]);
    return seat;
}

static MatchPlan read_plan(Node root) {
    MatchPlan plan = {.mode = (Mode)node_name(node_get(root, "mode"), &MODE_NAMES),
                      .seed = (uint64_t)node_int64(node_get(root, "seed"), 0, MAX_SEED),
                      .seats = {read_seat(node_get(root, "a")), read_seat(node_get(root, "b"))},
                      .secret = node_bool(node_get(root, "secret"))};
    read_optional_id(node_get(root, "rival"), plan.rival);
    return plan;
}

static Duel read_state(Node node, const Match *match) {
    Duel duel = state_read(node, match->rules);
    if (duel.mode != match->plan.mode)
        node_fault(node, "must be of a match in %s mode", MODE_NAMES.all[match->plan.mode]);
    if (!duel_is_over(&duel) && duel.turn >= match->rules->pace[duel.mode].turn_limit)
        node_fault(node, "goes on past the turn limit");
    return duel;
}

static void check_legal(Node node, const Match *match, Side side, const Action *action) {
    if (!node_is_sound(node))
        return;
    Refusal refusal = duel_check(match->rules, &match->now, side, action);
    if (refusal.kind != REFUSAL_NONE)
        node_fault(node, "is not legal there (%s)", REFUSAL_NAMES.all[refusal.kind]);
}

Action record_read_choice(Node node, const Match *match, Side side) {
    Action action = action_read(node, match->plan.mode, match->rules);
    check_legal(node, match, side, &action);
    return action;
}

static void read_turn(Node node, Match *match) {
    Played played = {.turn = turn_read(node, match->plan.mode, match->rules),
                     .after = read_state(node_get(node, "state"), match)};
    if (played.after.turn != match->now.turn + 1)
        node_fault(node_get(node, "state"), "must be turn %d", match->now.turn + 1);
    for_each_side(side)
        check_legal(node_get(node_get(node, "actions"), SIDE_NAMES.all[side]), match, side,
                    &played.turn.of[side].chosen);
    match_append(match, &played);
}

Match *record_read(const Game *game, const char *source, json_t *json, GError **error) {
    Node root = format_open(&REPLAY_FORMAT, source, json);
    MatchPlan plan = read_plan(root);
    g_autoptr(Match) match = match_new(game, &plan);
    match_read_rules(match, node_get(root, "rules"));
    Duel start = read_state(node_get(root, "start"), match);
    match_start_from(match, &start);
    Node turns = node_get(root, "turns");
    for (int i = 0, count = node_count(turns, 0, MAX_TURN_LIMIT); i < count; i++)
        read_turn(node_item(turns, i), match);
    record_read_forfeit(root, match);
    return document_close(root, error) ? g_steal_pointer(&match) : NULL;
}

Match *record_read_file(const Game *game, const char *path, GError **error) {
    g_autoptr(json_t) json = json_from_file(path, error);
    return json ? record_read(game, path, json, error) : NULL;
}
