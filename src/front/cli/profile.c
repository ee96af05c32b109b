// feint profile.
#include "game/profile.h"

#include "content/bot_names.h"
#include "content/duel_names.h"
#include "front/cli/commands.h"
#include "front/cli/console.h"
#include "front/cli/playing.h"

static json_t *habits_to_json(const Habits *habits) {
    json_t *json = json_object();
    for (int row = 0; row < GHOST_SITUATIONS; row++) {
        json_t *mains = json_object();
        for (Main main = 0; main < MAIN_COUNT; main++)
            json_put(mains, MAIN_NAMES.all[main], json_integer(habits->mains[row][main]));
        json_put(json, SITUATION_NAMES.all[GHOST_SITUATION[row]], mains);
    }
    return json;
}

static json_t *profile_to_json(const Lobby *lobby, const Profile *profile) {
    json_t *history = json_array();
    for (int i = 1; i <= profile->rating.count; i++)
        json_array_append_new(history, json_real(profile->rating.tenths[i] / 10.0));
    g_autofree char *ghost = profile_ghost(lobby, profile);
    return json_pack("{sf so sO sO so si ss?}", "rating", rating_now(&profile->rating) / 10.0,
                     "ratings", history, "records", profile->as, "records_against",
                     profile->against, "habits", habits_to_json(&profile->habits), "predictability",
                     profile_predictability(profile), "ghost", ghost);
}

bool run_profile(const Call *call, GError **error) {
    if (!call->options[OPTION_JSON])
        return play_from(call, "/profile", error);
    g_autoptr(Store) store = open_default_store(error);
    if (!store)
        return false;
    g_auto(Lobby) lobby = lobby_open(call->game, store, &REAL_WORLD);
    g_autoptr(json_t) json = json_object();
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        g_auto(Profile) profile = {0};
        if (!profile_load(&lobby, LOCAL_PLAYER, mode, &profile, error))
            return false;
        json_put(json, MODE_NAMES.all[mode], profile_to_json(&lobby, &profile));
    }
    print_json(g_steal_pointer(&json));
    return true;
}
