#include "store/store.h"

#include "content/embedded.h"

#include <errno.h>
#include <fcntl.h>
#include <sqlite3.h>
#include <sys/file.h>
#include <unistd.h>

// The files of schema/N/, in the order of their names, make version N out of the one before. A
// folder that has been released never changes.
extern const Embedded SCHEMA_FILES[];

enum { SCHEMA_VERSION = 2, LOCK_WAIT_MS = 60000, RETRY_MS = 5 };

static const char FILE_NAME[] = "feint.db";

G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3, sqlite3_close)

struct Store {
    sqlite3 *db;
    char *path;
    GHashTable *statements;
    int depth;
    int claim; // the file that a server holds locked, or -1
    int data_version;
    bool read_only, met_lock, locked_out;
};

char *store_default_folder(void) {
    const char *home = g_getenv("FEINT_HOME");
    return home && *home ? g_strdup(home) : g_build_filename(g_get_user_data_dir(), "feint", NULL);
}

const char *store_path(const Store *store) { return store->path; }

bool store_damage(const Store *store, const char *what, GError **error) {
    return failure(error, ERROR_SYSTEM, "%s: is damaged, and has been left as it is: %s",
                   store->path, what);
}

static bool report_from(Store *store, sqlite3 *db, GError **error) {
    int code = sqlite3_errcode(db);
    store->met_lock |= code == SQLITE_BUSY;
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB)
        return store_damage(store, sqlite3_errmsg(db), error);
    return failure(error, ERROR_SYSTEM, "%s: %s", store->path, sqlite3_errmsg(db));
}

static bool report(Store *store, GError **error) { return report_from(store, store->db, error); }

static bool execute(Store *store, const char *sql, GError **error) {
    return sqlite3_exec(store->db, sql, NULL, NULL, NULL) == SQLITE_OK || report(store, error);
}

static int bind_value(sqlite3_stmt *statement, int place, const json_t *value) {
    switch (json_typeof(value)) {
    case JSON_INTEGER: return sqlite3_bind_int64(statement, place, json_integer_value(value));
    case JSON_REAL: return sqlite3_bind_double(statement, place, json_real_value(value));
    case JSON_TRUE:
    case JSON_FALSE: return sqlite3_bind_int(statement, place, json_is_true(value));
    case JSON_STRING:
        return sqlite3_bind_text(statement, place, json_string_value(value), -1, SQLITE_STATIC);
    case JSON_NULL: return sqlite3_bind_null(statement, place);
    default: return sqlite3_bind_text(statement, place, json_to_text(value), -1, g_free);
    }
}

// json_pack gives NULL for text that is not UTF-8, which must not pass for a row of NULLs.
static bool bind_all(sqlite3_stmt *statement, const json_t *parameters) {
    int count = sqlite3_bind_parameter_count(statement);
    bool bound = (int)json_array_size(parameters) >= count;
    for (int i = 0; bound && i < count; i++)
        bound = bind_value(statement, i + 1, json_array_get(parameters, (size_t)i)) == SQLITE_OK;
    return bound;
}

// NULL for text that is not UTF-8.
static json_t *read_value(sqlite3_stmt *statement, int column) {
    switch (sqlite3_column_type(statement, column)) {
    case SQLITE_INTEGER: return json_integer(sqlite3_column_int64(statement, column));
    case SQLITE_FLOAT: return json_real(sqlite3_column_double(statement, column));
    default: return json_string((const char *)sqlite3_column_text(statement, column));
    }
}

static bool read_rows(Store *store, sqlite3_stmt *statement, json_t *rows, GError **error) {
    int result;
    while ((result = sqlite3_step(statement)) == SQLITE_ROW) {
        json_t *row = json_object();
        json_array_append_new(rows, row);
        for (int i = 0; i < sqlite3_column_count(statement); i++)
            if (sqlite3_column_type(statement, i) != SQLITE_NULL &&
                json_object_set_new_nocheck(row, sqlite3_column_name(statement, i),
                                            read_value(statement, i)) != 0)
                return store_damage(store, "some of its text is not UTF-8", error);
    }
    return result == SQLITE_DONE || report(store, error);
}

json_t *store_query(Store *store, const char *sql, json_t *parameters, GError **error) {
    g_autoptr(json_t) owned = parameters;
    sqlite3_stmt *statement = g_hash_table_lookup(store->statements, sql);
    if (!statement) {
        if (sqlite3_prepare_v2(store->db, sql, -1, &statement, NULL) != SQLITE_OK) {
            report(store, error);
            return NULL;
        }
        g_hash_table_insert(store->statements, g_strdup(sql), statement);
    }
    if (store->locked_out && !sqlite3_stmt_readonly(statement)) {
        store->met_lock = true;
        g_set_error(error, FEINT_ERROR, ERROR_SYSTEM, "%s: another process is writing to it",
                    store->path);
        return NULL;
    }
    g_autoptr(json_t) rows = json_array();
    bool done = bind_all(statement, owned)
                    ? read_rows(store, statement, rows, error)
                    : failure(error, ERROR_SYSTEM, "%s: was given a value that it cannot hold",
                              store->path);
    sqlite3_reset(statement);
    sqlite3_clear_bindings(statement);
    return done ? g_steal_pointer(&rows) : NULL;
}

json_t *store_row(Store *store, const char *sql, json_t *parameters, GError **error) {
    g_autoptr(json_t) rows = store_query(store, sql, parameters, error);
    if (!rows)
        return NULL;
    return json_array_size(rows) > 0 ? json_incref(json_array_get(rows, 0)) : json_object();
}

bool store_run(Store *store, const char *sql, json_t *parameters, GError **error) {
    g_autoptr(json_t) rows = store_query(store, sql, parameters, error);
    return rows != NULL;
}

bool store_changed(const Store *store) { return sqlite3_changes(store->db) > 0; }

json_t *row_json(const Store *store, const json_t *row, const char *column, GError **error) {
    const char *text = row_text(row, column);
    json_error_t problem;
    json_t *json = json_loads(text ? text : "", 0, &problem);
    if (!json)
        store_damage(store, problem.text, error);
    return json;
}

json_t *name_key(const char *name) {
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *plain = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKC);
    g_autofree char *key = g_utf8_casefold(g_strstrip(plain), -1);
    return json_string(key);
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
    for (int waited = 0;; waited += RETRY_MS) {
        g_autoptr(json_t) row = store_row(store, "PRAGMA journal_mode = WAL", NULL, error);
        if (row)
            return g_strcmp0(row_text(row, "journal_mode"), "wal") == 0 ||
                   failure(error, ERROR_SYSTEM, "%s: its disk cannot keep a write-ahead log",
                           store->path);
        if (!store_take_met_lock(store) || waited >= LOCK_WAIT_MS)
            return false;
        g_clear_error(error);
        sqlite3_sleep(RETRY_MS);
    }
}

bool store_check(Store *store, GError **error) {
    g_autoptr(json_t) row = store_row(store, "PRAGMA integrity_check(1)", NULL, error);
    const char *verdict = row_text(row, "integrity_check");
    return row && (g_str_equal(verdict, "ok") || store_damage(store, verdict, error));
}

static bool upgrade_to(Store *store, int version, GError **error) {
    g_autofree char *folder = g_strdup_printf("%d/", version);
    g_autoptr(GString) sql = g_string_new(NULL);
    for (const Embedded *file = SCHEMA_FILES; file->path; file++)
        if (g_str_has_prefix(file->path, folder))
            g_string_append_len(sql, file->bytes, (gssize)embedded_length(file));
    g_string_append_printf(sql, "PRAGMA user_version = %d", version);
    return execute(store, sql->str, error);
}

static bool migrate(Store *store, GError **error) {
    int version = 0;
    if (!store_begin(store, error))
        return false;
    // The version is read again, now that the lock is held.
    bool well = read_version(store, &version, error) && store_check(store, error);
    while (well && version < SCHEMA_VERSION)
        well = upgrade_to(store, ++version, error);
    return store_end(store, well, error);
}

static bool open_in_place(Store *store, GError **error) {
    int version = 0;
    return (sqlite3_open(store->path, &store->db) == SQLITE_OK || report(store, error)) &&
           sqlite3_busy_timeout(store->db, LOCK_WAIT_MS) == SQLITE_OK &&
           read_version(store, &version, error) && use_wal(store, error) &&
           execute(store,
                   "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
                   "PRAGMA cell_size_check = ON; PRAGMA temp_store = MEMORY",
                   error) &&
           (version == SCHEMA_VERSION || migrate(store, error));
}

// A read-only disk can hold neither locks nor an upgrade, so what is read is a temporary copy.
static bool open_copy(Store *store, GError **error) {
    g_autofree char *log = g_strconcat(store->path, "-wal", NULL);
    g_autofree char *path = g_uri_escape_string(store->path, NULL, FALSE);
    g_autofree char *uri = g_strconcat(
        "file:", path, access(log, F_OK) == 0 ? "?vfs=unix-none" : "?immutable=1", NULL);
    g_autoptr(sqlite3) original = NULL;
    if (sqlite3_open_v2(uri, &original, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, NULL) !=
            SQLITE_OK ||
        sqlite3_exec(original, "PRAGMA locking_mode = EXCLUSIVE", NULL, NULL, NULL) != SQLITE_OK)
        return report_from(store, original, error);
    sqlite3_open("", &store->db);
    sqlite3_backup *copy = sqlite3_backup_init(store->db, "main", original, "main");
    sqlite3_backup_step(copy, -1);
    return (sqlite3_backup_finish(copy) == SQLITE_OK || report(store, error)) &&
           migrate(store, error) && execute(store, "PRAGMA query_only = ON", error);
}

static void finalize(void *statement) { sqlite3_finalize(statement); }

bool store_exists(const char *folder, GError **error) {
    g_autofree char *path = g_build_filename(folder, FILE_NAME, NULL);
    return access(path, F_OK) == 0 ||
           failure(error, ERROR_SYSTEM, "%s: %s", path, g_strerror(errno));
}

Store *store_open(const char *folder, GError **error) {
    if (g_mkdir_with_parents(folder, 0700) != 0) {
        g_set_error(error, FEINT_ERROR, ERROR_SYSTEM, "%s: %s", folder, g_strerror(errno));
        return NULL;
    }
    g_autoptr(Store) store = g_new(Store, 1);
    *store = (Store){.path = g_build_filename(folder, FILE_NAME, NULL),
                     .statements = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, finalize),
                     .claim = -1};
    store->read_only = access(store->path, F_OK) == 0 &&
                       (access(store->path, W_OK) != 0 || access(folder, W_OK) != 0);
    return (store->read_only ? open_copy : open_in_place)(store, error) ? g_steal_pointer(&store)
                                                                        : NULL;
}

void store_close(Store *store) {
    g_hash_table_unref(store->statements);
    sqlite3_close(store->db);
    if (store->claim >= 0)
        close(store->claim);
    g_free(store->path);
    g_free(store);
}

bool store_is_writable(const Store *store) { return !store->read_only; }

bool store_claim(Store *store, GError **error) {
    g_autofree char *folder = g_path_get_dirname(store->path);
    store->claim = open(folder, O_RDONLY | O_CLOEXEC);
    if (flock(store->claim, LOCK_EX | LOCK_NB) != 0)
        return failure(error, ERROR_SYSTEM, "%s: %s", store->path,
                       errno == EWOULDBLOCK ? "another Feint server is using it"
                                            : g_strerror(errno));
    return true;
}

void store_begin_batch(Store *store) {
    sqlite3_busy_timeout(store->db, 0);
    store->met_lock = false;
    // Where it cannot begin for another reason, each save stands or fails on its own.
    store->locked_out = !store_begin(store, NULL) && store_take_met_lock(store);
}

bool store_end_batch(Store *store, GError **error) {
    store->locked_out = false;
    return store->depth == 0 || store_end(store, true, error);
}

bool store_take_met_lock(Store *store) {
    bool met = store->met_lock;
    store->met_lock = false;
    return met;
}

bool store_take_news(Store *store) {
    g_autoptr(json_t) row = store_row(store, "PRAGMA data_version", NULL, NULL);
    int before = store->data_version;
    store->data_version = row_int(row, "data_version");
    return store->data_version != before;
}

bool store_back_up(Store *store, const char *path, GError **error) {
    // It holds every player's things, so it is for the host's eyes alone.
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (file < 0)
        return failure(error, ERROR_SYSTEM, "%s: %s", path, g_strerror(errno));
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    char *sql = sqlite3_mprintf("PRAGMA query_only = OFF; VACUUM INTO %Q; PRAGMA query_only = %d",
                                absolute, store->read_only);
    // The store has just been read whole, so a failure is the new file's.
    bool copied =
        store_check(store, error) &&
        (execute(store, sql, NULL) ||
         failure(error, ERROR_SYSTEM, "%s: %s", path, sqlite3_errmsg(store->db))) &&
        (fsync(file) == 0 || failure(error, ERROR_SYSTEM, "%s: %s", path, g_strerror(errno)));
    sqlite3_free(sql);
    close(file);
    if (!copied)
        unlink(path);
    return copied;
}
