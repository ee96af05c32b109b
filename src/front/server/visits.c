#include "front/server/visits.h"

#include "front/server/limits.h"
#include "front/server/link_preview.h"
#include "front/server/thinkers.h"
#include "front/server/visit.h"
#include "game/backlog.h"
#include "game/tables.h"
#include "game/visitors.h"

#include <event2/http.h>

enum { RETRY_MS = 25 };

struct Visits {
    Venue venue; // first, so that its functions can find the rest
    Lobby lobby;
    Thinkers *thinkers;
    GArray *outbox;
    GHashTable *by_player;  // arrays of visits
    GHashTable *by_browser; // the same
    GHashTable *by_session;
    GHashTable *changed, *ticking; // sets of visits
    GHashTable *arrived;           // the players whose visit has yet to be noted in the store
    GHashTable *moved;             // the players whose browsers must be checked
    GQueue held;
    gint64 next_tick, next_sweep, next_expiry;
};

void visits_log_error(GError *error) {
    if (error)
        g_printerr("feint: %s\n", error->message);
    g_clear_error(&error);
}

static gint64 uptime(const Visits *visits) { return visits->lobby.world->uptime(); }

static bool is_thought_for(const Visits *visits, const Visit *visit) {
    return thinkers_are_busy_for(visits->thinkers, visit->player);
}

static void tell_watcher(Venue *venue, void *session) {
    Visits *visits = (Visits *)venue;
    Visit *visit = g_hash_table_lookup(visits->by_session, session);
    if (visit)
        g_hash_table_add(visits->changed, visit);
}

static void tell_player(Venue *venue, const char *player) {
    Visits *visits = (Visits *)venue;
    const GPtrArray *tabs = g_hash_table_lookup(visits->by_player, player);
    for (unsigned i = 0; tabs && i < tabs->len; i++)
        g_hash_table_add(visits->changed, g_ptr_array_index(tabs, i));
}

static bool is_present(Venue *venue, void *session, const char *player) {
    const Visit *visit = g_hash_table_lookup(((Visits *)venue)->by_session, session);
    return visit && visit->stream && !visit->is_hidden && g_str_equal(visit->player, player);
}

static void think(Venue *venue, const char *player, const Pondering *thought) {
    thinkers_add(((Visits *)venue)->thinkers, player, thought);
}

static const char *browser_of(Venue *venue, void *session) {
    return ((Visit *)g_hash_table_lookup(((Visits *)venue)->by_session, session))->browser;
}

static void recheck_browsers(Venue *venue, const char *player) {
    g_hash_table_add(((Visits *)venue)->moved, g_strdup(player));
}

static GHashTable *by_name_new(GDestroyNotify free_value) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_value);
}

Visits *visits_new(Lobby lobby, GArray *outbox, void (*wake)(void *context), void *context) {
    Visits *visits = g_new(Visits, 1);
    *visits = (Visits){.venue = {.tell_watcher = tell_watcher,
                                 .tell_player = tell_player,
                                 .is_present = is_present,
                                 .think = think,
                                 .browser_of = browser_of,
                                 .recheck_browsers = recheck_browsers},
                       .lobby = lobby,
                       .thinkers = thinkers_new(&visits->lobby, wake, context),
                       .outbox = outbox,
                       .by_player = by_name_new((GDestroyNotify)g_ptr_array_unref),
                       .by_browser = by_name_new((GDestroyNotify)g_ptr_array_unref),
                       .by_session = g_hash_table_new(NULL, NULL),
                       .changed = g_hash_table_new(NULL, NULL),
                       .ticking = g_hash_table_new(NULL, NULL),
                       .arrived = by_name_new(NULL),
                       .moved = by_name_new(NULL)};
    game_parser(lobby.game); // now, and not while a player waits
    visits->lobby.online = true;
    visits->lobby.venue = &visits->venue;
    return visits;
}

// Takes the text. NULL ends the stream.
static void send_event(Visits *visits, gint64 stream, char *text) {
    if (stream != 0)
        g_array_append_vals(visits->outbox, &(Outgoing){.stream = stream, .text = text}, 1);
    else
        g_free(text);
}

static void send_reply(Visits *visits, const Incoming *incoming, Outgoing reply) {
    reply.request = incoming->request;
    g_array_append_val(visits->outbox, reply);
}

static void enrol(GHashTable *lists, const char *name, Visit *visit) {
    if (!g_hash_table_contains(lists, name))
        g_hash_table_insert(lists, g_strdup(name), g_ptr_array_new());
    g_ptr_array_add(g_hash_table_lookup(lists, name), visit);
}

static void strike_off(GHashTable *lists, const char *name, Visit *visit) {
    GPtrArray *list = g_hash_table_lookup(lists, name);
    g_ptr_array_remove_fast(list, visit);
    if (list->len == 0)
        g_hash_table_remove(lists, name);
}

static void end_visit(Visits *visits, Visit *visit) {
    send_event(visits, visit->stream, NULL);
    strike_off(visits->by_player, visit->player, visit);
    strike_off(visits->by_browser, visit->browser, visit);
    g_hash_table_remove(visits->by_session, visit->session);
    session_free(visit->session);
    g_hash_table_remove(visits->changed, visit);
    g_hash_table_remove(visits->ticking, visit);
    g_free(visit->site);
    g_free(visit);
}

// Ends the visits that have had no stream since before this moment, or with `all`, every one.
static void end_visits(Visits *visits, gint64 detached_before, bool all) {
    g_autoptr(GList) list = g_hash_table_get_values(visits->by_session);
    for (const GList *link = list; link; link = link->next) {
        Visit *visit = link->data;
        if (all || (visit->stream == 0 && visit->last_active < detached_before &&
                    !is_thought_for(visits, visit)))
            end_visit(visits, visit);
    }
}

void visits_drop_all(Visits *visits) {
    thinkers_finish(visits->thinkers);
    end_visits(visits, 0, true);
    tables_drop_all(&visits->lobby);
}

void visits_free(Visits *visits) {
    visits_drop_all(visits);
    for (Incoming *held; (held = g_queue_pop_head(&visits->held)); incoming_free(held))
        send_reply(visits, held, (Outgoing){.status = HTTP_SERVUNAVAIL, .stream = held->stream});
    thinkers_free(visits->thinkers);
    lobby_clear(&visits->lobby);
    GHashTable *tables[] = {visits->by_player, visits->by_browser, visits->by_session,
                            visits->changed,   visits->ticking,    visits->arrived,
                            visits->moved};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        g_hash_table_unref(tables[i]);
    g_free(visits);
}

static Visit *find_visit(const Visits *visits, const Incoming *incoming) {
    const GPtrArray *tabs = g_hash_table_lookup(visits->by_browser, incoming->browser);
    for (unsigned i = 0; tabs && i < tabs->len; i++) {
        Visit *visit = g_ptr_array_index(tabs, i);
        if (g_str_equal(visit->tab, incoming->tab))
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
    GPtrArray *tabs = g_hash_table_lookup(visits->by_player, player);
    if (tabs && tabs->len == MAX_TABS) {
        g_ptr_array_sort(tabs, by_dispensability);
        Visit *stalest = g_ptr_array_index(tabs, 0);
        send_event(visits, stalest->stream, g_strdup("{\"replaced\":true}"));
        end_visit(visits, stalest);
    }
    if (g_hash_table_size(visits->by_session) == MAX_VISITS)
        end_visits(visits, G_MAXINT64, false);
    return g_hash_table_size(visits->by_session) < MAX_VISITS;
}

static Visit *begin_visit(Visits *visits, const char *player, const Incoming *incoming) {
    GError *error = NULL;
    Session *session = make_room(visits, player)
                           ? session_new(&visits->lobby, player, incoming->language, false, &error)
                           : NULL;
    visits_log_error(error);
    if (!session)
        return NULL;
    Visit *visit = g_new(Visit, 1);
    *visit = (Visit){.session = session};
    g_strlcpy(visit->browser, incoming->browser, PLAYER_SIZE);
    g_strlcpy(visit->tab, incoming->tab, TAB_SIZE);
    g_strlcpy(visit->player, player, PLAYER_SIZE);
    enrol(visits->by_player, player, visit);
    enrol(visits->by_browser, visit->browser, visit);
    g_hash_table_insert(visits->by_session, session, visit);
    return visit;
}

static void attach(Visits *visits, Visit *known, const char *player, const Incoming *incoming) {
    Visit *visit = known ? known : begin_visit(visits, player, incoming);
    send_event(visits, visit ? visit->stream : incoming->stream, NULL);
    if (!visit)
        return;
    visit->last_active = uptime(visits);
    visit_attach(visit, incoming);
    g_hash_table_add(visits->arrived, g_strdup(player));
    g_hash_table_add(visits->changed, visit);
    g_autofree char *open = g_strconcat("/at ", incoming->text, NULL);
    if (known && !visit->is_hidden)
        session_tick(visit->session);
    else if (!known && incoming->text)
        session_input(visit->session, open);
}

static void spread_settings(Visits *visits, const Visit *from) {
    const GPtrArray *tabs = g_hash_table_lookup(visits->by_player, from->player);
    for (unsigned i = 0; i < tabs->len; i++) {
        Visit *visit = g_ptr_array_index(tabs, i);
        if (visit != from && visit_take_settings(visit, from))
            g_hash_table_add(visits->changed, visit);
    }
}

// Gives the reply's status, or 0 to try again. While another process has the lock every write
// fails, so an input that met it has changed nothing.
static int run_input(Visits *visits, Visit *visit, Incoming *incoming) {
    g_hash_table_add(visits->changed, visit);
    if (!session_is_current(visit->session, incoming->stamp)) {
        visit->is_retrying &= !incoming->held_since;
        return HTTP_STALE;
    }
    store_take_met_lock(visits->lobby.store);
    session_input(visit->session, incoming->text);
    visit->is_retrying = false;
    spread_settings(visits, visit);
    if (!store_take_met_lock(visits->lobby.store))
        return HTTP_NOCONTENT;
    incoming->held_since = incoming->held_since ? incoming->held_since : uptime(visits);
    if (uptime(visits) - incoming->held_since > LOCK_WAIT_SECONDS * G_TIME_SPAN_SECOND)
        return HTTP_SERVUNAVAIL;
    GError *unsaved = session_take_fault(visit->session);
    g_clear_error(&unsaved);
    g_autoptr(Screen) screen = session_screen(visit->session);
    g_free(incoming->stamp);
    incoming->stamp = g_strdup(screen->stamp);
    visit->is_retrying = true;
    return 0;
}

static Outgoing answer(Visits *visits, Visit *visit, Incoming *incoming) {
    if (!visit)
        return (Outgoing){.status = HTTP_GONE};
    visit->last_active = uptime(visits);
    if (incoming->kind == INCOMING_INPUT)
        return (Outgoing){.status = run_input(visits, visit, incoming)};
    g_autofree char *reading = session_preview(visit->session, incoming->text);
    g_autoptr(json_t) json = json_pack("{ss?}", "reading", reading);
    return (Outgoing){.status = HTTP_OK, .text = json_to_text(json)};
}

// Returns false to have the message held.
static bool serve_tab(Visits *visits, Incoming *incoming) {
    Visit *visit = find_visit(visits, incoming);
    char player[PLAYER_SIZE];
    GError *error = NULL;
    if (visit) {
        g_strlcpy(player, visit->player, PLAYER_SIZE);
    } else if (!players_of_browser(visits->lobby.store, incoming->browser, player, &error)) {
        visits_log_error(error);
        send_reply(visits, incoming,
                   (Outgoing){.status = HTTP_SERVUNAVAIL, .stream = incoming->stream});
        return true;
    }
    if (thinkers_are_busy_for(visits->thinkers, player) ||
        g_hash_table_contains(visits->moved, player))
        return false;
    if (incoming->kind == INCOMING_STREAM_OPENED) {
        if (!incoming->held_since && backlog_work_off(&visits->lobby, player)) {
            incoming->held_since = uptime(visits);
            return false;
        }
        attach(visits, visit, player, incoming);
    } else if (incoming->kind != INCOMING_STREAM_CLOSED) {
        Outgoing reply = answer(visits, visit, incoming);
        if (reply.status == 0)
            return false;
        send_reply(visits, incoming, reply);
    } else if (visit && visit->stream == incoming->stream) {
        visit->stream = 0;
        visit->last_active = uptime(visits);
    }
    return true;
}

void visits_take(Visits *visits, Incoming *incoming) {
    if (incoming->kind == INCOMING_LINK) {
        GError *error = NULL;
        char *tags = link_preview(&visits->lobby, incoming->text, incoming->language, &error);
        visits_log_error(error);
        send_reply(visits, incoming, (Outgoing){.status = HTTP_OK, .text = tags, .is_page = true});
    } else if (incoming->kind != INCOMING_WAKE && !serve_tab(visits, incoming)) {
        g_queue_push_tail(&visits->held, incoming);
        return;
    }
    incoming_free(incoming);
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
        if (!is_thought_for(visits, visit))
            session_tick(visit->session);
        g_hash_table_add(visits->changed, visit);
        g_hash_table_iter_remove(&iterator);
    }
}

static gboolean note_visit(void *player, void *unused, void *data) {
    const Lobby *lobby = data;
    (void)unused;
    return players_note_visit(lobby->store, player, lobby_now(lobby), NULL);
}

// Whatever meets another process's lock is left for the next sweep.
static void sweep(Visits *visits, gint64 now) {
    GError *error = NULL;
    store_take_met_lock(visits->lobby.store);
    if (store_take_news(visits->lobby.store))
        tables_catch_up(&visits->lobby, &error);
    tables_tend(&visits->lobby, &error);
    end_visits(visits, now - DETACHED_VISIT_SECONDS * G_TIME_SPAN_SECOND, false);
    g_hash_table_foreach_remove(visits->arrived, note_visit, &visits->lobby);
    if (!error && now >= visits->next_expiry) {
        visits->next_expiry = now + G_TIME_SPAN_HOUR;
        visitors_expire(&visits->lobby, &error);
    }
    if (store_take_met_lock(visits->lobby.store))
        g_clear_error(&error);
    visits_log_error(error);
}

// A tab whose browser is now somebody else's is ended, and comes back as them.
static gboolean sign_out(void *player, void *unused, void *data) {
    Visits *visits = data;
    GPtrArray *own = g_hash_table_lookup(visits->by_player, player);
    g_autoptr(GPtrArray) tabs = own ? g_ptr_array_copy(own, NULL, NULL) : g_ptr_array_new();
    (void)unused;
    if (thinkers_are_busy_for(visits->thinkers, player))
        return FALSE;
    for (unsigned i = 0; i < tabs->len; i++) {
        Visit *visit = g_ptr_array_index(tabs, i);
        char now[PLAYER_SIZE];
        if (!players_of_browser(visits->lobby.store, visit->browser, now, NULL) ||
            !g_str_equal(now, player))
            end_visit(visits, visit);
    }
    return TRUE;
}

gint64 visits_idle_time(const Visits *visits) {
    gint64 idle = MAX(MIN(visits->next_tick, visits->next_sweep) - uptime(visits), 0);
    return visits->held.length > 0 ? MIN(idle, RETRY_MS * G_TIME_SPAN_MILLISECOND) : idle;
}

void visits_pass_time(Visits *visits) {
    gint64 now = uptime(visits);
    thinkers_collect(visits->thinkers);
    for (unsigned count = visits->held.length; count > 0; count--)
        visits_take(visits, g_queue_pop_head(&visits->held));
    if (now >= visits->next_tick)
        tick_due_visits(visits, now);
    if (now >= visits->next_sweep) {
        visits->next_sweep = now + G_TIME_SPAN_SECOND;
        sweep(visits, now);
    }
}

static gboolean publish(void *key, void *unused, void *data) {
    Visit *visit = key;
    Visits *visits = data;
    (void)unused;
    if (visit->is_retrying || is_thought_for(visits, visit))
        return FALSE;
    g_autoptr(Screen) screen = visit->stream ? session_screen(visit->session) : NULL;
    visits_log_error(session_take_fault(visit->session));
    if (screen)
        send_event(visits, visit->stream, visit_event(visit, screen));
    if (screen && screen->refresh_ms > 0 && !visit->is_hidden) {
        visit->tick_due = uptime(visits) + screen->refresh_ms * G_TIME_SPAN_MILLISECOND;
        visits->next_tick = MIN(visits->next_tick, visit->tick_due);
        g_hash_table_add(visits->ticking, visit);
    }
    return TRUE;
}

void visits_publish(Visits *visits) {
    g_hash_table_foreach_remove(visits->moved, sign_out, visits);
    g_hash_table_foreach_remove(visits->changed, publish, visits);
    thinkers_start(visits->thinkers);
}
