#include "front/server/visits.h"

#include "content/json.h"
#include "front/server/limits.h"
#include "front/server/screen_json.h"
#include "store/matches.h"

#include <event2/http.h>

typedef struct {
    Visits *visits;
    Session *session;
    char player[PLAYER_SIZE], tab[TAB_SIZE];
    gint64 stream; // 0 while the browser is away
    gint64 last_active;
    gint64 tick_due;
    LogCursor log;
    int words_sent; // the language whose words the page has, or -1
} Visit;

struct Visits {
    Lobby lobby;
    GArray *parcels;
    GHashTable *tabs;       // from a player to an array of their visits
    GHashTable *by_session; // of every visit
    GHashTable *changed, *ticking;
    gint64 next_tick, next_sweep, next_expiry;
};

void visits_log_error(GError *error) {
    if (error)
        g_printerr("feint: %s\n", error->message);
    g_clear_error(&error);
}

static void note_change(void *context, void *session, const char *player) {
    Visits *visits = context;
    Visit *visit = g_hash_table_lookup(visits->by_session, session);
    if (visit && (!player || g_str_equal(player, visit->player)))
        g_hash_table_add(visits->changed, visit);
}

Visits *visits_new(const Game *game, Store *store, GArray *parcels) {
    Visits *visits = g_new(Visits, 1);
    *visits = (Visits){
        lobby_new(game, store),
        parcels,
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref),
        g_hash_table_new(NULL, NULL),
        g_hash_table_new(NULL, NULL),
        g_hash_table_new(NULL, NULL)};
    game_parser(game); // now, and not while a player waits
    visits->lobby.online = true;
    visits->lobby.notify = note_change;
    visits->lobby.context = visits;
    return visits;
}

// Takes the JSON. NULL ends the stream.
static void send_event(Visits *visits, gint64 stream, json_t *json) {
    g_autoptr(json_t) owned = json;
    if (stream != 0)
        g_array_append_vals(visits->parcels,
                            &(Parcel){.stream = stream, .text = owned ? json_to_text(owned) : NULL},
                            1);
}

static void end_visit(Visit *visit) {
    Visits *visits = visit->visits;
    GPtrArray *tabs = g_hash_table_lookup(visits->tabs, visit->player);
    send_event(visits, visit->stream, NULL);
    g_ptr_array_remove_fast(tabs, visit);
    if (tabs->len == 0)
        g_hash_table_remove(visits->tabs, visit->player);
    g_hash_table_remove(visits->by_session, visit->session);
    g_hash_table_remove(visits->changed, visit);
    g_hash_table_remove(visits->ticking, visit);
    session_free(visit->session);
    g_free(visit);
}

// Ends the visits that have had no stream since before this moment, or with `all`, every one.
static void end_visits(Visits *visits, gint64 detached_before, bool all) {
    g_autoptr(GList) list = g_hash_table_get_values(visits->by_session);
    for (const GList *link = list; link; link = link->next) {
        Visit *visit = link->data;
        if (all || (visit->stream == 0 && visit->last_active < detached_before))
            end_visit(visit);
    }
}

void visits_drop_all(Visits *visits) {
    end_visits(visits, 0, true);
    g_hash_table_remove_all(visits->lobby.tables);
}

void visits_free(Visits *visits) {
    visits_drop_all(visits);
    lobby_clear(&visits->lobby);
    g_hash_table_unref(visits->tabs);
    g_hash_table_unref(visits->by_session);
    g_hash_table_unref(visits->changed);
    g_hash_table_unref(visits->ticking);
    g_free(visits);
}

static Visit *find_visit(const Visits *visits, const Errand *errand) {
    const GPtrArray *tabs = g_hash_table_lookup(visits->tabs, errand->player);
    for (unsigned i = 0; tabs && i < tabs->len; i++) {
        Visit *visit = g_ptr_array_index(tabs, i);
        if (g_str_equal(visit->tab, errand->tab))
            return visit;
    }
    return NULL;
}

static int by_dispensability(const void *first, const void *second) {
    const Visit *a = *(Visit *const *)first;
    const Visit *b = *(Visit *const *)second;
    if (!a->stream != !b->stream)
        return a->stream ? 1 : -1;
    return (a->last_active > b->last_active) - (a->last_active < b->last_active);
}

static bool make_room(Visits *visits, const char *player) {
    GPtrArray *tabs = g_hash_table_lookup(visits->tabs, player);
    if (tabs && tabs->len == MAX_TABS) {
        g_ptr_array_sort(tabs, by_dispensability);
        Visit *stalest = g_ptr_array_index(tabs, 0);
        send_event(visits, stalest->stream, json_pack("{sb}", "replaced", true));
        end_visit(stalest);
    }
    if (g_hash_table_size(visits->by_session) == MAX_VISITS)
        end_visits(visits, G_MAXINT64, false);
    return g_hash_table_size(visits->by_session) < MAX_VISITS;
}

static Visit *begin_visit(Visits *visits, const Errand *errand) {
    GError *error = NULL;
    Session *session =
        make_room(visits, errand->player)
            ? session_new(&visits->lobby, errand->player, errand->language, false, &error)
            : NULL;
    visits_log_error(error);
    if (!session)
        return NULL;
    Visit *visit = g_new(Visit, 1);
    *visit = (Visit){visits, session};
    g_strlcpy(visit->player, errand->player, PLAYER_SIZE);
    g_strlcpy(visit->tab, errand->tab, TAB_SIZE);
    if (!g_hash_table_contains(visits->tabs, visit->player))
        g_hash_table_insert(visits->tabs, g_strdup(visit->player), g_ptr_array_new());
    g_ptr_array_add(g_hash_table_lookup(visits->tabs, visit->player), visit);
    g_hash_table_insert(visits->by_session, session, visit);
    g_autofree char *open = errand->text ? g_strconcat("/open ", errand->text, NULL) : NULL;
    if (open)
        session_input(session, open);
    return visit;
}

static void attach(Visits *visits, Visit *visit, const Errand *errand) {
    visit = visit ? visit : begin_visit(visits, errand);
    send_event(visits, visit ? visit->stream : errand->stream, NULL);
    if (!visit)
        return;
    visit->stream = errand->stream;
    visit->last_active = g_get_monotonic_time();
    visit->log = (LogCursor){0};
    visit->words_sent = -1;
    session_tick(visit->session);
    g_hash_table_add(visits->changed, visit);
}

static Parcel answer(Visit *visit, const Errand *errand) {
    if (!visit)
        return (Parcel){errand->request, HTTP_GONE};
    if (errand->kind == ERRAND_PREVIEW) {
        g_autofree char *reading = session_preview(visit->session, errand->text);
        g_autoptr(json_t) json = json_pack("{ss?}", "reading", reading);
        return (Parcel){errand->request, HTTP_OK, .text = json_to_text(json)};
    }
    g_hash_table_add(visit->visits->changed, visit);
    if (!session_is_current(visit->session, errand->stamp))
        return (Parcel){errand->request, HTTP_STALE};
    session_input(visit->session, errand->text);
    return (Parcel){errand->request, HTTP_NOCONTENT};
}

void visits_run(Visits *visits, const Errand *errand) {
    Visit *visit = find_visit(visits, errand);
    if (visit)
        visit->last_active = g_get_monotonic_time();
    if (errand->kind == ERRAND_ATTACH) {
        attach(visits, visit, errand);
    } else if (errand->kind != ERRAND_DETACH) {
        Parcel reply = answer(visit, errand);
        g_array_append_val(visits->parcels, reply);
    } else if (visit && visit->stream == errand->stream) {
        visit->stream = 0;
    }
}

static void tick_due_visits(Visits *visits, gint64 now) {
    GHashTableIter iterator;
    visits->next_tick = G_MAXINT64;
    g_hash_table_iter_init(&iterator, visits->ticking);
    for (Visit *visit; g_hash_table_iter_next(&iterator, (void **)&visit, NULL);) {
        if (visit->tick_due > now) {
            visits->next_tick = MIN(visits->next_tick, visit->tick_due);
            continue;
        }
        session_tick(visit->session);
        g_hash_table_add(visits->changed, visit);
        g_hash_table_iter_remove(&iterator);
    }
}

gint64 visits_next_due(const Visits *visits) { return MIN(visits->next_tick, visits->next_sweep); }

void visits_pass_time(Visits *visits) {
    gint64 now = g_get_monotonic_time();
    if (now >= visits->next_tick)
        tick_due_visits(visits, now);
    if (now >= visits->next_sweep) {
        visits->next_sweep = now + G_TIME_SPAN_SECOND;
        GError *error = NULL;
        lobby_check_clocks(&visits->lobby, &error);
        visits_log_error(error);
        end_visits(visits, now - DETACHED_VISIT_SECONDS * G_TIME_SPAN_SECOND, false);
    }
    if (now >= visits->next_expiry) {
        GError *error = NULL;
        visits->next_expiry = now + G_TIME_SPAN_HOUR;
        matches_expire(visits->lobby.store, LOCAL_PLAYER, ABANDONED_MATCH_SECONDS, &error);
        visits_log_error(error);
    }
}

static void publish(void *key, void *value, void *context) {
    Visit *visit = key;
    Visits *visits = context;
    (void)value;
    visits_log_error(session_take_fault(visit->session));
    if (visit->stream == 0)
        return;
    g_autoptr(Screen) screen = session_screen(visit->session);
    json_t *json = screen_to_json(screen, &visit->log);
    Language language = session_language(visit->session);
    if (visit->words_sent != (int)language)
        json_object_update_new(json,
                               json_pack("{ss so}", "language", LANGUAGE_NAMES.all[language],
                                         "words", screen_page_words(screen->voice->catalogue)));
    visit->words_sent = (int)language;
    send_event(visits, visit->stream, json);
    if (screen->refresh_ms > 0) {
        visit->tick_due = g_get_monotonic_time() + screen->refresh_ms * G_TIME_SPAN_MILLISECOND;
        visits->next_tick = MIN(visits->next_tick, visit->tick_due);
        g_hash_table_add(visits->ticking, visit);
    }
}

void visits_publish(Visits *visits) {
    g_hash_table_foreach(visits->changed, publish, visits);
    g_hash_table_remove_all(visits->changed);
}
