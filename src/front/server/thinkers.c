#include "front/server/thinkers.h"

#include <sys/resource.h>
#include <unistd.h>

// Thinking gives way to the threads that everybody waits on.
enum { NICENESS = 19 };

// One player's thoughts that have yet to be started.
typedef struct {
    char *player;
    GQueue thoughts;
} Train;

struct Thinkers {
    const Lobby *lobby;
    GThreadPool *pool;
    GHashTable *trains; // by player
    GQueue unstarted;
    GAsyncQueue *finished;
    void (*wake)(void *context);
    void *context;
};

typedef struct {
    Train *train;
    Pondering thought;
} Task;

static void think(void *data, void *shared) {
    Task *task = data;
    Thinkers *thinkers = shared;
    setpriority(PRIO_PROCESS, (id_t)gettid(), NICENESS);
    task->thought.work(task->thought.job);
    g_async_queue_push(thinkers->finished, task);
    if (thinkers->wake)
        thinkers->wake(thinkers->context);
}

Thinkers *thinkers_new(const Lobby *lobby, void (*wake)(void *context), void *context) {
    Thinkers *thinkers = g_new(Thinkers, 1);
    *thinkers = (Thinkers){
        .lobby = lobby,
        .pool = g_thread_pool_new(think, thinkers, (int)g_get_num_processors(), FALSE, NULL),
        .trains = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .finished = g_async_queue_new(),
        .wake = wake,
        .context = context};
    return thinkers;
}

void thinkers_free(Thinkers *thinkers) {
    g_thread_pool_free(thinkers->pool, FALSE, TRUE);
    g_hash_table_unref(thinkers->trains);
    g_async_queue_unref(thinkers->finished);
    g_free(thinkers);
}

void thinkers_add(Thinkers *thinkers, const char *player, const Pondering *thought) {
    Train *train = g_hash_table_lookup(thinkers->trains, player);
    if (!train) {
        train = g_new(Train, 1);
        *train = (Train){.player = g_strdup(player)};
        g_hash_table_insert(thinkers->trains, train->player, train);
        g_queue_push_tail(&thinkers->unstarted, train);
    }
    g_queue_push_tail(&train->thoughts, g_memdup2(&(Task){train, *thought}, sizeof(Task)));
}

void thinkers_start(Thinkers *thinkers) {
    for (Train *train; (train = g_queue_pop_head(&thinkers->unstarted));)
        g_thread_pool_push(thinkers->pool, g_queue_pop_head(&train->thoughts), NULL);
}

bool thinkers_are_busy_for(const Thinkers *thinkers, const char *player) {
    return g_hash_table_contains(thinkers->trains, player);
}

static void follow_up(Thinkers *thinkers, Task *task) {
    Train *train = task->train;
    if (task->thought.done)
        task->thought.done(task->thought.job);
    g_free(task);
    lobby_tell(thinkers->lobby, train->player);
    if (g_queue_is_empty(&train->thoughts))
        g_hash_table_remove(thinkers->trains, train->player);
    else
        g_queue_push_tail(&thinkers->unstarted, train);
}

void thinkers_collect(Thinkers *thinkers) {
    for (Task *task; (task = g_async_queue_try_pop(thinkers->finished));)
        follow_up(thinkers, task);
}

void thinkers_finish(Thinkers *thinkers) {
    while (g_hash_table_size(thinkers->trains) > 0) {
        thinkers_start(thinkers);
        follow_up(thinkers, g_async_queue_pop(thinkers->finished));
    }
}
