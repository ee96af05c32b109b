#include "front/server/routes.h"

#include "front/server/files.h"
#include "game/table.h"

static void add_safety_headers(struct evhttp_request *request) {
    reply_header(request, "Content-Security-Policy",
                 "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
                 "connect-src 'self'; manifest-src 'self'; worker-src 'self'; "
                 "base-uri 'none'; form-action 'none'; frame-ancestors 'none'");
    reply_header(request, "X-Content-Type-Options", "nosniff");
    reply_header(request, "Referrer-Policy", "same-origin"); // a match's link is its key
    reply_header(request, "Cache-Control", "no-store");
}

// A chat app fetches a link to show what it leads to. Past the rate limit it gets the bare page.
static void serve_link(Site *site, struct evhttp_request *request, const char *id) {
    const char *languages = request_header(request, "Accept-Language");
    if (!guard_admit(&site->guard, request)) {
        files_serve(site->files, request, "/");
        return;
    }
    Incoming *incoming = incoming_new(INCOMING_LINK);
    incoming->request = request;
    incoming->text = g_strndup(id, MIN(strspn(id, "0123456789abcdef"), MATCH_ID_SIZE - 1));
    incoming->language = languages && g_str_has_prefix(languages, "ko") ? LANGUAGE_KO : LANGUAGE_EN;
    game_thread_send(site->streams.games, incoming);
}

static bool take_tab(Incoming *incoming, const char *tab) {
    return tab && *tab && g_strlcpy(incoming->tab, tab, TAB_SIZE) < TAB_SIZE;
}

// Links that have been sent to people must go on opening, in whatever page they land.
static char *address_of(const char *asked) {
    if (asked && g_str_has_prefix(asked, "/m/"))
        return g_strconcat("/open ", asked + strlen("/m/"), NULL);
    if (asked && g_str_has_prefix(asked, "/k/"))
        return g_strconcat("/k ", asked + strlen("/k/"), NULL);
    return g_strdup(asked);
}

static void open_stream(Site *site, struct evhttp_request *request) {
    const char *query = evhttp_uri_get_query(evhttp_request_get_evhttp_uri(request));
    g_autoptr(GHashTable) fields =
        g_uri_parse_params(query ? query : "", -1, "&", G_URI_PARAMS_WWW_FORM, NULL);
    g_autoptr(Incoming) incoming = incoming_new(INCOMING_STREAM_OPENED);
    if (!fields || !take_tab(incoming, g_hash_table_lookup(fields, "tab"))) {
        refuse(request, HTTP_BADREQUEST, "A stream needs a tab.");
        return;
    }
    incoming->language =
        (Language)MAX(names_find(&LANGUAGE_NAMES, g_hash_table_lookup(fields, "lang")), 0);
    incoming->text = address_of(g_hash_table_lookup(fields, "address"));
    incoming->is_hidden = g_hash_table_contains(fields, "away");
    incoming->site = guard_site(&site->guard, request, &incoming->site_is_local);
    incoming->had_no_cookie = !guard_welcome(&site->guard, request, incoming->browser);
    streams_open(&site->streams, request, g_steal_pointer(&incoming));
}

bool routes_read_command(const char *body, size_t length, Incoming *incoming) {
    // An uploaded file can hold anything, and it is for the game to say what is wrong with it.
    g_autofree char *valid = g_utf8_make_valid(body, (gssize)length);
    g_autoptr(json_t) json = json_loads(valid, JSON_ALLOW_NUL, NULL);
    const json_t *text = json_object_get(json, "text");
    if (!json_is_string(text) || !take_tab(incoming, row_text(json, "tab")))
        return false;
    incoming->text = g_utf8_make_valid(json_string_value(text), (gssize)json_string_length(text));
    incoming->stamp = g_strdup(row_text(json, "stamp"));
    return incoming->stamp || incoming->kind != INCOMING_INPUT;
}

static void take_command(Site *site, struct evhttp_request *request, IncomingKind kind) {
    struct evbuffer *body = evhttp_request_get_input_buffer(request);
    size_t length = evbuffer_get_length(body);
    g_autoptr(Incoming) incoming = incoming_new(kind);
    incoming->request = request;
    if (!guard_find_browser(request, incoming->browser))
        refuse(request, HTTP_FORBIDDEN, "This game needs its cookie.");
    else if (length == 0 ||
             !routes_read_command((const char *)evbuffer_pullup(body, -1), length, incoming))
        refuse(request, HTTP_BADREQUEST, "A command is JSON with a tab, a text and a stamp.");
    else
        game_thread_send(site->streams.games, g_steal_pointer(&incoming));
}

void routes_handle(struct evhttp_request *request, void *data) {
    Site *site = data;
    const char *path = evhttp_uri_get_path(evhttp_request_get_evhttp_uri(request));
    enum evhttp_cmd_type method = evhttp_request_get_command(request);
    path = path ? path : "";
    // A link from anywhere may lead to the page, which holds nothing of any player's own.
    bool is_file = method != EVHTTP_REQ_POST && !g_str_has_prefix(path, "/api/");
    add_safety_headers(request);
    if (!guard_knows_host(&site->guard, request))
        refuse(request, HTTP_FORBIDDEN, "This server does not go by that name; see --url.");
    else if (is_file && g_str_has_prefix(path, "/m/"))
        serve_link(site, request, path + strlen("/m/"));
    else if (is_file)
        files_serve(site->files, request, path);
    else if (!guard_is_same_origin(&site->guard, request))
        refuse(request, HTTP_FORBIDDEN, "Requests from another origin are refused.");
    else if (!guard_admit(&site->guard, request))
        refuse(request, HTTP_TOO_MANY, "Too many requests; try again in a moment.");
    else if (method == EVHTTP_REQ_GET && g_str_equal(path, "/api/stream"))
        open_stream(site, request);
    else if (method == EVHTTP_REQ_POST && g_str_equal(path, "/api/input"))
        take_command(site, request, INCOMING_INPUT);
    else if (method == EVHTTP_REQ_POST && g_str_equal(path, "/api/preview"))
        take_command(site, request, INCOMING_PREVIEW);
    else
        refuse(request, HTTP_NOTFOUND, "There is no such page.");
}

void routes_deliver(void *site, const Outgoing *outgoing) {
    const char *text = outgoing->text ? outgoing->text : "";
    if (outgoing->is_page)
        files_serve_page(outgoing->request, outgoing->text);
    else if (outgoing->request)
        reply(outgoing->request, outgoing->status, "application/json" UTF8, text, strlen(text));
    else
        streams_send(&((Site *)site)->streams, outgoing->stream, outgoing->text);
}
