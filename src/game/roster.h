// Heroes against the real clock.
#pragma once

#include "core/adventure/adventure.h"
#include "store/heroes.h"
#include "text/voice.h"

// How far a watched hero may run ahead of its save.
enum { MAX_UNSAVED_TICKS = 180 * TICKS_PER_SECOND };

#define roster_new(store, game, world, player)                                                     \
    ((Roster){store, &(game)->content->adventure, player})

// In ticks since 1970.
int64_t roster_now(void);

// A new hero whose stats and luck both come from a seed.
Hero roster_roll(const AdventureRules *rules, const int origin[ORIGIN_KINDS], uint64_t seed);

// Fails with ERROR_BAD_NAME for a name that cannot be used.
bool roster_create(const Roster *roster, const char *name, const Hero *hero, SavedHero *saved,
                   GError **error);

typedef struct {
    Hero before;
    SavedHero after;
} CatchUp;

// Plays a hero up to now and saves it, in one transaction, so no time is ever paid twice. A clock
// that has gone back takes nothing away, not even from a `watched` hero (or NULL) that ran ahead of
// its save.
bool roster_catch_up(const Roster *roster, const char *name, const Hero *watched, CatchUp *result,
                     GError **error);

// A hero who has since been deleted gets nothing.
bool roster_award_duel(const Roster *roster, const char *name, Prize *prize, GError **error);

// What a hero brings to a duel, and the id by which it is paid.
typedef struct {
    char name[NAME_SIZE];
    uint64_t id;
    Id origin[ORIGIN_KINDS];
} Duellist;

bool roster_duellist(const Roster *roster, const char *name, Duellist *duellist, GError **error);

#define roster_pay_duel(roster, name, id, boss, prize, error)                                      \
    roster_award_duel(roster, name, prize, error)
