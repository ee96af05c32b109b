#include "screen/scenes/matchmaking.h"

#include "content/duel_data.h"
#include "game/hero_duel.h"
#include "game/profile.h"
#include "game/record_file.h"
#include "game/referee.h"
#include "screen/scenes/duel.h"
#include "store/matches.h"

static TableState seated(const Session *session, const Match *match) {
    TableState state = table_state_new("");
    g_strlcpy(state.players[match_person(&match->plan)], session->player, PLAYER_SIZE);
    return state;
}

static Table *begin(Session *session, Match *match, GError **error) {
    TableState state = seated(session, match);
    Table *table = tables_create(session->lobby, match, &state, session, error);
    if (table)
        duel_scene_enter(session, table, NULL);
    return table;
}

bool matchmaking_begin(Session *session, Match *match) {
    GError *error = NULL;
    begin(session, match, &error);
    return report(session, &error);
}

bool matchmaking_resume(Session *session, const char *opponent, const char *stake) {
    GError *error = NULL;
    MatchFilter filter = {.player = session->player,
                          .opponent = opponent,
                          .stake = stake,
                          .only_unfinished = true,
                          .count = 1};
    g_autoptr(json_t) rows = matches_list(session->lobby->store, &filter, &error);
    if (json_array_size(rows) > 0)
        scene_run(session, "/open %s", row_text(json_array_get(rows, 0), "id"));
    return !report(session, &error) || json_array_size(rows) > 0;
}

void matchmaking_practise(Session *session, Match *match, const Guest *program,
                          const Script *script) {
    TableState state = seated(session, match);
    Table *table = tables_create_unstored(session->lobby, match, &state, session);
    table->program = program;
    duel_scene_enter(session, table, script);
}

void matchmaking_bring_champion(const Session *session, Seat *seat) {
    g_strlcpy(seat->champion, setting(session, "champion", ""), ID_SIZE);
}

static Bot any_style(const Brain *brain, Rng *rng, int level) {
    Bot bot = {.level = level};
    g_strlcpy(bot.style, brain->styles[rng_below(rng, brain->style_count)].id, ID_SIZE);
    return bot;
}

static Match *make_duel(const Session *session, const DuelRequest *request, GError **error) {
    Rng rng = rng_stream(request->seed, 0);
    const Brain *brain = &session_content(session)->brain;
    Bot bot = any_style(brain, &rng, request->level > 0 ? request->level : LEVEL_NORMAL);
    bool named = bot_find(brain, request->bot, &bot);
    MatchPlan plan = {
        .mode = request->mode,
        .seed = request->seed,
        .seats[SIDE_B] = {.controller = request->program ? CONTROLLER_PROGRAM : CONTROLLER_BOT,
                          .bot = bot},
        .remembers = request->remembers && named && bot.level >= LEVEL_HARD,
        .secret = !named && !request->program};
    for_each_side(side)
        if (request->champions[side])
            g_strlcpy(plan.seats[side].champion, request->champions[side], ID_SIZE);
    if (request->hero &&
        !hero_duel_plan(session->lobby, session->player, request->hero, &plan, error))
        return NULL;
    return match_new(session->lobby->game, &plan);
}

bool matchmaking_duel(Session *session, const DuelRequest *request, GError **error) {
    const char *path = request->record_path;
    g_autoptr(Match) match = make_duel(session, request, error);
    if (!match || (path && !record_file_keep(session->lobby->game, match, path, true, error)))
        return false;
    // Resuming would mean running a command out of the database, so such a match is not stored.
    if (request->program)
        matchmaking_practise(session, g_steal_pointer(&match), request->program, request->script);
    else if (!begin(session, g_steal_pointer(&match), error))
        return false;
    Table *table = duel_scene_table(session);
    table->record_path = path ? g_canonicalize_filename(path, NULL) : NULL;
    return !path || referee_amend(table, &table->state, error);
}

Mode take_usual_mode(const Session *session, const char **argument) {
    int mode = take_name(argument, &MODE_NAMES);
    return (Mode)(mode >= 0 ? mode : MAX(names_find(&MODE_NAMES, setting(session, "mode", "")), 0));
}

void duel_command(Session *session, const char *argument) {
    Mode mode = take_usual_mode(session, &argument);
    g_autofree char *bot = g_strndup(argument, strcspn(argument, " "));
    bool named = bot_find(&session_content(session)->brain, bot, &(Bot){0});
    int level = g_str_has_prefix(bot, "secret:") ? list_start(strchr(bot, ':') + 1) : 0;
    take_name(&argument, &(Names)NAMES(named || level > 0 ? bot : "secret"));
    if (!named && (level == 0 || level > LEVELS))
        level = profile_level(session->lobby, session->player, mode);
    const char *ids[MAX_KITS];
    Names champions = champion_names(&session_content(session)->duel, ids);
    int theirs = take_name(&argument, &champions);
    take_name(&argument, &(Names)NAMES("with"));
    if (theirs < 0)
        theirs = (int)(lobby_seed(session->lobby) % (uint64_t)champions.count);
    Seat own = {0};
    matchmaking_bring_champion(session, &own);
    DuelRequest request = {.mode = mode,
                           .seed = lobby_seed(session->lobby),
                           .bot = named ? bot : NULL,
                           .level = level,
                           .remembers = true,
                           .champions = {own.champion, ids[theirs]},
                           .hero = *argument ? argument : NULL};
    GError *error = NULL;
    matchmaking_duel(session, &request, &error);
    report(session, &error);
}

void matchmaking_again(Session *session, bool anew) {
    const DuelScene *duel = (DuelScene *)scene_top(session);
    const Table *table = duel->table;
    MatchPlan plan = table->match->plan;
    Side side = match_person(&plan);
    plan.seed = lobby_seed(session->lobby);
    Rng rng = rng_stream(plan.seed, 0);
    if (plan.secret && !*plan.rival && !*plan.seats[other_side(side)].title)
        plan.seats[other_side(side)].bot =
            any_style(table->match->brain, &rng, plan.seats[other_side(side)].bot.level);
    if (anew)
        matchmaking_bring_champion(session, &plan.seats[side]);
    g_autofree char *opponent = match_opponent_key(&plan);
    if (*plan.rival && matchmaking_resume(session, opponent, NULL))
        return;
    Match *match = match_new(session->lobby->game, &plan);
    if (*table->id)
        matchmaking_begin(session, match);
    else
        matchmaking_practise(session, match, table->program, duel->script);
}
