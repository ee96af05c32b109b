#include "store/store.h"

#include <errno.h>
#include <sqlite3.h>

// The schema's version is the number of these that have run. Only ever add to the list.
static const char *const MIGRATIONS[] = {
    "CREATE TABLE settings (player TEXT, key TEXT, value TEXT NOT NULL, PRIMARY KEY (player, key));"
    "CREATE TABLE heroes (player TEXT, key TEXT, body TEXT NOT NULL, PRIMARY KEY (player, key));"
    "CREATE TABLE matches (id TEXT PRIMARY KEY, player_a TEXT NOT NULL, player_b TEXT,"
    "  mode TEXT NOT NULL, opponent TEXT NOT NULL, turns INTEGER NOT NULL, result TEXT,"
    "  updated INTEGER NOT NULL, live TEXT NOT NULL);"
    "CREATE INDEX matches_of_a ON matches (player_a, updated);"
    "CREATE INDEX matches_of_b ON matches (player_b, updated);"
    // Part 0 is a match's header, and each further part a turn.
    "CREATE TABLE parts (match TEXT REFERENCES matches ON DELETE CASCADE, number INTEGER,"
    "  body TEXT NOT NULL, PRIMARY KEY (match, number));"
    // These outlast the matches that they count.
    "CREATE TABLE records (player TEXT, opponent TEXT, wins INTEGER NOT NULL,"
    "  losses INTEGER NOT NULL, PRIMARY KEY (player, opponent));"
    "CREATE TRIGGER keep_records AFTER UPDATE OF result ON matches"
    "  WHEN old.result IS NULL AND new.result NOTNULL BEGIN"
    "  INSERT INTO records VALUES (new.player_a, new.opponent, new.result = 'a', new.result = 'b')"
    "  ON CONFLICT DO UPDATE SET wins = wins + excluded.wins, losses = losses + excluded.losses;"
    "END;",
};

enum { SCHEMA_VERSION = G_N_ELEMENTS(MIGRATIONS), LOCK_WAIT_MS = 60000, RETRY_MS = 5 };

struct Store {
    sqlite3 *db;
    char *path;
    GHashTable *statements;
    int depth;
};

char *store_default_folder(void) {
    const char *home = g_getenv("FEINT_HOME");
    return home && *home ? g_strdup(home) : g_build_filename(g_get_user_data_dir(), "feint", NULL);
}

const char *store_path(const Store *store) { return store->path; }

static bool report(const Store *store, GError **error) {
    int code = sqlite3_errcode(store->db);
    bool damaged = code == SQLITE_CORRUPT || code == SQLITE_NOTADB;
    return failure(error, ERROR_SYSTEM, "%s: %s%s", store->path,
                   damaged ? "is damaged, and has been left as it is: " : "",
                   sqlite3_errmsg(store->db));
}

static bool execute(Store *store, const char *sql, GError **error) {
    return sqlite3_exec(store->db, sql, NULL, NULL, NULL) == SQLITE_OK || report(store, error);
}

static void bind_parameters(sqlite3_stmt *statement, const json_t *parameters) {
    size_t index;
    const json_t *value;
    json_array_foreach(parameters, index, value) {
        if (json_is_integer(value))
            sqlite3_bind_int64(statement, (int)index + 1, json_integer_value(value));
        else
            sqlite3_bind_text(statement, (int)index + 1, json_string_value(value), -1, NULL);
    }
}

static json_t *read_row(sqlite3_stmt *statement) {
    json_t *row = json_object();
    for (int i = 0; i < sqlite3_column_count(statement); i++)
        json_put(row, sqlite3_column_name(statement, i),
                 sqlite3_column_type(statement, i) == SQLITE_INTEGER
                     ? json_integer(sqlite3_column_int64(statement, i))
                     : json_string((const char *)sqlite3_column_text(statement, i)));
    return row;
}

json_t *store_query(Store *store, const char *sql, json_t *parameters, GError **error) {
    g_autoptr(json_t) owned = parameters;
    sqlite3_stmt *statement = g_hash_table_lookup(store->statements, sql);
    if (!statement && sqlite3_prepare_v2(store->db, sql, -1, &statement, NULL) != SQLITE_OK) {
        report(store, error);
        return NULL;
    }
    g_hash_table_insert(store->statements, (void *)sql, statement);
    bind_parameters(statement, owned);
    g_autoptr(json_t) rows = json_array();
    int result;
    while ((result = sqlite3_step(statement)) == SQLITE_ROW)
        json_array_append_new(rows, read_row(statement));
    bool done = result == SQLITE_DONE || report(store, error);
    sqlite3_reset(statement);
    sqlite3_clear_bindings(statement);
    return done ? g_steal_pointer(&rows) : NULL;
}

bool store_run(Store *store, const char *sql, json_t *parameters, GError **error) {
    g_autoptr(json_t) rows = store_query(store, sql, parameters, error);
    return rows != NULL;
}

bool store_changed(const Store *store) { return sqlite3_changes(store->db) > 0; }

json_t *row_json(const Store *store, const json_t *row, const char *column, GError **error) {
    const char *text = row_text(row, column);
    return json_from_text(store->path, text ? text : "", text ? strlen(text) : 0, error);
}

bool store_begin(Store *store, GError **error) {
    // A full disk can roll everything back, after which a savepoint would quietly stand alone.
    if (store->depth > 0 && sqlite3_get_autocommit(store->db))
        return failure(error, ERROR_SYSTEM, "%s: an earlier write failed", store->path);
    if (!store_run(store, store->depth == 0 ? "BEGIN IMMEDIATE" : "SAVEPOINT inner_work", NULL,
                   error))
        return false;
    store->depth++;
    return true;
}

bool store_end(Store *store, bool went_well, GError **error) {
    bool outermost = --store->depth == 0;
    if (went_well && store_run(store, outermost ? "COMMIT" : "RELEASE inner_work", NULL, error))
        return true;
    execute(store, outermost ? "ROLLBACK" : "ROLLBACK TO inner_work; RELEASE inner_work", NULL);
    return false;
}

static bool read_version(Store *store, int *version, GError **error) {
    g_autoptr(json_t) rows = store_query(store,
                                         "SELECT user_version, (SELECT count(*) FROM "
                                         "sqlite_schema) AS objects FROM pragma_user_version",
                                         NULL, error);
    *version = row_int(json_array_get(rows, 0), "user_version");
    if (*version > SCHEMA_VERSION)
        return failure(error, ERROR_SYSTEM,
                       "%s: is of version %d, from a newer Feint, and has been left as it is; this "
                       "one reads up to %d",
                       store->path, *version, SCHEMA_VERSION);
    if (*version < 0 || (*version == 0 && row_int(json_array_get(rows, 0), "objects") > 0))
        return failure(error, ERROR_SYSTEM,
                       "%s: is not a Feint database, and has been left as it is", store->path);
    return rows != NULL;
}

// SQLite does not wait for this lock by itself, and two first runs may meet here.
static bool use_wal(Store *store, GError **error) {
    for (int waited = 0; waited < LOCK_WAIT_MS; waited += RETRY_MS) {
        if (execute(store, "PRAGMA journal_mode = WAL", NULL))
            return true;
        if (sqlite3_errcode(store->db) != SQLITE_BUSY)
            break;
        sqlite3_sleep(RETRY_MS);
    }
    return report(store, error);
}

static bool migrate(Store *store, GError **error) {
    int version = 0;
    if (!store_begin(store, error))
        return false;
    bool well = read_version(store, &version, error); // again, now that the lock is held
    for (; well && version < SCHEMA_VERSION; version++) {
        g_autofree char *stamp = g_strdup_printf("PRAGMA user_version = %d", version + 1);
        well = execute(store, MIGRATIONS[version], error) && execute(store, stamp, error);
    }
    return store_end(store, well, error);
}

Store *store_open(const char *folder, GError **error) {
    if (g_mkdir_with_parents(folder, 0700) != 0) {
        g_set_error(error, FEINT_ERROR, ERROR_SYSTEM, "%s: %s", folder, g_strerror(errno));
        return NULL;
    }
    g_autoptr(Store) store = g_new(Store, 1);
    *store = (Store){.path = g_build_filename(folder, "feint.db", NULL),
                     .statements = g_hash_table_new(NULL, NULL)};
    int version = 0;
    bool open = (sqlite3_open(store->path, &store->db) == SQLITE_OK || report(store, error)) &&
                sqlite3_busy_timeout(store->db, LOCK_WAIT_MS) == SQLITE_OK &&
                read_version(store, &version, error) && use_wal(store, error) &&
                execute(store, "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON", error) &&
                (version == SCHEMA_VERSION || migrate(store, error));
    return open ? g_steal_pointer(&store) : NULL;
}

void store_close(Store *store) {
    for (sqlite3_stmt *statement; store->db && (statement = sqlite3_next_stmt(store->db, NULL));)
        sqlite3_finalize(statement);
    sqlite3_close(store->db);
    g_hash_table_unref(store->statements);
    g_free(store->path);
    g_free(store);
}
