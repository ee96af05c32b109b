#include "game/runs.h"

#include "content/duel_data.h"

enum { ENDED_RUNS_KEPT = 20 };

static const Names FATE_NAMES = ENUM_NAMES(
    FATE_COUNT, [FATE_OPEN] = "open", [FATE_FALLEN] = "fallen", [FATE_CLEARED] = "cleared");

static json_t *body_of(const Run *run) {
    json_t *legs = json_array();
    json_t *techniques = json_array();
    for (const Leg *leg = run->legs; leg < run->legs + run->stage; leg++)
        json_array_append_new(
            legs, json_pack("{ss sb si}", "road", leg->road, "won", leg->won, "hp", leg->hp));
    for (int i = 0; i < run->technique_count; i++)
        json_array_append_new(techniques, json_string(run->techniques[i]));
    return json_pack("{sI ss si si si si so so}", "seed", (json_int_t)run->seed, "champion",
                     run->champion, "relics", run->relics, "hp", run->hp, "picks", run->picks,
                     "door", run->door, "legs", legs, "techniques", techniques);
}

static void read_body(Node root, Run *run) {
    Node legs = node_get(root, "legs");
    Node techniques = node_get(root, "techniques");
    run->seed = (uint64_t)node_int64(node_get(root, "seed"), 0, MAX_SEED);
    node_id(node_get(root, "champion"), run->champion);
    run->relics = node_int_at(root, "relics", 0, INT16_MAX);
    run->hp = node_int_at(root, "hp", 0, PERCENT);
    run->picks = node_int_at(root, "picks", 0, MAX_TECHNIQUES);
    run->door = node_int_at(root, "door", NO_DOOR, DOORS - 1);
    run->stage = node_count(legs, 0, MAX_STAGES - (run->fate == FATE_OPEN));
    for (int i = 0; i < run->stage; i++) {
        Node leg = node_item(legs, i);
        node_id(node_get(leg, "road"), run->legs[i].road);
        run->legs[i].won = node_bool(node_get(leg, "won"));
        run->legs[i].hp = node_int_at(leg, "hp", 0, PERCENT);
    }
    run->technique_count = node_count(techniques, 0, MAX_TECHNIQUES);
    for (int i = 0; i < run->technique_count; i++)
        node_id(node_item(techniques, i), run->techniques[i]);
}

static bool read_row(const Lobby *lobby, const json_t *row, Run *run, GError **error) {
    g_autoptr(json_t) body = row_json(lobby->store, row, "body", error);
    if (!body)
        return false;
    *run = (Run){.id = row_int64(row, "id"),
                 .tier = CLAMP(row_int(row, "tier"), 1, MAX_TIERS),
                 .fate = (Fate)MAX(names_find(&FATE_NAMES, row_text(row, "fate")), 0)};
    g_strlcpy(run->day, row_text(row, "day") ? row_text(row, "day") : "", DAY_SIZE);
    Node root = document_open("a run", body);
    read_body(root, run);
    return document_close(root, NULL) || store_damage(lobby->store, "a run", error);
}

int runs_tiers_open(const Lobby *lobby, const char *player, GError **error) {
    g_autoptr(json_t) row = store_row(
        lobby->store, "SELECT max(tier) AS tier FROM runs WHERE player = ? AND fate = 'cleared'",
        json_pack("[s]", player), error);
    return row ? CLAMP(row_int(row, "tier"), 0, lobby->game->content->gauntlet.tier_count - 1) + 1
               : 0;
}

GArray *runs_list(const Lobby *lobby, const char *player, GError **error) {
    g_autoptr(json_t) rows =
        store_query(lobby->store, "SELECT * FROM runs WHERE player = ? ORDER BY id DESC",
                    json_pack("[s]", player), error);
    GArray *runs = g_array_new(FALSE, FALSE, sizeof(Run));
    // One that is damaged hides no other.
    for (size_t i = 0; i < json_array_size(rows); i++) {
        Run run;
        if (read_row(lobby, json_array_get(rows, i), &run, error && *error ? NULL : error))
            g_array_append_val(runs, run);
    }
    return runs;
}

bool runs_load(const Lobby *lobby, const char *player, int64_t id, Run *run, GError **error) {
    g_autoptr(json_t) row =
        store_row(lobby->store, "SELECT * FROM runs WHERE player = ? AND id = ?",
                  json_pack("[sI]", player, (json_int_t)id), error);
    if (row && json_object_size(row) == 0)
        return failure(error, ERROR_NO_MATCH, "%" G_GINT64_FORMAT, id);
    return row && read_row(lobby, row, run, error);
}

Run runs_daily(const Lobby *lobby) {
    const DuelRules *rules = &lobby->game->content->duel;
    int64_t seconds = lobby_now(lobby) / G_USEC_PER_SEC;
    g_autoptr(GDateTime) now = g_date_time_new_from_unix_utc(seconds);
    g_autofree char *day = g_date_time_format(now, "%F");
    g_autofree char *digits = g_date_time_format(now, "%Y%m%d");
    Run run = {.seed = g_ascii_strtoull(digits, NULL, 10), .tier = 1};
    g_strlcpy(run.day, day, DAY_SIZE);
    g_strlcpy(run.champion, champion_id(rules, (int)(run.seed % (uint64_t)rules->kit_count)),
              ID_SIZE);
    return run;
}

// The highest tier that was cleared is kept however old it is, since it opens the next.
static bool forget_old_runs(Store *store, const char *player, GError **error) {
    return store_run(
        store,
        "DELETE FROM runs WHERE player = ?1 AND fate NOTNULL AND day IS NOT "
        "(SELECT coalesce(max(day), '') FROM runs WHERE player = ?1) AND id NOT IN "
        "(SELECT id FROM runs WHERE player = ?1 AND fate NOTNULL ORDER BY id DESC LIMIT ?2) AND id "
        "NOT IN (SELECT id FROM runs WHERE player = ?1 AND fate = 'cleared' ORDER BY tier DESC "
        "LIMIT 1)",
        json_pack("[si]", player, ENDED_RUNS_KEPT), error);
}

static bool insert(const Lobby *lobby, const char *player, Run *run, GError **error) {
    g_autoptr(json_t) open = store_row(
        lobby->store, "SELECT count(*) AS count FROM runs WHERE player = ? AND fate IS NULL",
        json_pack("[s]", player), error);
    if (lobby->online && row_int(open, "count") >= MAX_OPEN_MATCHES)
        return failure(error, ERROR_TOO_MANY_MATCHES, "%d", MAX_OPEN_MATCHES);
    g_autoptr(json_t) row =
        !open ? NULL
              : store_row(lobby->store,
                          "INSERT INTO runs (player, tier, day, body) VALUES (?, ?, nullif(?, ''), "
                          "?) RETURNING id",
                          json_pack("[siso]", player, run->tier, run->day, body_of(run)), error);
    run->id = row_int64(row, "id");
    return row && forget_old_runs(lobby->store, player, error);
}

bool runs_begin(const Lobby *lobby, const char *player, Run *run, GError **error) {
    Roster roster = lobby_roster(lobby, player);
    run->relics = roster_relics_found(&roster, error);
    if (run->relics < 0)
        return false;
    run_start(lobby->game->content, run);
    return store_begin(lobby->store, error) &&
           store_end(lobby->store, insert(lobby, player, run, error), error);
}

static bool save(const Lobby *lobby, const Run *run, GError **error) {
    return store_run(
        lobby->store, "UPDATE runs SET fate = nullif(?, 'open'), body = ? WHERE id = ?",
        json_pack("[soI]", FATE_NAMES.all[run->fate], body_of(run), (json_int_t)run->id), error);
}

bool runs_step(const Lobby *lobby, const char *player, Run *run, RunStep *step,
               const char *argument, GError **error) {
    if (!store_begin(lobby->store, error))
        return false;
    bool stepped = runs_load(lobby, player, run->id, run, error) &&
                   step(lobby->game->content, run, argument) && save(lobby, run, error);
    return store_end(lobby->store, stepped, error);
}

bool runs_settle(const Result *result, GError **error) {
    Run run;
    int64_t id;
    int stage;
    if (!run_read_stake(result->match->plan.stake, &id, &stage))
        return true;
    if (!runs_load(result->lobby, result->player, id, &run, error))
        return false;
    if (run.fate != FATE_OPEN || run.stage != stage || run.door == NO_DOOR)
        return true;
    run_finish_duel(result->lobby->game->content, &run, &result->match->now);
    return save(result->lobby, &run, error);
}
