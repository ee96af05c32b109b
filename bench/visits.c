// What a turn between friends costs the game thread, in processor time: two inputs, their saves and
// three screens, with no sockets.
#include "front/server/visits.h"
#include "bench.h"

#include <time.h>

enum { MATCHES = 100, PLAYERS = 2 * MATCHES, TURNS = 12, BATCH = 10 };

typedef struct {
    Store *store;
    Visits *visits;
    GArray *outbox;
    char *screens[PLAYERS];
    size_t bytes;
} Room;

static void end_batch(Room *room) {
    store_end_batch(room->store, NULL);
    visits_publish(room->visits);
    for (unsigned i = 0; i < room->outbox->len; i++) {
        Outgoing *outgoing = &g_array_index(room->outbox, Outgoing, i);
        if (outgoing->stream && outgoing->text) {
            g_free(room->screens[outgoing->stream - 1]);
            room->screens[outgoing->stream - 1] = outgoing->text;
            room->bytes += strlen(outgoing->text);
        }
    }
    g_array_set_size(room->outbox, 0);
    store_begin_batch(room->store);
}

// Takes the text.
static void send_as(Room *room, int player, IncomingKind kind, char *text) {
    Incoming *incoming = incoming_new(kind);
    g_snprintf(incoming->browser, PLAYER_SIZE, "%d", player);
    incoming->text = text;
    incoming->language = player % 3 ? LANGUAGE_EN : LANGUAGE_KO;
    if (kind == INCOMING_INPUT)
        incoming->stamp = text_after(room->screens[player], "\"stamp\":\"");
    else
        incoming->stream = player + 1;
    visits_take(room->visits, incoming);
}

static void seat(Room *room, int player, char *address, char *command) {
    send_as(room, player, INCOMING_STREAM_OPENED, address);
    end_batch(room);
    send_as(room, player, INCOMING_INPUT, g_strdup_printf("/name Player %d", player));
    end_batch(room);
    send_as(room, player, INCOMING_INPUT, command);
    end_batch(room);
}

// Gives how many choices were made.
static int play_a_turn(Room *room, Rng *rng) {
    int choices = 0;
    for (int player = 0; player < PLAYERS; player++) {
        const char *chosen = NULL;
        int seen = 0;
        for (const char *at = room->screens[player]; (at = strstr(at, "\"/play ")); at++)
            chosen = rng_below(rng, ++seen) == 0 ? at : chosen;
        if (chosen)
            send_as(room, player, INCOMING_INPUT, text_after(chosen, "\""));
        choices += chosen != NULL;
        if (player % BATCH == BATCH - 1)
            end_batch(room);
    }
    return choices;
}

static void time_friends(Bench *bench) {
    g_autoptr(Store) store = store_open(bench->home, NULL);
    g_autoptr(GArray) outbox = g_array_new(FALSE, FALSE, sizeof(Outgoing));
    Room room = {.store = store, .outbox = outbox};
    room.visits = visits_new(lobby_open(bench->game, store, &REAL_WORLD), outbox, NULL, NULL);
    for (int host = 0; host < MATCHES; host++) {
        seat(&room, host, NULL, g_strconcat("/invite ", MODE_NAMES.all[host % MODE_COUNT], NULL));
        seat(&room, MATCHES + host, text_after(room.screens[host], "\"address\":\""),
             g_strdup("/accept"));
    }
    Rng rng = rng_stream(1, 0);
    double turns = 0;
    clock_t start = clock();
    room.bytes = 0;
    for (int turn = 0; turn < TURNS; turn++)
        turns += play_a_turn(&room, &rng) / 2.0;
    record(bench, "friends-turn", "µs", (double)(clock() - start) / turns, NAN);
    record(bench, "friends-turn-sent", "KB", (double)room.bytes / 1000 / turns, NAN);
    store_end_batch(store, NULL);
    visits_free(room.visits);
    for (int player = 0; player < PLAYERS; player++)
        g_free(room.screens[player]);
}
TRIAL("friends", time_friends)
