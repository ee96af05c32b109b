#include "front/server/guard.h"

#include "front/server/limits.h"
#include "game/visitors.h"

#include <event2/bufferevent.h>
#include <netdb.h>

#define COOKIE "feint"

enum { TOKEN_BYTES = 16, TOKEN_DIGITS = 2 * TOKEN_BYTES, COOKIE_SECONDS = COOKIE_DAYS * 24 * 3600 };

// An IPv4 client of an IPv6 socket has this before its address.
static const char *unmapped(const char *address) {
    return g_str_has_prefix(address, "::ffff:") ? address + strlen("::ffff:") : address;
}

static bool is_loopback(const char *address) {
    return g_hostname_is_ip_address(address) &&
           (g_str_has_prefix(address, "127.") || g_str_equal(address, "::1"));
}

static bool is_own_address(struct evhttp_request *request, const char *host) {
    struct sockaddr_storage own;
    socklen_t length = sizeof own;
    char text[NI_MAXHOST];
    int socket = bufferevent_getfd(
        evhttp_connection_get_bufferevent(evhttp_request_get_connection(request)));
    return getsockname(socket, (struct sockaddr *)&own, &length) == 0 &&
           getnameinfo((struct sockaddr *)&own, length, text, sizeof text, NULL, 0,
                       NI_NUMERICHOST) == 0 &&
           g_str_equal(unmapped(text), host);
}

bool guard_knows_host(const Guard *guard, struct evhttp_request *request) {
    const char *header = request_header(request, "Host");
    g_autofree char *uri = g_strconcat("http://", header, NULL);
    g_autofree char *host = NULL;
    if (!header || !g_uri_split_network(uri, G_URI_FLAGS_NONE, NULL, &host, NULL, NULL))
        return false;
    return is_loopback(host) || g_ascii_strcasecmp(host, "localhost") == 0 ||
           g_ascii_strcasecmp(host, guard->listen_host) == 0 ||
           (guard->url && g_ascii_strcasecmp(host, g_uri_get_host(guard->url)) == 0) ||
           is_own_address(request, host);
}

bool address_is_local(const char *url) {
    g_autofree char *host = NULL;
    return !g_uri_split_network(url, G_URI_FLAGS_NONE, NULL, &host, NULL, NULL) ||
           is_loopback(host) || g_ascii_strcasecmp(host, "localhost") == 0;
}

char *guard_site(const Guard *guard, struct evhttp_request *request, bool *is_local) {
    g_autofree char *asked = g_strconcat("http://", request_header(request, "Host"), NULL);
    // A host who plays at localhost has friends come by the address on their network.
    bool knows_better =
        guard->url || (address_is_local(asked) && !address_is_local(guard->address));
    const char *site = knows_better ? guard->address : asked;
    *is_local = address_is_local(site);
    return g_strndup(site, strlen(site) - (g_str_has_suffix(site, "/") ? 1 : 0));
}

static bool is_public_origin(const Guard *guard, const char *origin) {
    g_autoptr(GUri) uri =
        guard->url ? g_uri_parse(origin, G_URI_FLAGS_SCHEME_NORMALIZE, NULL) : NULL;
    return uri && g_str_equal(g_uri_get_scheme(uri), g_uri_get_scheme(guard->url)) &&
           g_uri_get_host(uri) &&
           g_ascii_strcasecmp(g_uri_get_host(uri), g_uri_get_host(guard->url)) == 0 &&
           g_uri_get_port(uri) == g_uri_get_port(guard->url);
}

bool guard_is_same_origin(const Guard *guard, struct evhttp_request *request) {
    const char *site = request_header(request, "Sec-Fetch-Site");
    const char *origin = request_header(request, "Origin");
    g_autofree char *direct = g_strconcat("http://", request_header(request, "Host"), NULL);
    return (!site || g_str_equal(site, "same-origin")) &&
           (!origin || g_ascii_strcasecmp(origin, direct) == 0 || is_public_origin(guard, origin));
}

static char *find_token(struct evhttp_request *request) {
    const char *header = request_header(request, "Cookie");
    g_auto(GStrv) pairs = g_strsplit(header ? header : "", ";", -1);
    for (char **pair = pairs; *pair; pair++) {
        const char *token =
            g_str_has_prefix(g_strstrip(*pair), COOKIE "=") ? strchr(*pair, '=') + 1 : "";
        if (strlen(token) == TOKEN_DIGITS && strspn(token, "0123456789abcdef") == TOKEN_DIGITS)
            return g_strdup(token);
    }
    return NULL;
}

static void name_browser(const char *token, char browser[PLAYER_SIZE]) {
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, token, -1);
    g_strlcpy(browser, hash, PLAYER_SIZE);
}

bool guard_find_browser(struct evhttp_request *request, char browser[PLAYER_SIZE]) {
    g_autofree char *token = find_token(request);
    if (token)
        name_browser(token, browser);
    return token != NULL;
}

bool guard_welcome(const Guard *guard, struct evhttp_request *request, char browser[PLAYER_SIZE]) {
    g_autofree char *token = find_token(request);
    bool known = token != NULL;
    token = known ? token : world_secret(&REAL_WORLD, TOKEN_BYTES);
    bool secure = guard->url && g_str_equal(g_uri_get_scheme(guard->url), "https");
    g_autofree char *cookie =
        g_strdup_printf(COOKIE "=%s; Path=/; Max-Age=%d; HttpOnly; SameSite=Strict%s", token,
                        COOKIE_SECONDS, secure ? "; Secure" : "");
    reply_header(request, "Set-Cookie", cookie);
    name_browser(token, browser);
    return known;
}

// Each request puts off the moment at which the budget is whole, up to a burst ahead of now.
static bool spend(Guard *guard, const char *spender, int per_second) {
    gint64 now = g_get_monotonic_time();
    gint64 *whole_at = g_hash_table_lookup(guard->budgets, spender);
    if (!whole_at)
        g_hash_table_insert(guard->budgets, g_strdup(spender), whole_at = g_new0(gint64, 1));
    if (*whole_at - now > BURST_SECONDS * G_TIME_SPAN_SECOND)
        return false;
    *whole_at = MAX(*whole_at, now) + G_TIME_SPAN_SECOND / per_second;
    return true;
}

bool guard_admit(Guard *guard, struct evhttp_request *request) {
    char *peer;
    ev_uint16_t port;
    evhttp_connection_get_peer(evhttp_request_get_connection(request), &peer, &port);
    const char *forwarded =
        is_loopback(unmapped(peer)) ? request_header(request, "X-Real-IP") : NULL;
    const char *address =
        forwarded && g_hostname_is_ip_address(forwarded) ? forwarded : unmapped(peer);
    g_autofree char *token = find_token(request);
    // A proxy that names no client brings every player from this machine's own address.
    bool shared = token && is_loopback(address);
    return (shared || spend(guard, address, ADDRESS_REQUESTS_A_SECOND)) &&
           (!token || spend(guard, token, PLAYER_REQUESTS_A_SECOND));
}

static gboolean is_whole(void *spender, void *whole_at, void *now) {
    (void)spender;
    return *(gint64 *)whole_at <= *(gint64 *)now;
}

void guard_tidy(Guard *guard) {
    g_hash_table_foreach_remove(guard->budgets, is_whole, &(gint64){g_get_monotonic_time()});
}
