#include "fuzz/targets.h"

#include "content/embedded.h"
#include "content/state_json.h"
#include "front/server/routes.h"
#include "front/server/visits.h"
#include "front/tui/frame.h"
#include "game/record.h"
#include "game/roster.h"
#include "support/fixture.h"
#include "support/invariants.h"
#include "text/reply.h"
#include "workshop/engine.h"

#include <ftw.h>
#include <stdio.h>

static GStrv lines_of(const char *text, size_t length) {
    g_autofree char *ended = g_strndup(text, length);
    return g_strsplit(ended, "\n", -1);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static void remove_folder(const char *folder) {
    g_assert(nftw(folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS) == 0);
}

static void show(Session *session) {
    g_autoptr(Screen) screen = session_screen(session);
    g_autoptr(GString) typed = g_string_new("");
    g_auto(Frame) frame = frame_draw(screen, &(Controls){.typed = typed}, 80, 24, true);
    g_assert(frame.hotspots->len > 0 || screen->choices->len == 0);
}

// Opens a match for review, if there is one, and then types each input and looks at the screen.
static void visit(const Game *played, Match *match, const char *const *inputs) {
    g_autofree char *home = g_dir_make_tmp("feint-XXXXXX", NULL);
    Store *store = store_open(home, NULL);
    g_auto(Lobby) lobby = lobby_new(played, store);
    lobby.online = true;
    Session *session = session_new(&lobby, "visitor", LANGUAGE_KO, true, NULL);
    if (match)
        session_review(session, match, SIDE_A, true);
    for (; *inputs; inputs++) {
        show(session);
        session_input(session, *inputs);
        g_autoptr(GError) fault = session_take_fault(session);
        g_assert_no_error(fault);
    }
    show(session);
    session_free(session);
    store_close(store);
    remove_folder(home);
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

// A match under any rules keeps the invariants, and its replay opens.
static Match *play_checked(const Game *modded, Mode mode, uint64_t seed) {
    const Origins *origins = modded->content->adventure.origins;
    Rng rng = rng_stream(seed, 0);
    MatchPlan plan = {mode};
    for_each_side(side)
        for (OriginKind kind = 0; kind < ORIGIN_KINDS; kind++)
            g_strlcpy(plan.seats[side].origin[kind],
                      origins[kind].all[rng_below(&rng, origins[kind].count)].id, ID_SIZE);
    g_autoptr(Match) match = match_new(modded, &plan);
    while (!duel_is_over(&match->now)) {
        Action actions[SIDE_COUNT];
        for_each_side(side) {
            actions[side] = match_bot_action(match, bot_of_level(rng_below(&rng, 2)), side, &rng);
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
static void adventure_checked(const AdventureRules *in_force, SavedHero *saved) {
    adventure_advance(in_force, &saved->hero, 3600 * TICKS_PER_SECOND, NULL);
    g_autoptr(json_t) json = hero_to_json(in_force, saved);
    GError *error = NULL;
    hero_from_json(in_force, "hero", json, saved, &error);
    g_assert_no_error(error);
}

static void write_rule_file(const char *folder, const char *name, const json_t *json) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    g_assert(g_mkdir_with_parents(parent, 0700) == 0 && json_to_file(json, path, NULL));
}

// The input is an object of rule files by name.
static void fuzz_rules(const char *text, size_t length) {
    g_autoptr(json_t) files = json_from_text("rules", text, length, NULL);
    g_autofree char *folder = g_dir_make_tmp("feint-XXXXXX", NULL);
    for (const Embedded *file = DATA_FILES; file->path; file++)
        if (json_object_get(files, file->path))
            write_rule_file(folder, file->path, json_object_get(files, file->path));
    g_autoptr(Game) modded = game_load(folder, NULL);
    remove_folder(folder);
    if (!modded)
        return;
    const AdventureRules *adventure = &modded->content->adventure;
    SavedHero saved = {"Ada", .hero = roster_roll(adventure, (const int[ORIGIN_KINDS]){0}, length)};
    adventure_checked(adventure, &saved);
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        match_free(play_checked(modded, mode, length));
    visit(modded, NULL,
          (const char *[]){"/rules", "/ladder", "/duel intent hard", "1", "/hint", "/duel tactics",
                           "1", "2", "/read", "/create", "1", "1", "1", "Ada", NULL});
}

static void fuzz_replay(const char *text, size_t length) {
    g_autoptr(json_t) json = json_from_text("replay", text, length, NULL);
    Match *match = json ? record_read(game(), "replay", json, NULL) : NULL;
    if (match)
        visit(game(), match, (const char *[]){"1", "/next", "/retry", "1", "1", "/hint", NULL});
}

static void fuzz_hero(const char *text, size_t length) {
    const AdventureRules *adventure = &game()->content->adventure;
    g_autoptr(json_t) json = json_from_text("hero", text, length, NULL);
    SavedHero saved;
    if (!json || !hero_from_json(adventure, "hero", json, &saved, NULL))
        return;
    json_put(json, "clock", json_integer(roster_now()));
    g_autofree char *fresh = json_to_text(json);
    g_autofree char *import = g_strconcat("/import ", fresh, NULL);
    visit(game(), NULL, (const char *[]){import, "/heroes", "1", NULL});
    adventure_checked(adventure, &saved);
}

// Keeps what a page would: the latest stamp of each of two streams, and a match's link.
static void receive(GArray *parcels, json_t *page) {
    for (unsigned i = 0; i < parcels->len; i++) {
        const Parcel *parcel = &g_array_index(parcels, Parcel, i);
        g_autofree char *text = parcel->text;
        g_autoptr(json_t) event = text ? json_loads(text, 0, NULL) : NULL;
        g_assert(!text || event);
        if (json_is_string(json_object_get(event, "stamp")))
            json_object_set(page, parcel->stream == 1 ? "1" : "2", json_object_get(event, "stamp"));
        if (json_is_string(json_object_get(event, "match")))
            json_object_set(page, "match", json_object_get(event, "match"));
    }
    g_array_set_size(parcels, 0);
}

// The stamps and links that a fuzzer could never guess are filled in for it.
static void post(Visits *visits, const json_t *page, const char *body) {
    g_autoptr(Errand) errand = g_memdup2(&(Errand){ERRAND_INPUT}, sizeof(Errand));
    if (!routes_read_command(body, strlen(body), errand, NULL))
        return;
    g_strlcpy(errand->player, errand->tab, PLAYER_SIZE);
    g_free(errand->stamp);
    errand->stamp = g_strdup(row_text(page, errand->tab));
    if (g_str_equal(errand->text, "/open")) {
        g_free(errand->text);
        errand->text = g_strconcat("/open ", row_text(page, "match"), NULL);
    }
    errand->kind = ERRAND_PREVIEW;
    visits_run(visits, errand);
    errand->kind = ERRAND_INPUT;
    visits_run(visits, errand);
}

// Each line is the body of a POST, from the player with tab "1" or the one with tab "2".
static void fuzz_server(const char *text, size_t length) {
    g_autofree char *home = g_dir_make_tmp("feint-XXXXXX", NULL);
    g_autoptr(GArray) parcels = g_array_new(FALSE, FALSE, sizeof(Parcel));
    g_autoptr(json_t) page = json_object();
    g_auto(GStrv) lines = lines_of(text, length);
    Store *store = store_open(home, NULL);
    Visits *visits = visits_new(game(), store, parcels);
    visits_run(visits, &(Errand){ERRAND_ATTACH, "1", "1", 1, LANGUAGE_EN});
    visits_run(visits, &(Errand){ERRAND_ATTACH, "2", "2", 2, LANGUAGE_KO});
    for (char **line = lines; *line; line++) {
        visits_pass_time(visits);
        visits_publish(visits);
        receive(parcels, page);
        post(visits, page, *line);
    }
    visits_free(visits);
    receive(parcels, page);
    store_close(store);
    remove_folder(home);
}

const Target TARGETS[TARGET_COUNT] = {
    {"sentence", fuzz_sentence}, {"engine", fuzz_engine}, {"rules", fuzz_rules},
    {"replay", fuzz_replay},     {"hero", fuzz_hero},     {"server", fuzz_server},
};
