#include "game/roster.h"

int64_t roster_now(void) { return MAX(g_get_real_time(), 0) / (G_USEC_PER_SEC / TICKS_PER_SECOND); }

Hero roster_roll(const AdventureRules *rules, const int origin[ORIGIN_KINDS], uint64_t seed) {
    Rng rng = rng_stream(seed, 0);
    int stats[STAT_COUNT];
    hero_roll(&rng, stats);
    return hero_new(rules, origin, stats, rng);
}

bool roster_create(const Roster *roster, const char *name, const Hero *hero, SavedHero *saved,
                   GError **error) {
    *saved = (SavedHero){.clock = roster_now(), .hero = *hero};
    return (hero_name_clean(name, saved->name) || failure(error, ERROR_BAD_NAME, "%.100s", name)) &&
           heroes_add(roster, saved, error);
}

static bool load_and_advance(const Roster *roster, const char *name, const Hero *watched,
                             CatchUp *result, GError **error) {
    SavedHero *saved = &result->after;
    if (!heroes_load(roster, name, saved, error))
        return false;
    // The time is read under the lock, or another process's later save would look like a jump back.
    int64_t now = roster_now();
    result->before = saved->hero;
    int64_t unsaved = watched ? MIN(watched->ticks - saved->hero.ticks, MAX_UNSAVED_TICKS) : 0;
    adventure_advance(roster->rules, &saved->hero, MAX(MAX(now - saved->clock, unsaved), 0), NULL);
    saved->clock = now;
    return true;
}

bool roster_catch_up(const Roster *roster, const char *name, const Hero *watched, CatchUp *result,
                     GError **error) {
    return store_begin(roster->store, error) &&
           store_end(roster->store,
                     load_and_advance(roster, name, watched, result, error) &&
                         heroes_update(roster, &result->after, error),
                     error);
}

static bool award(const Roster *roster, const char *name, Prize *prize, GError **error) {
    CatchUp hero;
    g_autoptr(GError) problem = NULL;
    if (load_and_advance(roster, name, NULL, &hero, &problem)) {
        *prize = adventure_award_duel(roster->rules, &hero.after.hero);
        return heroes_update(roster, &hero.after, error);
    }
    if (g_error_matches(problem, FEINT_ERROR, ERROR_NO_HERO))
        return true;
    g_propagate_error(error, g_steal_pointer(&problem));
    return false;
}

bool roster_award_duel(const Roster *roster, const char *name, Prize *prize, GError **error) {
    return store_begin(roster->store, error) &&
           store_end(roster->store, award(roster, name, prize, error), error);
}

bool roster_duellist(const Roster *roster, const char *name, Duellist *duellist, GError **error) {
    SavedHero saved;
    if (!heroes_load(roster, name, &saved, error))
        return false;
    *duellist = (Duellist){0};
    g_strlcpy(duellist->name, saved.name, NAME_SIZE);
    for (OriginKind kind = 0; kind < ORIGIN_KINDS; kind++)
        g_strlcpy(duellist->origin[kind],
                  roster->rules->origins[kind].all[saved.hero.origin[kind]].id, ID_SIZE);
    return true;
}
