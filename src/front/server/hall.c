#include "front/server/hall.h"

#include "front/server/visits.h"

#include <event2/http.h>

enum { BATCH_ERRANDS = 64, BATCH_MS = 5 };

struct Hall {
    Store *store;
    Visits *visits;
    GArray *parcels; // of the batch in hand
    GAsyncQueue *errands, *batches;
    GThread *thread;
    struct event *doorbell;
    void (*deliver)(void *context, const Parcel *parcel);
    void *context;
};

// Returns false once it is told to stop.
static bool run_errands(Hall *hall, Errand *next) {
    gint64 enough = g_get_monotonic_time() + BATCH_MS * G_TIME_SPAN_MILLISECOND;
    for (int count = 1; next; count++) {
        g_autoptr(Errand) errand = next;
        if (errand->kind == ERRAND_STOP)
            return false;
        visits_run(hall->visits, errand);
        next = count < BATCH_ERRANDS && g_get_monotonic_time() < enough
                   ? g_async_queue_try_pop(hall->errands)
                   : NULL;
    }
    return true;
}

// The games in memory are now ahead of the store, so they are dropped and nothing is acknowledged.
static void disown_batch(Hall *hall) {
    for (unsigned i = 0; i < hall->parcels->len; i++)
        g_array_index(hall->parcels, Parcel, i).status = HTTP_SERVUNAVAIL;
    visits_drop_all(hall->visits);
}

static void hand_over(Hall *hall) {
    if (hall->parcels->len == 0)
        return;
    g_async_queue_push(hall->batches, g_array_copy(hall->parcels));
    g_array_set_size(hall->parcels, 0);
    event_active(hall->doorbell, 0, 0);
}

static void *work(void *data) {
    Hall *hall = data;
    for (bool open = true; open;) {
        gint64 wait = visits_next_due(hall->visits) - g_get_monotonic_time();
        Errand *first = g_async_queue_timeout_pop(hall->errands, (guint64)MAX(wait, 0));
        // Where no batch can begin, each save stands or fails on its own.
        bool batched = first && store_begin(hall->store, NULL);
        GError *error = NULL;
        visits_pass_time(hall->visits);
        open = run_errands(hall, first);
        if (batched && !store_end(hall->store, true, &error))
            disown_batch(hall);
        visits_log_error(error);
        visits_publish(hall->visits);
        hand_over(hall);
    }
    return NULL;
}

static void deliver_batches(evutil_socket_t unused, short events, void *data) {
    Hall *hall = data;
    (void)unused;
    (void)events;
    for (GArray *batch; (batch = g_async_queue_try_pop(hall->batches)); g_array_unref(batch)) {
        for (unsigned i = 0; i < batch->len; i++) {
            const Parcel *parcel = &g_array_index(batch, Parcel, i);
            hall->deliver(hall->context, parcel);
            g_free(parcel->text);
        }
    }
}

Hall *hall_open(const Game *game, Store *store, struct event_base *loop,
                void (*deliver)(void *context, const Parcel *parcel), void *context) {
    Hall *hall = g_new(Hall, 1);
    GArray *parcels = g_array_new(FALSE, FALSE, sizeof(Parcel));
    *hall = (Hall){store,
                   visits_new(game, store, parcels),
                   parcels,
                   g_async_queue_new_full((GDestroyNotify)errand_free),
                   g_async_queue_new(),
                   .doorbell = event_new(loop, -1, 0, deliver_batches, hall),
                   .deliver = deliver,
                   .context = context};
    hall->thread = g_thread_new("hall", work, hall);
    return hall;
}

void hall_send(Hall *hall, Errand *errand) { g_async_queue_push(hall->errands, errand); }

void hall_close(Hall *hall) {
    hall_send(hall, g_memdup2(&(Errand){ERRAND_STOP}, sizeof(Errand)));
    g_thread_join(hall->thread);
    visits_free(hall->visits);
    hand_over(hall);
    deliver_batches(-1, 0, hall);
    event_free(hall->doorbell);
    g_array_unref(hall->parcels);
    g_async_queue_unref(hall->errands);
    g_async_queue_unref(hall->batches);
    g_free(hall);
}
