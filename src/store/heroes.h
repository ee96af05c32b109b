// Each player's heroes, as JSON. Names are the same whatever their letter case or width.
#pragma once

#include "store/store.h"

typedef struct {
    Store *store;
    const char *player;
} HeroShelf;

// These fail with ERROR_NO_HERO for a name that is not there, and ERROR_NAME_TAKEN for one that is.
// A row has a `key`, which serves as its name, and a `body`.
json_t *heroes_row(HeroShelf shelf, const char *name, GError **error);
bool heroes_add(HeroShelf shelf, const char *name, json_t *body, GError **error);
bool heroes_update(HeroShelf shelf, const char *name, json_t *body, GError **error);

// In the order of their names. A `count` of -1 is all that there are.
json_t *heroes_rows(HeroShelf shelf, int first, int count, GError **error);

// -1 on an error.
int heroes_count(HeroShelf shelf, GError **error);

// Moves a hero among the deleted. Call it in a transaction.
bool heroes_delete(HeroShelf shelf, const char *name, int64_t now, GError **error);

// Forgets those deleted before a time, and all but the latest `kept` (-1 for no such limit).
bool heroes_forget_deleted(HeroShelf shelf, int64_t before, int kept, GError **error);

// Rows that also have an `id`, the latest first. With a
// `name`, only those of that name.
json_t *heroes_deleted_rows(HeroShelf shelf, const char *name, int64_t since, int count,
                            GError **error);

// Takes a row from among the deleted, or fails with ERROR_NO_HERO. Call it in a transaction.
json_t *heroes_take_deleted(HeroShelf shelf, int64_t id, GError **error);
