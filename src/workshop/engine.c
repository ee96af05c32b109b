#include "workshop/engine.h"

#include "content/adventure_data.h"
#include "content/adventure_names.h"
#include "content/state_json.h"
#include "content/turn_json.h"
#include "game/world.h"
#include "text/describe.h"
#include "text/fault.h"
#include "text/reply.h"

typedef enum {
    OP_NEW,
    OP_LEGAL,
    OP_TURN,
    OP_UNDO,
    OP_VIEW,
    OP_BOT,
    OP_ANALYSE,
    OP_PARSE,
    OP_COUNT
} Op;

static const Names OP_NAMES = ENUM_NAMES(
    OP_COUNT, [OP_NEW] = "new", [OP_LEGAL] = "legal", [OP_TURN] = "turn", [OP_UNDO] = "undo",
    [OP_VIEW] = "view", [OP_BOT] = "bot", [OP_ANALYSE] = "analyse", [OP_PARSE] = "parse");

// A request is read whole before any of it is carried out.
typedef struct {
    Op op;
    Side side;
    Bot bot;
    bool wants_mix;
    const char *text;
    Action actions[SIDE_COUNT];
    Match *fresh;
} Request;

// The bots' minds as they were before a turn.
typedef struct {
    Mind *minds[SIDE_COUNT];
    int observed[SIDE_COUNT];
} Memory;

static void memory_clear(void *data) {
    Memory *memory = data;
    for_each_side(side)
        g_free(memory->minds[side]);
}

void engine_clear(Engine *engine) {
    g_clear_pointer(&engine->match, match_free);
    g_clear_pointer(&engine->memories, g_array_unref);
}

static json_t *refuse(const char *code, const char *message) {
    g_autofree char *valid = g_utf8_make_valid(message, -1);
    return json_pack("{sb s{ss ss}}", "ok", false, "error", "code", code, "message", valid);
}

json_t *engine_view(const DuelRules *rules, const View *view, const Turn *last_seen) {
    json_t *json = state_to_json(&view->known, rules);
    json_put(json, "side", json_string(SIDE_NAMES.all[view->side]));
    if (mode_json(view->known.mode)->write_foresight)
        mode_json(view->known.mode)->write_foresight(json, rules, view);
    json_object_update_new(json, last_seen ? turn_to_json(last_seen, (Mode)view->known.mode, rules)
                                           : json_pack("{s[]}", "events"));
    return json;
}

json_t *engine_action(const DuelRules *rules, const Duel *duel, Side side, Action action) {
    action = duel_spelled_out(rules, duel, side, action);
    return action_to_json(&action, (Mode)duel->mode, rules);
}

json_t *engine_request_for(const DuelRules *rules, const Duel *duel) {
    static const char *const NOT_SET_UP[] = {"mode", "over", "winner", "reason"};
    json_t *setup = state_to_json(duel, rules);
    for (size_t i = 0; i < G_N_ELEMENTS(NOT_SET_UP); i++)
        json_object_del(setup, NOT_SET_UP[i]);
    return json_pack("{ss ss so}", "op", "new", "mode", MODE_NAMES.all[duel->mode], "setup", setup);
}

json_t *engine_legal(const DuelRules *rules, const Duel *duel, Side side) {
    json_t *actions = json_array();
    for (MoveSet moves = duel_legal(rules, duel, side); moves;)
        json_array_append_new(actions,
                              engine_action(rules, duel, side, action_of(moves_pop(&moves))));
    return actions;
}

static Match *read_new(const Game *game, Node root) {
    Node mode = node_get(root, "mode");
    Node seed = node_get(root, "seed");
    Node setup = node_get(root, "setup");
    MatchPlan plan = {node_is_set(mode) ? (Mode)node_name(mode, &MODE_NAMES) : MODE_INTENT,
                      node_is_set(seed) ? (uint64_t)node_int64(seed, 0, MAX_SEED)
                                        : world_seed(&REAL_WORLD)};
    for (Side side = 0; node_is_set(setup) && side < SIDE_COUNT; side++) {
        Node champion = node_get(setup, SIDE_NAMES.all[side]);
        for (OriginKind kind = 0; node_is_set(champion) && kind < ORIGIN_KINDS; kind++) {
            Node id = node_get(champion, ORIGIN_NAMES.all[kind]);
            if (node_is_set(id) && origin_read(id, &game->content->adventure, kind) >= 0)
                g_strlcpy(plan.seats[side].origin[kind], node_string(id), ID_SIZE);
        }
    }
    Match *match = match_new(game, &plan);
    if (node_is_set(setup))
        state_set_up(setup, match->rules, &match->start);
    match->now = match->start;
    return match;
}

static void read_arguments(const Engine *engine, Node root, Request *request) {
    if (request->op == OP_NEW) {
        request->fresh = read_new(engine->game, root);
    } else if (request->op == OP_TURN) {
        for_each_side(side)
            request->actions[side] = action_read(node_get(root, SIDE_NAMES.all[side]),
                                                 engine->match->plan.mode, engine->match->rules);
    } else if (request->op != OP_UNDO) {
        request->side = (Side)node_name(node_get(root, "side"), &SIDE_NAMES);
        if (request->op == OP_BOT)
            request->bot = bot_read(node_get(root, "bot"), &engine->game->content->brain);
        if (request->op == OP_BOT && node_is_set(node_get(root, "mix")))
            request->wants_mix = node_bool(node_get(root, "mix"));
        if (request->op == OP_PARSE)
            request->text = node_string(node_get(root, "text"));
    }
}

static json_t *show_state(const Match *match) {
    return json_pack("{sb so}", "ok", true, "state", state_to_json(&match->now, match->rules));
}

static json_t *start(Engine *engine, Match *match) {
    engine_clear(engine);
    engine->match = match;
    engine->memories = g_array_new(FALSE, FALSE, sizeof(Memory));
    g_array_set_clear_func(engine->memories, memory_clear);
    engine->rng = rng_stream(match->plan.seed, 0);
    return show_state(match);
}

static void remember_minds(Engine *engine) {
    Memory memory;
    for_each_side(side) {
        memory.minds[side] = g_memdup2(engine->match->minds[side], sizeof(Mind));
        memory.observed[side] = engine->match->observed[side];
    }
    g_array_append_val(engine->memories, memory);
}

static json_t *undo(Engine *engine, Voice *voice) {
    Match *match = engine->match;
    if (match_length(match) == 0)
        return refuse("no_turn", fault_said(voice, "there is no turn to undo"));
    unsigned turns = match->turns->len - 1;
    Memory *memory = &g_array_index(engine->memories, Memory, turns);
    for_each_side(side) {
        g_free(match->minds[side]);
        match->minds[side] = g_steal_pointer(&memory->minds[side]);
        match->observed[side] = memory->observed[side];
    }
    g_array_set_size(engine->memories, turns);
    g_array_set_size(match->turns, turns);
    match->now = *match_state(match, (int)turns);
    return show_state(match);
}

static json_t *play_turn(Engine *engine, Voice *voice, const Action actions[SIDE_COUNT]) {
    Match *match = engine->match;
    for_each_side(side) {
        Refusal refusal = duel_check(match->rules, &match->now, side, &actions[side]);
        if (refusal.kind == REFUSAL_NONE)
            continue;
        View view = view_of(&match->now, side);
        json_t *reply =
            refuse("illegal_action",
                   format(voice, "%s: %s: %s", SIDE_NAMES.all[side],
                          describe_action(voice, match->rules, view_self(&view), &actions[side]),
                          describe_refusal(voice, match->rules, &view, refusal)));
        json_object_update_new(json_object_get(reply, "error"),
                               json_pack("{ss ss}", "side", SIDE_NAMES.all[side], "reason",
                                         REFUSAL_NAMES.all[refusal.kind]));
        return reply;
    }
    remember_minds(engine);
    Played played = match_resolve(match, actions);
    match_append(match, &played);
    json_t *reply = show_state(match);
    json_object_update_new(reply, turn_to_json(&played.turn, match->plan.mode, match->rules));
    return reply;
}

static json_t *show_view(const Match *match, const View *view) {
    int turns = match_length(match);
    Turn seen =
        turns > 0 ? turn_seen_by(&match_turn(match, turns - 1)->turn, view->side) : (Turn){0};
    return json_pack("{sb so}", "ok", true, "view",
                     engine_view(match->rules, view, turns > 0 ? &seen : NULL));
}

static json_t *weighed(const Match *match, const View *view, Action action, float chance) {
    return json_pack("{so sf}", "action",
                     engine_action(match->rules, &view->known, view->side, action), "chance",
                     chance);
}

static json_t *ask_bot(Engine *engine, const View *view, Bot bot, bool wants_mix) {
    Match *match = engine->match;
    const Style *style = bot_style(match->brain, bot);
    BotMix mix;
    bot_mix(bot, bot_learns(bot) ? match_mind(match, view->side) : NULL, match->brain, view, &mix);
    Action action = mix.actions[draw_weighted(&engine->rng, mix.chances, mix.count)];
    json_t *options = wants_mix ? json_array() : NULL;
    for (int i = 0; options && i < mix.count; i++)
        if (mix.chances[i] > 0)
            json_array_append_new(options, weighed(match, view, mix.actions[i], mix.chances[i]));
    return json_pack("{sb so ss* so*}", "ok", true, "action",
                     engine_action(match->rules, &view->known, view->side, action), "situation",
                     style ? SITUATION_NAMES.all[style_situation(match->brain, style, view)] : NULL,
                     "mix", options);
}

static double win_chance(float value) { return CLAMP((1 + (double)value) / 2, 0, 1); }

// By a mind of its own, so that it reads no habits and disturbs no bot.
static json_t *analyse(const Match *match, const View *view) {
    Mind mind;
    Thought thought;
    mind_start(&mind);
    mind_think(&mind, match->brain, view, LEVEL_MASTER, NULL, &thought);
    const Analysis *analysis = &thought.analysis;
    json_t *choices = json_array();
    for (int i = 0; i < analysis->matrix.rows; i++) {
        json_t *choice = weighed(match, view, analysis->own[i], analysis->equilibrium.row[i]);
        json_put(choice, "win", json_real(win_chance(analysis->row_worth[i])));
        json_array_append_new(choices, choice);
    }
    return json_pack("{sb sf so}", "ok", true, "win", win_chance(analysis->equilibrium.value),
                     "choices", choices);
}

static json_t *parse(const Engine *engine, Voice *voice, const View *view, const char *text) {
    const DuelRules *rules = engine->match->rules;
    Reading reading = parser_read(game_parser(engine->game), rules, view, text, NULL);
    const char *message = reply_to(voice, rules, view, &reading);
    if (reading.kind == READING_TOO_LONG)
        return refuse("too_long", message);
    json_t *candidates = json_array();
    for (int i = 0; i < reading.count; i++)
        json_array_append_new(
            candidates, action_to_json(&reading.candidates[i], (Mode)view->known.mode, rules));
    bool sure = reading.kind == READING_SURE;
    return json_pack("{sb sO? sb so ss ss*}", "ok", true, "action",
                     sure ? json_array_get(candidates, 0) : NULL, "legal",
                     sure && duel_check(rules, &view->known, view->side, reading.candidates).kind ==
                                 REFUSAL_NONE,
                     "candidates", candidates, "message", message, "ignored",
                     unless_empty(reading.ignored));
}

static json_t *carry_out(Engine *engine, const Request *request) {
    Match *match = engine->match;
    g_autoptr(Voice) voice = game_voice(engine->game, engine->language);
    View view = view_of(&match->now, request->side);
    if (duel_is_over(&match->now) &&
        (request->op == OP_TURN || request->op == OP_BOT || request->op == OP_ANALYSE))
        return refuse("match_over", word(voice, "refusal.over"));
    switch (request->op) {
    case OP_LEGAL:
        return json_pack("{sb so}", "ok", true, "actions",
                         engine_legal(match->rules, &view.known, view.side));
    case OP_TURN: return play_turn(engine, voice, request->actions);
    case OP_UNDO: return undo(engine, voice);
    case OP_ANALYSE: return analyse(match, &view);
    case OP_VIEW: return show_view(match, &view);
    case OP_BOT: return ask_bot(engine, &view, request->bot, request->wants_mix);
    default: return parse(engine, voice, &view, request->text);
    }
}

static json_t *refuse_fault(const Engine *engine, const char *code, const char *fault) {
    g_autoptr(Voice) voice = game_voice(engine->game, engine->language);
    return refuse(code, fault_said(voice, fault));
}

json_t *engine_answer(Engine *engine, const char *line, size_t length) {
    if (length > MAX_REQUEST_BYTES)
        return refuse_fault(engine, "too_long", "a request may have at most 64 KB");
    g_autoptr(GError) error = NULL;
    g_autoptr(json_t) json = json_from_text("request", line, length, &error);
    if (!json)
        return refuse_fault(engine, "bad_json", error->message);

    Node root = document_open("request", json);
    Request request = {(Op)node_name(node_get(root, "op"), &OP_NAMES)};
    if (request.op != OP_NEW && !engine->match) {
        document_close(root, NULL);
        return refuse_fault(engine, "no_match",
                            "there is no match yet; send {\"op\":\"new\"} first");
    }
    read_arguments(engine, root, &request);
    g_autoptr(Match) fresh = request.fresh;
    if (!document_close(root, &error))
        return refuse_fault(engine, "bad_request", error->message);
    return fresh ? start(engine, g_steal_pointer(&fresh)) : carry_out(engine, &request);
}
