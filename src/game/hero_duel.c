#include "game/hero_duel.h"

#include "content/adventure_data.h"
#include "content/duel_data.h"

// Far from the streams that a match's bots draw from.
static const uint64_t ORIGIN_STREAM = UINT64_MAX;

// A duel is played under the game's rules, which must know whatever the hero's own rules name.
static bool needs_folder(const KeptHero *kept, const char *id, GError **error) {
    return failure(error, ERROR_INVALID, "%s: can duel only with the rule folder that has %s",
                   kept->saved.name, id);
}

static bool give_origins(const Lobby *lobby, const KeptHero *kept, const int origin[ORIGIN_KINDS],
                         Seat *seat, GError **error) {
    for (OriginKind kind = 0; kind < ORIGIN_KINDS; kind++) {
        const char *id = kept->rules->origins[kind].all[origin[kind]].id;
        if (origin_find(&lobby->game->content->adventure, kind, id) < 0)
            return needs_folder(kept, id, error);
        g_strlcpy(seat->origin[kind], id, ID_SIZE);
    }
    return true;
}

static bool bring_hero(const Lobby *lobby, const char *player, const char *name, KeptHero *kept,
                       MatchPlan *plan, GError **error) {
    Roster roster = lobby_roster(lobby, player);
    if (!roster_peek(&roster, name, kept, error))
        return false;
    g_strlcpy(plan->seats[SIDE_A].hero, kept->saved.name, NAME_SIZE);
    g_snprintf(plan->stake, STAKE_SIZE, "%" G_GUINT64_FORMAT, kept->saved.id);
    return give_origins(lobby, kept, kept->saved.hero.origin, &plan->seats[SIDE_A], error);
}

bool hero_duel_plan(const Lobby *lobby, const char *player, const char *name, MatchPlan *plan,
                    GError **error) {
    g_auto(KeptHero) kept = {0};
    Rng rng = rng_stream(plan->seed, ORIGIN_STREAM);
    for (OriginKind kind = 0; kind < ORIGIN_KINDS; kind++) {
        const Origins *origins = &lobby->game->content->adventure.origins[kind];
        g_strlcpy(plan->seats[SIDE_B].origin[kind],
                  origins->all[rng_below(&rng, origins->count)].id, ID_SIZE);
    }
    return bring_hero(lobby, player, name, &kept, plan, error);
}

bool hero_duel_plan_boss(const Lobby *lobby, const char *player, const char *name, MatchPlan *plan,
                         GError **error) {
    g_auto(KeptHero) kept = {0};
    if (!bring_hero(lobby, player, name, &kept, plan, error))
        return false;
    const Region *region = &kept.rules->regions[kept.saved.hero.orders[ORDER_REGION]];
    Seat *boss = &plan->seats[SIDE_B];
    *boss = (Seat){.controller = CONTROLLER_BOT};
    g_strlcpy(boss->champion, region->boss_champion, ID_SIZE);
    if (!bot_find(&lobby->game->content->brain, region->boss_bot, &boss->bot))
        return needs_folder(&kept, region->boss_bot, error);
    if (champion_find(&lobby->game->content->duel, boss->champion) < 0)
        return needs_folder(&kept, boss->champion, error);
    if (region_find(&lobby->game->content->adventure, region->id) != NO_INDEX)
        g_snprintf(boss->title, TITLE_SIZE, "region.%s.boss", region->id);
    g_snprintf(plan->stake, STAKE_SIZE, "%" G_GUINT64_FORMAT " %s", kept.saved.id, region->id);
    return give_origins(lobby, &kept, region->boss_origin, boss, error);
}

// A match of version 1 has no stake, and a hero of version 1 the id 0, so the two still fit.
bool hero_duel_settle(const Result *result, GError **error) {
    const MatchPlan *plan = &result->match->plan;
    const char *name = plan->seats[result->side].hero;
    if (!*name || result->match->now.winner != result->side)
        return true;
    Roster roster = lobby_roster(result->lobby, result->player);
    char *region;
    uint64_t id = g_ascii_strtoull(plan->stake, &region, 10);
    Prize prize;
    if (!roster_pay_duel(&roster, name, id, region + (*region == ' '), &prize, error))
        return false;
    json_object_update_new(result->spoils,
                           json_pack("{si si ss*}", "experience", prize.experience, "gold",
                                     prize.gold, "relic", unless_empty(prize.relic)));
    return true;
}
