#include "front/server/server.h"

#include "content/error.h"
#include "front/server/banner.h"
#include "front/server/files.h"
#include "front/server/limits.h"
#include "front/server/routes.h"

#include <errno.h>
#include <event2/bufferevent.h>
#include <event2/listener.h>
#include <event2/thread.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <signal.h>
#include <sys/resource.h>

enum { BACKLOG = 4096, FULL_PAUSE_MS = 100, FAREWELL_MS = 50 };

typedef struct event_base Loop;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Loop, event_base_free)

// Each request turns reading and writing on and off, which this gathers into fewer system calls.
static Loop *loop_new(void) {
    struct event_config *config = event_config_new();
    event_config_set_flag(config, EVENT_BASE_FLAG_EPOLL_USE_CHANGELIST);
    Loop *loop = event_base_new_with_config(config);
    event_config_free(config);
    return loop;
}

static bool misuse(const ServerOptions *options, const char *key, const char *value,
                   GError **error) {
    return failure(error, ERROR_USAGE, "%s", say(options->voice, key, "value", value));
}

static bool read_url(const ServerOptions *options, GUri **url, GError **error) {
    *url = options->url ? g_uri_parse(options->url, G_URI_FLAGS_SCHEME_NORMALIZE, NULL) : NULL;
    return !options->url ||
           (*url && g_uri_get_host(*url) && strlen(g_uri_get_path(*url)) <= 1 &&
            names_find(&(Names)NAMES("http", "https"), g_uri_get_scheme(*url)) >= 0) ||
           misuse(options, "usage.not_a_url", options->url, error);
}

static void accept_again(evutil_socket_t unused, short events, void *listener) {
    (void)unused;
    (void)events;
    evconnlistener_enable(listener);
}

// At the limit on connections, newcomers wait in the backlog.
static void pause_accepting(struct evconnlistener *listener, void *unused) {
    (void)unused;
    evconnlistener_disable(listener);
    event_base_once(evconnlistener_get_base(listener), -1, EV_TIMEOUT, accept_again, listener,
                    &(struct timeval){0, FULL_PAUSE_MS * G_TIME_SPAN_MILLISECOND});
}

static struct evconnlistener *listen_at(Loop *loop, const char *host, int port, GError **error) {
    g_autofree char *service = g_strdup_printf("%d", port);
    struct addrinfo *address;
    int problem =
        getaddrinfo(host, service, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &address);
    if (problem != 0) {
        g_set_error(error, FEINT_ERROR, ERROR_SYSTEM, "%s: %s", host, gai_strerror(problem));
        return NULL;
    }
    struct evconnlistener *listener = evconnlistener_new_bind(
        loop, NULL, NULL, LEV_OPT_REUSEABLE | LEV_OPT_CLOSE_ON_FREE | LEV_OPT_CLOSE_ON_EXEC,
        BACKLOG, address->ai_addr, (int)address->ai_addrlen);
    if (listener) {
        evconnlistener_set_error_cb(listener, pause_accepting);
        setsockopt(evconnlistener_get_fd(listener), IPPROTO_TCP, TCP_NODELAY, &(int){1},
                   sizeof(int));
    } else {
        g_set_error(error, FEINT_ERROR, ERROR_SYSTEM, "%s:%d: %s", host, port, g_strerror(errno));
    }
    freeaddrinfo(address);
    return listener;
}

// evhttp counts no connections, so the limit is that on open files.
static void limit_connections(void) {
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = MIN(limit.rlim_max, (rlim_t)MAX_CONNECTIONS);
    setrlimit(RLIMIT_NOFILE, &limit);
}

// Without a cap, whatever a client sends behind an open request would pile up.
static struct bufferevent *new_connection(Loop *loop, void *unused) {
    struct bufferevent *connection = bufferevent_socket_new(loop, -1, BEV_OPT_CLOSE_ON_FREE);
    (void)unused;
    bufferevent_setwatermark(connection, EV_READ, 0, MAX_HEADER_BYTES + MAX_BODY_BYTES);
    return connection;
}

static struct evhttp *new_http(Loop *loop, Site *site) {
    struct evhttp *http = evhttp_new(loop);
    evhttp_set_allowed_methods(http, EVHTTP_REQ_GET | EVHTTP_REQ_HEAD | EVHTTP_REQ_POST);
    evhttp_set_max_headers_size(http, MAX_HEADER_BYTES);
    evhttp_set_max_body_size(http, MAX_BODY_BYTES);
    evhttp_set_timeout(http, IDLE_CONNECTION_SECONDS);
    evhttp_set_bevcb(http, new_connection, NULL);
    evhttp_set_gencb(http, routes_handle, site);
    return http;
}

static void keep_house(evutil_socket_t unused, short events, void *data) {
    Site *site = data;
    (void)unused;
    (void)events;
    streams_ping(&site->streams);
    guard_tidy(&site->guard);
}

static void stop(evutil_socket_t signal_number, short events, void *loop) {
    (void)signal_number;
    (void)events;
    event_base_loopbreak(loop);
}

static void serve(const ServerOptions *options, Loop *loop, struct evconnlistener *listener,
                  Site *site) {
    struct evhttp *http = new_http(loop, site);
    struct event *events[] = {evsignal_new(loop, SIGTERM, stop, loop),
                              evsignal_new(loop, SIGINT, stop, loop),
                              event_new(loop, -1, EV_PERSIST, keep_house, site)};
    for (size_t i = 0; i < G_N_ELEMENTS(events); i++)
        event_add(events[i],
                  event_get_events(events[i]) & EV_SIGNAL ? NULL : &(struct timeval){.tv_sec = 1});
    site->streams.games =
        game_thread_start(options->game, options->store, loop, routes_deliver, site);
    evhttp_bind_listener(http, listener);
    banner_print(options->voice, site->guard.address, options->colour);
    event_base_dispatch(loop);

    // From here on a request gets a 404, and the last replies get a moment to leave.
    evhttp_set_gencb(http, NULL, NULL);
    game_thread_stop(site->streams.games);
    event_base_loopexit(loop, &(struct timeval){0, FAREWELL_MS * G_TIME_SPAN_MILLISECOND});
    event_base_dispatch(loop);
    evhttp_free(http);
    for (size_t i = 0; i < G_N_ELEMENTS(events); i++)
        event_free(events[i]);
}

bool server_run(const ServerOptions *options, GError **error) {
    const char *address = options->listen ? options->listen : "127.0.0.1:7700";
    g_autofree char *host = NULL;
    g_autoptr(GUri) url = NULL;
    int port = -1;
    if (!g_uri_split_network(format(options->voice, "http://%s", address), G_URI_FLAGS_NONE, NULL,
                             &host, &port, NULL) ||
        port < 0 || !*host || strchr(address, '/'))
        return misuse(options, "usage.not_an_address", address, error);
    if (!read_url(options, &url, error) || !store_claim(options->store, error) ||
        !store_check(options->store, error))
        return false;

    (void)signal(SIGPIPE, SIG_IGN);
    limit_connections();
    evthread_use_pthreads();
    g_autoptr(Loop) loop = loop_new();
    struct evconnlistener *listener = listen_at(loop, host, port, error);
    if (!listener)
        return false;
    g_autoptr(GHashTable) budgets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) streams =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, g_free);
    g_autoptr(GHashTable) files = files_cache_new();
    Guard guard = {.listen_host = host,
                   .address = url ? options->url
                                  : banner_address(options->voice, evconnlistener_get_fd(listener)),
                   .url = url,
                   .budgets = budgets};
    serve(options, loop, listener,
          &(Site){.guard = guard, .streams.open = streams, .files = files});
    return true;
}
