// A player's heroes, against the clock. Every hero that is handed out has been caught up.
#pragma once

#include "core/adventure/adventure.h"
#include "game/kept_hero.h"
#include "game/world.h"
#include "store/heroes.h"

enum {
    MAX_UNSAVED_TICKS = 180 * TICKS_PER_SECOND, // how far a watched hero may run ahead of its save
    LONG_BACKLOG = TICKS_PER_DAY / 4, // a list saves a hero so far behind, to be quick next time
    DAYS_RESTORABLE = 30,
};

typedef struct {
    HeroShelf shelf;
    const Game *game;
    const AdventureRules *rules; // the game's, which new heroes are made under
    const World *world;
} Roster;

static inline Roster roster_new(Store *store, const Game *game, const World *world,
                                const char *player) {
    return (Roster){{store, player}, game, &game->content->adventure, world};
}

// In ticks since 1970.
int64_t roster_now(const Roster *roster);

// A new hero whose stats and luck both come from a seed.
Hero roster_roll(const AdventureRules *rules, const int origin[ORIGIN_KINDS], uint64_t seed);

// These three fail with ERROR_BAD_NAME or ERROR_NAME_TAKEN for a name that cannot be used.
bool roster_create(const Roster *roster, const char *name, const Hero *hero, SavedHero *saved,
                   GError **error);
bool roster_import(const Roster *roster, const char *name, KeptHero *kept, GError **error);

// Puts an heir in the place of its forebear, who can be restored like a deleted hero.
bool roster_retire(const Roster *roster, const KeptHero *forebear, const char *name,
                   const Hero *heir, SavedHero *saved, GError **error);

// A hero of `heroes_rows` as it was saved, alone among these not caught up.
bool roster_read(const Roster *roster, const json_t *row, KeptHero *kept, GError **error);

// Saves what has become of it, unless something else has been saved since.
bool roster_replace(const Roster *roster, const json_t *row, const KeptHero *kept, GError **error);

// Saves nothing, so it needs no lock.
bool roster_peek(const Roster *roster, const char *name, KeptHero *kept, GError **error);

// One whose rules are not to be had is given as it was last saved.
json_t *roster_export(const Roster *roster, const char *name, GError **error);

typedef struct {
    // One that has run ahead of its save, and loses neither that time nor what was seen; or NULL.
    const SavedHero *watched;
    const char *const *decisions; // pairs for decision_find, ended by NULL; or NULL
} HeroVisit;

// Catches a hero up, makes the decisions and saves it, in one transaction, so that no time is paid
// twice. A decision that is no longer open fails with ERROR_USAGE.
bool roster_visit(const Roster *roster, const char *name, HeroVisit visit, KeptHero *kept,
                  GError **error);

typedef struct {
    char name[NAME_SIZE];
    Id origin[ORIGIN_KINDS];
    int level;
    KeptHero kept; // its `rules` are NULL if it cannot be read, which hides no other hero
    int64_t id;    // among the deleted, where it is as it was then; otherwise 0
} ListedHero;

// Arrays of ListedHero. A `count` of -1 is all that there are, and a `name` may be NULL.
GArray *roster_list(const Roster *roster, int first, int count, GError **error);
GArray *roster_list_deleted(const Roster *roster, const char *name, int count, GError **error);

// `kept` is how many deleted heroes the player may have, or -1 for any number.
bool roster_delete(const Roster *roster, const char *name, int kept, GError **error);

// Gives the name that it now has, which is numbered if its own has been taken since.
bool roster_restore(const Roster *roster, int64_t id, char name[NAME_SIZE], GError **error);

// How many different relics are in the player's heroes' journals, or -1 on an error.
int roster_relics_found(const Roster *roster, GError **error);

// `boss` is a region's id, or empty. If that very hero is gone, nobody gets anything.
bool roster_pay_duel(const Roster *roster, const char *name, uint64_t id, const char *boss,
                     Prize *prize, GError **error);
