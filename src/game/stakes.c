#include "game/stakes.h"

#include "game/club.h"
#include "game/hero_duel.h"
#include "game/runs.h"

static Settler *const SETTLERS[] = {hero_duel_settle, runs_settle, club_settle};

bool stakes_settle(const Result *result, GError **error) {
    for (size_t i = 0; i < G_N_ELEMENTS(SETTLERS); i++)
        if (!SETTLERS[i](result, error))
            return false;
    return true;
}
