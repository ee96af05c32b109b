#include "content/duel_upgrade.h"

// Each value that moves, as "file/key/key". A file may lack any of them.
static const struct {
    const char *from, *to;
} MOVES[] = {
    {"champion.json/skill_order", "skill_order"},
    {"champion.json/energy_cost/Q1", "Q1/cost"},
    {"champion.json/energy_cost/Q2", "Q2/cost"},
    {"champion.json/energy_cost/W1", "W1/cost"},
    {"champion.json/energy_cost/W2", "W2/cost"},
    {"champion.json/energy_cost/E1", "E1/cost"},
    {"champion.json/energy_cost/E2", "E2/cost"},
    {"champion.json/shield_percent", "W1/effects/shield/percent"},
    {"champion.json/lifesteal_percent", "W2/effects/lifesteal/percent"},
    {"champion.json/execute_percent", "Q2/effects/execute"},
    {"damage-table.json/Q1", "Q1/effects/damage"},
    {"damage-table.json/Q2", "Q2/effects/damage"},
    {"damage-table.json/E1", "E1/effects/magic"},
    {"damage-table.json/R", "R/effects/damage"},
    {"damage-table.json/AA", "AA/effects/damage"},
    {"intent.json/shield_turns", "W1/effects/shield/turns/intent"},
    {"intent.json/lifesteal_turns", "W2/effects/lifesteal/turns/intent"},
    {"intent.json/cooldowns/Q", "Q1/cooldown/intent"},
    {"intent.json/cooldowns/W", "W1/cooldown/intent"},
    {"intent.json/cooldowns/E", "E1/cooldown/intent"},
    {"intent.json/cooldowns/R", "R/cooldown/intent"},
    {"tactics.json/shield_turns", "W1/effects/shield/turns/tactics"},
    {"tactics.json/lifesteal_turns", "W2/effects/lifesteal/turns/tactics"},
    {"tactics.json/cooldowns/Q", "Q1/cooldown/tactics"},
    {"tactics.json/cooldowns/W", "W1/cooldown/tactics"},
    {"tactics.json/cooldowns/E", "E1/cooldown/tactics"},
    {"tactics.json/cooldowns/R", "R/cooldown/tactics"},
};

// What version 1 had in code, and so in none of its files.
static const char FIXED[] =
    "{\"tactics.json\": {\"wave\": {\"push_spell\": \"none\"}},"
    " \"champions/monk.json\": {\"hp_percent\": 100,"
    "  \"AA\": {\"hits\": \"targeted\", \"range\": 1},"
    "  \"Q1\": {\"hits\": \"skillshot\", \"range\": 2},"
    "  \"Q2\": {\"hits\": \"targeted\", \"range\": 5,"
    "           \"effects\": {\"dash\": {\"intent\": false, \"tactics\": true}}},"
    "  \"W1\": {\"hits\": \"self\"},"
    "  \"W2\": {\"hits\": \"self\"},"
    "  \"E1\": {\"hits\": \"area\", \"range\": 1},"
    "  \"E2\": {\"hits\": \"targeted\", \"range\": 5, "
    "           \"effects\": {\"slow\": true, \"magic\": false}},"
    "  \"R\": {\"hits\": \"targeted\", \"range\": 1,"
    "          \"effects\": {\"push\": {\"intent\": false, \"tactics\": true}}}}}";

// Removes a value, and every object that this leaves empty. NULL if it is not there.
static json_t *take(json_t *object, char *const *keys) {
    json_t *inner = json_object_get(object, *keys);
    json_t *value = !inner ? NULL : keys[1] ? take(inner, keys + 1) : json_incref(inner);
    if (value && (!keys[1] || json_object_size(inner) == 0))
        json_object_del(object, *keys);
    return value;
}

static json_t *object_at(json_t *object, const char *key) {
    if (!json_is_object(json_object_get(object, key)))
        json_put(object, key, json_object());
    return json_object_get(object, key);
}

static bool move(json_t *files, const char *from, const char *file, const char *to) {
    g_auto(GStrv) old_keys = g_strsplit(from, "/", -1);
    g_auto(GStrv) new_keys = g_strsplit(to, "/", -1);
    json_t *value = take(files, old_keys);
    if (!value)
        return false;
    json_t *object = object_at(files, file);
    char **key = new_keys;
    for (; key[1]; key++)
        object = object_at(object, *key);
    json_put(object, *key, value);
    return true;
}

void duel_upgrade_1(json_t *files) {
    size_t moved = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(MOVES); i++)
        moved += move(files, MOVES[i].from, "champions/monk.json", MOVES[i].to);
    move(files, "damage-table.json/IGNITE", "champion.json", "burn_percent");
    // A few old keys are edits to today's game, but all of them are the old game.
    if (moved == G_N_ELEMENTS(MOVES)) {
        g_autoptr(json_t) fixed = json_loads(FIXED, 0, NULL);
        json_object_update_recursive(files, fixed);
    }
}
