// The database: opening it, its schema, transactions and queries.
#pragma once

#include "content/json.h"

typedef struct Store Store;

// $FEINT_HOME, or else the XDG data folder. Free it with g_free.
char *store_default_folder(void);

// Fails if the folder has no database yet.
bool store_exists(const char *folder, GError **error);

// Creates the database, or migrates an older one. A damaged or newer one is left untouched, and one
// on a read-only disk can be read but not changed.
Store *store_open(const char *folder, GError **error);
void store_close(Store *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Store, store_close)

const char *store_path(const Store *store);

// False on a read-only disk.
bool store_is_writable(const Store *store);

// Makes this process the store's one server.
bool store_claim(Store *store, GError **error);

// A batch is a transaction that never waits for another process's lock. If that is held, the batch
// can still read, but each of its writes fails, and store_take_met_lock then says so.
void store_begin_batch(Store *store);
bool store_end_batch(Store *store, GError **error);
bool store_take_met_lock(Store *store);

// Whether another process has written since this was last asked.
bool store_take_news(Store *store);

// Reads every page and index, looking for damage.
bool store_check(Store *store, GError **error);

// Reports damage that a reader has found, and returns false.
bool store_damage(const Store *store, const char *what, GError **error);

// Writes a copy of one moment to a new file, while others go on writing.
bool store_back_up(Store *store, const char *path, GError **error);

// Transactions nest, and the outermost holds the write lock from its start.
bool store_begin(Store *store, GError **error);

// Commits if the work went well, and otherwise undoes it. Returns whether it is now stored.
bool store_end(Store *store, bool went_well, GError **error);

// Runs SQL with a JSON array of parameters, which it takes; an object or an array among them is
// bound as JSON text. Returns an array of rows, each an object by column name, without its NULLs.
json_t *store_query(Store *store, const char *sql, json_t *parameters, GError **error);

// The first row, or an empty object if there is none.
json_t *store_row(Store *store, const char *sql, json_t *parameters, GError **error);

// The same where no rows are wanted.
bool store_run(Store *store, const char *sql, json_t *parameters, GError **error);

// Whether the last statement changed any row.
bool store_changed(const Store *store);

static inline const char *row_text(const json_t *row, const char *column) {
    return json_string_value(json_object_get(row, column));
}

static inline int row_int(const json_t *row, const char *column) {
    return (int)json_integer_value(json_object_get(row, column));
}

static inline int64_t row_int64(const json_t *row, const char *column) {
    return json_integer_value(json_object_get(row, column));
}

static inline double row_real(const json_t *row, const char *column) {
    return json_number_value(json_object_get(row, column));
}

// A column that holds JSON text.
json_t *row_json(const Store *store, const json_t *row, const char *column, GError **error);

// A name as it is compared, whatever its letter case or width.
json_t *name_key(const char *name);
