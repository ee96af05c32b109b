#include "front/server/game_thread.h"

#include "front/server/visits.h"

#include <event2/http.h>

enum { BATCH_MESSAGES = 64, BATCH_MS = 5 };

struct GameThread {
    Store *store;
    Visits *visits;
    GArray *outbox; // of the batch in hand
    GAsyncQueue *inbox, *batches;
    GThread *thread;
    struct event *doorbell;
    void (*deliver)(void *context, const Outgoing *outgoing);
    void *context;
};

// Returns false once it is told to stop.
static bool take_messages(GameThread *thread, Incoming *next) {
    gint64 enough = g_get_monotonic_time() + BATCH_MS * G_TIME_SPAN_MILLISECOND;
    for (int count = 1; next; count++) {
        if (next->kind == INCOMING_STOP) {
            incoming_free(next);
            return false;
        }
        visits_take(thread->visits, next);
        next = count < BATCH_MESSAGES && g_get_monotonic_time() < enough
                   ? g_async_queue_try_pop(thread->inbox)
                   : NULL;
    }
    return true;
}

// The games in memory are now ahead of the store, so they are dropped and nothing is acknowledged.
static void disown_batch(GameThread *thread) {
    for (unsigned i = 0; i < thread->outbox->len; i++)
        g_array_index(thread->outbox, Outgoing, i).status = HTTP_SERVUNAVAIL;
    visits_drop_all(thread->visits);
}

static void hand_over(GameThread *thread) {
    if (thread->outbox->len == 0)
        return;
    g_async_queue_push(thread->batches, g_array_copy(thread->outbox));
    g_array_set_size(thread->outbox, 0);
    event_active(thread->doorbell, 0, 0);
}

static void *work(void *data) {
    GameThread *thread = data;
    for (bool open = true; open;) {
        Incoming *first =
            g_async_queue_timeout_pop(thread->inbox, (guint64)visits_idle_time(thread->visits));
        GError *error = NULL;
        store_begin_batch(thread->store);
        visits_pass_time(thread->visits);
        open = take_messages(thread, first);
        if (!store_end_batch(thread->store, &error))
            disown_batch(thread);
        visits_log_error(error);
        visits_publish(thread->visits);
        hand_over(thread);
    }
    return NULL;
}

static void deliver_batches(evutil_socket_t unused, short events, void *data) {
    GameThread *thread = data;
    (void)unused;
    (void)events;
    for (GArray *batch; (batch = g_async_queue_try_pop(thread->batches)); g_array_unref(batch)) {
        for (unsigned i = 0; i < batch->len; i++) {
            const Outgoing *outgoing = &g_array_index(batch, Outgoing, i);
            thread->deliver(thread->context, outgoing);
            g_free(outgoing->text);
        }
    }
}

static void wake(void *thread) { game_thread_send(thread, incoming_new(INCOMING_WAKE)); }

GameThread *game_thread_start(const Game *game, Store *store, struct event_base *loop,
                              void (*deliver)(void *context, const Outgoing *outgoing),
                              void *context) {
    GameThread *thread = g_new(GameThread, 1);
    GArray *outbox = g_array_new(FALSE, FALSE, sizeof(Outgoing));
    *thread = (GameThread){
        .store = store,
        .visits = visits_new(lobby_open(game, store, &REAL_WORLD), outbox, wake, thread),
        .outbox = outbox,
        .inbox = g_async_queue_new_full((GDestroyNotify)incoming_free),
        .batches = g_async_queue_new(),
        .doorbell = event_new(loop, -1, 0, deliver_batches, thread),
        .deliver = deliver,
        .context = context};
    thread->thread = g_thread_new("games", work, thread);
    return thread;
}

void game_thread_send(GameThread *thread, Incoming *incoming) {
    g_async_queue_push(thread->inbox, incoming);
}

void game_thread_stop(GameThread *thread) {
    game_thread_send(thread, incoming_new(INCOMING_STOP));
    g_thread_join(thread->thread);
    visits_free(thread->visits);
    hand_over(thread);
    deliver_batches(-1, 0, thread);
    event_free(thread->doorbell);
    g_array_unref(thread->outbox);
    g_async_queue_unref(thread->inbox);
    g_async_queue_unref(thread->batches);
    g_free(thread);
}
