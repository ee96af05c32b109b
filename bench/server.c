// The server under load, on loopback: friend matches in both modes, and some players against
// `master`. A choice is timed from its request to the screen that answers it.
#include "bench.h"
#include "content/embedded.h"
#include "store/store.h"

#include <event2/buffer.h>
#include <event2/event.h>
#include <event2/http.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MATCHES = 5000,
    SOLOISTS = 50,
    PLAYERS = 2 * MATCHES + SOLOISTS,
    TURN_MS = 3000,
    COMMAND_LINES = 2000, // shared, as behind a proxy
    MAX_SEATING_TURNS = 40,
    WARM_TURNS = 2,
    TIMED_TURNS = 10
};

typedef struct Load Load;

typedef struct {
    Load *load;
    int number; // the hosts come first, then their friends, then the soloists
    struct evhttp_connection *stream;
    struct event *clock;
    GString *screen, *unread;
    double asked_at; // 0 while no answer is awaited
    bool is_choosing, has_name, has_played;
    int inputs; // that its last screen had taken in
} Player;

struct Load {
    struct event_base *loop;
    int port;
    Rng rng;
    Player players[PLAYERS];
    struct evhttp_connection *lines[COMMAND_LINES];
    bool is_timed;
    GArray *friend_times, *solo_times;
    int playing, unanswered, choices, refusals;
    bool stopping;
};

static void send_request(Player *player, struct evhttp_connection *connection,
                         struct evhttp_request *request, enum evhttp_cmd_type method,
                         const char *path) {
    g_autofree char *cookie = g_strdup_printf("feint=%032x", player->number);
    evhttp_add_header(evhttp_request_get_output_headers(request), "Host", "127.0.0.1");
    evhttp_add_header(evhttp_request_get_output_headers(request), "Cookie", cookie);
    evhttp_make_request(connection, request, method, path);
}

static bool is_soloist(const Player *player) { return player->number >= 2 * MATCHES; }

// A screen may also come because the friend has moved. Its stamp counts this player's own inputs.
static void note_screen(Player *player) {
    const Load *load = player->load;
    g_autofree char *stamp = text_after(player->screen->str, "\"stamp\":\"");
    int inputs = (int)g_ascii_strtoll(strchr(stamp, '.') + 1, NULL, 10);
    if (inputs == player->inputs)
        return;
    if (player->asked_at > 0 && player->is_choosing && load->is_timed)
        g_array_append_vals(is_soloist(player) ? load->solo_times : load->friend_times,
                            &(double){(microseconds() - player->asked_at) / 1000}, 1);
    player->inputs = inputs;
    player->asked_at = 0;
}

static void take_events(struct evhttp_request *request, void *data) {
    Player *player = data;
    struct evbuffer *input = evhttp_request_get_input_buffer(request);
    gssize length = (gssize)evbuffer_get_length(input);
    g_string_append_len(player->unread, (const char *)evbuffer_pullup(input, -1), length);
    for (const char *end; (end = strchr(player->unread->str, '\n'));
         g_string_erase(player->unread, 0, end + 1 - player->unread->str)) {
        if (!g_str_has_prefix(player->unread->str, "data: {\""))
            continue;
        g_string_append_len(g_string_truncate(player->screen, 0), player->unread->str,
                            end - player->unread->str);
        note_screen(player);
    }
}

static void lose_stream(struct evhttp_request *request, void *player) {
    (void)request;
    ((Player *)player)->load->refusals++;
}

static void open_stream(Player *player, const char *match) {
    Load *load = player->load;
    g_autofree char *path = g_strconcat("/api/stream?tab=1&lang=", player->number % 3 ? "en" : "ko",
                                        match ? "&address=/m/" : NULL, match, NULL);
    struct evhttp_request *request = evhttp_request_new(lose_stream, player);
    evhttp_request_set_chunked_cb(request, take_events);
    player->stream =
        evhttp_connection_base_new(load->loop, NULL, "127.0.0.1", (ev_uint16_t)load->port);
    send_request(player, player->stream, request, EVHTTP_REQ_GET, path);
}

static void take_reply(struct evhttp_request *request, void *data) {
    Player *player = data;
    int status = request ? evhttp_request_get_response_code(request) : 0;
    player->load->unanswered--;
    bool taken = status == HTTP_NOCONTENT;
    player->load->choices += taken && player->is_choosing && !is_soloist(player);
    player->load->playing += taken && player->is_choosing && !player->has_played;
    player->has_played |= taken && player->is_choosing;
    player->load->refusals += !taken && player->is_choosing;
    player->asked_at = taken ? player->asked_at : 0;
}

static char *pick_command(Player *player) {
    const char *screen = player->screen->str;
    const char *mode = MODE_NAMES.all[player->number % MODE_COUNT];
    const char *chosen = NULL;
    int seen = 0;
    for (const char *at = screen; (at = strstr(at, "\"/play ")); at++)
        chosen = rng_below(&player->load->rng, ++seen) == 0 ? at : chosen;
    player->is_choosing = chosen != NULL;
    if (chosen)
        return text_after(chosen, "\"");
    if (!player->has_name) {
        player->has_name = true;
        return g_strdup_printf("/name Player %d", player->number);
    }
    if (strstr(screen, "\"scene\":\"menu\""))
        return g_strdup_printf(is_soloist(player) ? "/duel %s master" : "/invite %s live", mode);
    return g_strdup(strstr(screen, " /accept\"")     ? "/accept"
                    : strstr(screen, "\"/rematch\"") ? "/rematch"
                                                     : NULL);
}

static void act(evutil_socket_t unused, short events, void *data) {
    Player *player = data;
    bool is_friend = player->number >= MATCHES && player->number < 2 * MATCHES;
    (void)unused;
    (void)events;
    evtimer_add(player->clock, &(struct timeval){TURN_MS / 1000});
    if (!player->stream) {
        g_autofree char *match =
            is_friend ? text_after(player[-MATCHES].screen->str, "\"address\":\"/open ") : NULL;
        if (match || !is_friend)
            open_stream(player, match);
        return;
    }
    g_autofree char *stamp = text_after(player->screen->str, "\"stamp\":\"");
    g_autofree char *command =
        stamp && player->asked_at == 0 && !player->load->stopping ? pick_command(player) : NULL;
    if (!command)
        return;
    struct evhttp_request *request = evhttp_request_new(take_reply, player);
    evbuffer_add_printf(evhttp_request_get_output_buffer(request),
                        "{\"tab\":\"1\",\"stamp\":\"%s\",\"text\":\"%s\"}", stamp, command);
    player->asked_at = microseconds();
    player->load->unanswered++;
    send_request(player, player->load->lines[player->number % COMMAND_LINES], request,
                 EVHTTP_REQ_POST, "/api/input");
}

static void run_turns(const Load *load, int turns) {
    event_base_loopexit(load->loop, &(struct timeval){turns * TURN_MS / 1000});
    event_base_dispatch(load->loop);
}

static void die_with_parent(void *unused) {
    (void)unused;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

static GPid start_server(const Bench *bench, int *port) {
    char *arguments[] = {bench->feint, "serve", "--listen", "127.0.0.1:0", "--lang", "en", NULL};
    char banner[200] = "";
    GPid pid;
    int output;
    if (!g_spawn_async_with_pipes(NULL, arguments, NULL, G_SPAWN_DO_NOT_REAP_CHILD, die_with_parent,
                                  NULL, &pid, NULL, &output, NULL, NULL) ||
        read(output, banner, sizeof banner - 1) <= 0)
        g_error("the server did not start");
    *port = (int)g_ascii_strtoll(strrchr(banner, ':') + 1, NULL, 10);
    close(output);
    return pid;
}

// Two for each turn between friends, and one for each that is pending.
static int stored_choices(const Bench *bench) {
    g_autoptr(Store) store = store_open(bench->home, NULL);
    g_autoptr(json_t) rows = store_query(store,
                                         "SELECT sum(2 * turns + (state -> '$.a.choice' NOTNULL) + "
                                         "(state -> '$.b.choice' NOTNULL)) AS choices"
                                         " FROM matches WHERE player_b NOTNULL",
                                         NULL, NULL);
    return row_int(json_array_get(rows, 0), "choices");
}

static void seat_players(Load *load) {
    for (int i = 0; i < COMMAND_LINES; i++)
        load->lines[i] =
            evhttp_connection_base_new(load->loop, NULL, "127.0.0.1", (ev_uint16_t)load->port);
    for (int i = 0; i < PLAYERS; i++) {
        Player *player = &load->players[i];
        *player = (Player){load, i, .clock = evtimer_new(load->loop, act, player),
                           g_string_new(NULL), g_string_new(NULL)};
        int delay_ms = rng_below(&load->rng, TURN_MS);
        evtimer_add(player->clock, &((struct timeval){delay_ms / 1000, delay_ms % 1000 * 1000L}));
    }
}

static void dismiss_players(Load *load) {
    for (Player *player = load->players; player < load->players + PLAYERS; player++) {
        g_clear_pointer(&player->stream, evhttp_connection_free);
        event_free(player->clock);
        g_string_free(player->screen, TRUE);
        g_string_free(player->unread, TRUE);
    }
    for (int i = 0; i < COMMAND_LINES; i++)
        evhttp_connection_free(load->lines[i]);
    event_base_free(load->loop);
}

void time_server(Bench *bench) {
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){files.rlim_max, files.rlim_max});
    g_autofree Load *load = g_new0(Load, 1);
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) solo_times = g_array_new(FALSE, FALSE, sizeof(double));
    load->friend_times = times;
    load->solo_times = solo_times;
    GPid pid = start_server(bench, &load->port);
    load->loop = event_base_new();
    seat_players(load);
    for (int turn = 0; turn < MAX_SEATING_TURNS && load->playing < PLAYERS; turn++)
        run_turns(load, 1);
    record(bench, "server-players", "playing", load->playing, NAN);
    run_turns(load, WARM_TURNS);
    load->is_timed = true;
    run_turns(load, TIMED_TURNS);
    load->stopping = true;
    while (load->unanswered > 0)
        run_turns(load, 1);
    record(bench, "server-choices", "a second", times->len * 1000.0 / (TIMED_TURNS * TURN_MS), NAN);
    record(bench, "server-turn", "ms", percentile(times, 0.5), NAN);
    record(bench, "server-turn-99", "ms", percentile(times, 0.99), NAN);
    record(bench, "server-master-99", "ms", percentile(solo_times, 0.99), NAN);
    record(bench, "server-memory", "MB", peak_megabytes(pid), NAN);
    kill(pid, SIGKILL);
    waitpid(pid, NULL, 0);
    record(bench, "server-lost", "choices",
           load->refusals + abs(load->choices - stored_choices(bench)), NAN);
    dismiss_players(load);

    size_t bytes = 0;
    for (const Embedded *file = WEB_FILES; file->path; file++)
        bytes += embedded_length(file);
    record(bench, "server-page", "KB before compression", (double)bytes / 1000, NAN);
}
