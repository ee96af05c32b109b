#include "fuzz/targets.h"

#include "content/state_json.h"
#include "front/server/routes.h"
#include "front/server/visits.h"
#include "front/tui/frame.h"
#include "game/record.h"
#include "game/roster.h"
#include "screen/session.h"
#include "screen/views/figures.h"
#include "screen/ways_in.h"
#include "support/fixture.h"
#include "support/invariants.h"
#include "support/scratch.h"
#include "text/reply.h"
#include "workshop/engine.h"
#include "workshop/report.h"

static GStrv lines_of(const char *text, size_t length) {
    g_autofree char *ended = g_strndup(text, length);
    return g_strsplit(ended, "\n", -1);
}

static void show(Session *session) {
    g_autoptr(Screen) screen = session_screen(session);
    g_autoptr(GString) typed = g_string_new("");
    Frame frame = frame_draw(canvas_new(80, 24, true), screen, session_content(session),
                             &(Controls){.typed = typed});
    frame_clear(&frame);
}

static Lobby open_lobby(const Game *played) {
    g_autofree char *home = g_dir_make_tmp("feint-XXXXXX", NULL);
    Lobby lobby = lobby_open(played, store_open(home, NULL), &REAL_WORLD);
    lobby.online = true;
    return lobby;
}

static void close_lobby(Lobby *lobby) {
    g_autofree char *home = g_path_get_dirname(store_path(lobby->store));
    lobby_clear(lobby);
    store_close(lobby->store);
    remove_folder(home);
}

// Opens a match for review, if there is one, and then types each input and looks at the screen.
// Returns whether all that went without a fault.
static bool type_in(Lobby *lobby, Match *match, const char *const *inputs) {
    g_autoptr(Session) session = session_new(lobby, "visitor", LANGUAGE_KO, true, NULL);
    if (match)
        session_review(session, match, SIDE_A, true);
    for (; *inputs; inputs++) {
        show(session);
        session_input(session, *inputs);
    }
    show(session);
    g_autoptr(GError) fault = session_take_fault(session);
    return !fault;
}

static void visit(const Game *played, Match *match, const char *const *inputs) {
    Lobby lobby = open_lobby(played);
    g_assert(type_in(&lobby, match, inputs));
    close_lobby(&lobby);
}

static void fuzz_sentence(const char *text, size_t length) {
    g_autofree char *sentence = g_strndup(text, length);
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Duel duel = duel_new(rules(), mode, NULL);
        View view = view_of(&duel, SIDE_A);
        Reading reading = parser_read(game_parser(game()), rules(), &view, sentence, NULL);
        g_autoptr(Voice) voice = game_voice(game(), (Language)(length % LANGUAGE_COUNT));
        g_assert(g_utf8_validate(reply_to(voice, rules(), &view, &reading), -1, NULL));
    }
}

static json_t *state_of(const Engine *engine) {
    return engine->match ? state_to_json(&engine->match->now, engine->match->rules) : json_null();
}

static void fuzz_engine(const char *text, size_t length) {
    Engine engine = {game()};
    g_auto(GStrv) lines = lines_of(text, length);
    for (char **line = lines; *line; line++) {
        g_autoptr(json_t) before = state_of(&engine);
        g_autoptr(json_t) reply = engine_answer(&engine, *line, strlen(*line));
        g_autoptr(json_t) after = state_of(&engine);
        g_assert(json_is_true(json_object_get(reply, "ok")) || json_equal(before, after));
    }
    engine_clear(&engine);
}

// One that thinks is slow, so it takes only the first turns.
static Bot any_bot(const Match *match, Rng *rng) {
    Bot bot = bot_of_level(match_length(match) < 2 ? LEVEL_EASY : LEVEL_RANDOM);
    if (bot_learns(bot))
        g_strlcpy(bot.style, match->brain->styles[rng_below(rng, match->brain->style_count)].id,
                  ID_SIZE);
    return bot;
}

// A match under any rules keeps the invariants, and its replay opens.
static Match *play_checked(const Game *modded, Mode mode, uint64_t seed) {
    const Origins *origins = modded->content->adventure.origins;
    Rng rng = rng_stream(seed, 0);
    MatchPlan plan = {mode};
    const DuelRules *duel_rules = &modded->content->duel;
    g_strlcpy(plan.seats[SIDE_A].champion, champion_id(duel_rules, duel_rules->kit_count - 1),
              ID_SIZE);
    g_strlcpy(plan.seats[SIDE_B].champion,
              champion_id(duel_rules, rng_below(&rng, duel_rules->kit_count)), ID_SIZE);
    for_each_side(side)
        for (OriginKind kind = 0; kind < ORIGIN_KINDS; kind++)
            g_strlcpy(plan.seats[side].origin[kind],
                      origins[kind].all[rng_below(&rng, origins[kind].count)].id, ID_SIZE);
    g_autoptr(Match) match = match_new(modded, &plan);
    while (!duel_is_over(&match->now)) {
        Action actions[SIDE_COUNT];
        for_each_side(side) {
            actions[side] = match_bot_action(match, any_bot(match, &rng), side, &rng);
            g_assert(duel_check(match->rules, &match->now, side, &actions[side]).kind ==
                     REFUSAL_NONE);
        }
        Played played = match_resolve(match, actions);
        g_assert_cmpstr(invariants_broken(match->rules, &match->now, &played.after), ==, NULL);
        match_append(match, &played);
    }
    g_autoptr(json_t) replay = record_of(match);
    GError *error = NULL;
    match_free(record_read(modded, "replay", replay, &error));
    g_assert_no_error(error);
    return g_steal_pointer(&match);
}

// A hero under any rules can be played on, saved and loaded.
static void adventure_checked(const Game *in_force, KeptHero *kept) {
    kept_hero_catch_up(kept, kept->saved.clock + (int64_t)3600 * TICKS_PER_SECOND, 0);
    g_autoptr(json_t) json = kept_hero_to_json(kept);
    GError *error = NULL;
    kept_hero_read(in_force, "hero", json, kept, &error);
    g_assert_no_error(error);
}

static void write_rule_files(const char *folder, json_t *files) {
    const char *name;
    json_t *json;
    json_object_foreach(files, name, json) {
        g_autofree char *text = json_to_text(json);
        if (g_regex_match_simple("^([a-z]+/){0,2}[a-z_-]+\\.json$", name, 0, 0))
            folder_write(folder, name, text, strlen(text), NULL);
    }
}

// The input is an object of rule files by name.
static void fuzz_rules(const char *text, size_t length) {
    g_autoptr(json_t) files = json_from_text("rules", text, length, NULL);
    g_autofree char *folder = g_dir_make_tmp("feint-XXXXXX", NULL);
    write_rule_files(folder, files);
    g_autoptr(Game) modded = game_load(folder, NULL);
    remove_folder(folder);
    if (!modded)
        return;
    const AdventureRules *adventure = &modded->content->adventure;
    SavedHero saved = {"Ada", .hero = roster_roll(adventure, (const int[ORIGIN_KINDS]){0}, length)};
    g_auto(KeptHero) kept = kept_hero_new(modded, &saved, NULL);
    adventure_checked(modded, &kept);
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        match_free(play_checked(modded, mode, length));
    visit(modded, NULL, (const char *[]){"/rules",    "/ladder", "/duel intent hard",
                                         "1",         "/hint",   "/duel tactics",
                                         "1",         "2",       "/read",
                                         "/gauntlet", "1",       "1",
                                         "1",         "1",       "/create",
                                         "1",         "1",       "1",
                                         "Ada",       NULL});
}

static void fuzz_replay(const char *text, size_t length) {
    g_autoptr(json_t) json = json_from_text("replay", text, length, NULL);
    Match *match = json ? record_read(game(), "replay", json, NULL) : NULL;
    if (match)
        visit(game(), match, (const char *[]){"1", "/next", "/retry", "1", "1", "/hint", NULL});
}

static void fuzz_hero(const char *text, size_t length) {
    g_autoptr(json_t) json = json_from_text("hero", text, length, NULL);
    g_auto(KeptHero) kept = {0};
    if (!json || !kept_hero_read(game(), "hero", json, &kept, NULL))
        return;
    json_put(json, "clock", json_integer(roster_now(&(Roster){.world = &REAL_WORLD})));
    g_autofree char *fresh = json_to_text(json);
    g_autofree char *import = g_strconcat("/import ", fresh, NULL);
    visit(game(), NULL, (const char *[]){import, "/heroes", "1", NULL});
    adventure_checked(game(), &kept);
}

// Each line is one input: addresses, a ghost's link and a puzzle's seed all come this way.
static void fuzz_session(const char *text, size_t length) {
    g_auto(GStrv) lines = lines_of(text, length);
    visit(game(), NULL, (const char *const *)lines);
}

// The lines stand in for what is stored of a run, of a match and of a phrasebook. They may be
// refused as damaged.
static void fuzz_store(const char *text, size_t length) {
    static const char *const UPDATES[] = {"UPDATE runs SET body = ?",
                                          "UPDATE matches SET state = ?",
                                          "REPLACE INTO settings VALUES ('visitor', 'phrases', ?)"};
    g_auto(GStrv) lines = lines_of(text, length);
    Lobby lobby = open_lobby(game());
    g_assert(type_in(&lobby, NULL, (const char *[]){"/venture 1 new", "/duel intent easy", NULL}));
    for (size_t i = 0; i < G_N_ELEMENTS(UPDATES) && lines[i]; i++)
        store_run(lobby.store, UPDATES[i], json_pack("[s]", lines[i]), NULL);
    type_in(&lobby, NULL,
            (const char *[]){"/history", "2", "poke, and then pet the dog", "/resign yes", "/run 1",
                             "1", "1", "1", "/resign yes", "/run 1", NULL});
    close_lobby(&lobby);
}

static void fuzz_report(const char *text, size_t length) {
    g_autofree char *folder = g_dir_make_tmp("feint-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "report.json", NULL);
    g_auto(GStrv) lines = lines_of(text, length);
    g_auto(Report) report = {0};
    for (char **line = lines; *line; line++) {
        if (!g_file_set_contents(path, *line, -1, NULL) || !report_add_file(&report, path, NULL))
            break;
        g_autoptr(json_t) merged = report_to_json(&report);
        g_autoptr(Screen) screen = screen_new(game_voice(game(), LANGUAGE_EN));
        figures_show_report(screen, merged);
    }
    remove_folder(folder);
}

// Keeps what a page would: the latest stamp of each of two streams, and a match's link.
static void receive(GArray *outbox, json_t *page) {
    g_autoptr(GRegex) link = g_regex_new("/open ([0-9a-f]{24})", 0, 0, NULL);
    for (unsigned i = 0; i < outbox->len; i++) {
        const Outgoing *outgoing = &g_array_index(outbox, Outgoing, i);
        g_autofree char *text = outgoing->text;
        g_autoptr(json_t) event = text ? json_loads(text, 0, NULL) : NULL;
        g_autoptr(GMatchInfo) found = NULL;
        g_assert(!text || event);
        if (json_is_string(json_object_get(event, "stamp")))
            json_object_set(page, outgoing->stream == 1 ? "1" : "2",
                            json_object_get(event, "stamp"));
        if (text && g_regex_match(link, text, 0, &found)) {
            g_autofree char *address = g_match_info_fetch(found, 0);
            json_put(page, "open", json_string(address));
        }
    }
    g_array_set_size(outbox, 0);
}

// The stamps and links that a fuzzer could never guess are filled in for it.
static void post(Visits *visits, const json_t *page, IncomingKind kind, const char *body) {
    g_autoptr(Incoming) incoming = incoming_new(kind);
    if (!routes_read_command(body, strlen(body), incoming))
        return;
    g_strlcpy(incoming->browser, incoming->tab, PLAYER_SIZE);
    g_free(incoming->stamp);
    incoming->stamp = g_strdup(row_text(page, incoming->tab) ? row_text(page, incoming->tab) : "");
    if (g_str_equal(incoming->text, "/open") && row_text(page, "open")) {
        g_free(incoming->text);
        incoming->text = g_strdup(row_text(page, "open"));
    }
    visits_take(visits, g_steal_pointer(&incoming));
}

static void open_stream(Visits *visits, const char *tab, Language language) {
    Incoming *incoming = incoming_new(INCOMING_STREAM_OPENED);
    g_strlcpy(incoming->browser, tab, PLAYER_SIZE);
    g_strlcpy(incoming->tab, tab, TAB_SIZE);
    incoming->stream = *tab - '0';
    incoming->language = language;
    visits_take(visits, incoming);
}

// Each line is the body of a POST, from the player with tab "1" or the one with tab "2".
static void fuzz_server(const char *text, size_t length) {
    g_autofree char *home = g_dir_make_tmp("feint-XXXXXX", NULL);
    g_autoptr(GArray) outbox = g_array_new(FALSE, FALSE, sizeof(Outgoing));
    g_autoptr(json_t) page = json_object();
    g_auto(GStrv) lines = lines_of(text, length);
    Store *store = store_open(home, NULL);
    Visits *visits = visits_new(lobby_open(game(), store, &REAL_WORLD), outbox, NULL, NULL);
    open_stream(visits, "1", LANGUAGE_EN);
    open_stream(visits, "2", LANGUAGE_KO);
    for (char **line = lines; *line; line++) {
        visits_pass_time(visits);
        visits_publish(visits);
        receive(outbox, page);
        post(visits, page, INCOMING_PREVIEW, *line);
        post(visits, page, INCOMING_INPUT, *line);
    }
    visits_free(visits);
    receive(outbox, page);
    store_close(store);
    remove_folder(home);
}

const Target TARGETS[TARGET_COUNT] = {
    {"sentence", fuzz_sentence}, {"engine", fuzz_engine}, {"rules", fuzz_rules},
    {"replay", fuzz_replay},     {"hero", fuzz_hero},     {"report", fuzz_report},
    {"session", fuzz_session},   {"server", fuzz_server}, {"store", fuzz_store},
};
