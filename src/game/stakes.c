#include "game/stakes.h"

#include "game/club.h"
#include "game/roster.h"

static bool pay_hero(const Result *result, GError **error) {
    const char *hero = result->match->plan.seats[result->side].hero;
    Roster roster = lobby_roster(result->lobby, result->player);
    uint64_t id = g_ascii_strtoull(result->match->plan.stake, NULL, 10);
    (void)id; // OLD
    Prize prize = {0};
    if (!*hero || result->match->now.winner != result->side)
        return true;
    if (!roster_pay_duel(&roster, hero, id, "", &prize, error))
        return false;
    json_put(result->spoils, "experience", json_integer(prize.experience));
    json_put(result->spoils, "gold", json_integer(prize.gold));
    return true;
}

static Settler *const SETTLERS[] = {pay_hero, club_settle};

bool stakes_settle(const Result *result, GError **error) {
    for (size_t i = 0; i < G_N_ELEMENTS(SETTLERS); i++)
        if (!SETTLERS[i](result, error))
            return false;
    return true;
}
