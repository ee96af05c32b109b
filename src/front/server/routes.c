#include "front/server/routes.h"

#include "content/document.h"
#include "content/embedded.h"
#include "content/json.h"

#include <event2/buffer.h>

static void add_safety_headers(struct evhttp_request *request) {
    reply_header(request, "Content-Security-Policy",
                 "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
                 "connect-src 'self'; "
                 "base-uri 'none'; form-action 'none'; frame-ancestors 'none'");
    reply_header(request, "X-Content-Type-Options", "nosniff");
    reply_header(request, "Referrer-Policy", "same-origin"); // a match's link is its key
    reply_header(request, "Cache-Control", "no-store");
}

static void reply(struct evhttp_request *request, int status, const char *type, const char *body,
                  size_t length) {
    g_autofree char *full_type = g_strconcat(type, "; charset=utf-8", NULL);
    reply_header(request, "Content-Type", full_type);
    if (evhttp_request_get_command(request) != EVHTTP_REQ_HEAD)
        evbuffer_add(evhttp_request_get_output_buffer(request), body, length);
    evhttp_send_reply(request, status, NULL, NULL);
}

static void refuse(struct evhttp_request *request, int status, const char *why) {
    g_autofree char *line = g_strconcat(why, "\n", NULL);
    reply(request, status, "text/plain", line, strlen(line));
}

static void serve_file(struct evhttp_request *request, const char *path) {
    static const char *const TYPES[][2] = {{".html", "text/html"},
                                           {".css", "text/css"},
                                           {".js", "text/javascript"},
                                           {".svg", "image/svg+xml"}};
    bool is_page = g_str_equal(path, "/") || g_str_has_prefix(path, "/m/");
    const Embedded *file = embedded_find(WEB_FILES, is_page ? "index.html" : path + (*path == '/'));
    for (size_t i = 0; file && i < G_N_ELEMENTS(TYPES); i++) {
        if (g_str_has_suffix(file->path, TYPES[i][0])) {
            reply(request, HTTP_OK, TYPES[i][1], file->bytes, embedded_length(file));
            return;
        }
    }
    refuse(request, HTTP_NOTFOUND, "There is no such page.");
}

static bool take_tab(Errand *errand, const char *tab) {
    return tab && *tab && g_strlcpy(errand->tab, tab, TAB_SIZE) < TAB_SIZE;
}

static void open_stream(Site *site, struct evhttp_request *request) {
    const char *query = evhttp_uri_get_query(evhttp_request_get_evhttp_uri(request));
    g_autoptr(GHashTable) fields =
        g_uri_parse_params(query ? query : "", -1, "&", G_URI_PARAMS_NONE, NULL);
    g_autoptr(Errand) errand = g_new0(Errand, 1);
    if (!fields || !take_tab(errand, g_hash_table_lookup(fields, "tab"))) {
        refuse(request, HTTP_BADREQUEST, "A stream needs a tab.");
        return;
    }
    errand->kind = ERRAND_ATTACH;
    errand->language =
        (Language)MAX(names_find(&LANGUAGE_NAMES, g_hash_table_lookup(fields, "lang")), 0);
    errand->text = g_strdup(g_hash_table_lookup(fields, "match"));
    guard_welcome(&site->guard, request, errand->player);
    streams_open(&site->streams, request, g_steal_pointer(&errand));
}

bool routes_read_command(const char *body, size_t length, Errand *errand, GError **error) {
    g_autoptr(json_t) json = json_from_text("request", body, length, error);
    if (!json)
        return false;
    Node root = document_open("request", json);
    if (!take_tab(errand, node_string(node_get(root, "tab"))))
        node_fault(node_get(root, "tab"), "must have 1 to %d bytes", TAB_SIZE - 1);
    errand->text = g_strdup(node_string(node_get(root, "text")));
    if (errand->kind == ERRAND_INPUT)
        errand->stamp = g_strdup(node_string(node_get(root, "stamp")));
    return document_close(root, error);
}

static void take_command(Site *site, struct evhttp_request *request, ErrandKind kind) {
    struct evbuffer *body = evhttp_request_get_input_buffer(request);
    size_t length = evbuffer_get_length(body);
    g_autoptr(Errand) errand = g_memdup2(&(Errand){kind, .request = request}, sizeof(Errand));
    g_autoptr(GError) error = NULL;
    if (!guard_find_player(request, errand->player))
        refuse(request, HTTP_FORBIDDEN, "This game needs its cookie.");
    else if (!routes_read_command(length > 0 ? (const char *)evbuffer_pullup(body, -1) : "", length,
                                  errand, &error))
        refuse(request, HTTP_BADREQUEST, error->message);
    else
        hall_send(site->streams.hall, g_steal_pointer(&errand));
}

void routes_handle(struct evhttp_request *request, void *data) {
    Site *site = data;
    const char *path = evhttp_uri_get_path(evhttp_request_get_evhttp_uri(request));
    enum evhttp_cmd_type method = evhttp_request_get_command(request);
    path = path ? path : "";
    // A link from anywhere may lead to the page, which holds nothing of any player's.
    bool is_file = method != EVHTTP_REQ_POST && !g_str_has_prefix(path, "/api/");
    add_safety_headers(request);
    if (!guard_knows_host(&site->guard, request))
        refuse(request, HTTP_FORBIDDEN, "This server does not go by that name; see --url.");
    else if (!is_file && !guard_is_same_origin(&site->guard, request))
        refuse(request, HTTP_FORBIDDEN, "Requests from another origin are refused.");
    else if (!guard_admit(&site->guard, request))
        refuse(request, HTTP_TOO_MANY, "Too many requests; try again in a moment.");
    else if (is_file)
        serve_file(request, path);
    else if (method == EVHTTP_REQ_GET && g_str_equal(path, "/api/stream"))
        open_stream(site, request);
    else if (method == EVHTTP_REQ_POST && g_str_equal(path, "/api/input"))
        take_command(site, request, ERRAND_INPUT);
    else if (method == EVHTTP_REQ_POST && g_str_equal(path, "/api/preview"))
        take_command(site, request, ERRAND_PREVIEW);
    else
        refuse(request, HTTP_NOTFOUND, "There is no such page.");
}

void routes_deliver(void *site, const Parcel *parcel) {
    const char *text = parcel->text ? parcel->text : "";
    if (parcel->request)
        reply(parcel->request, parcel->status, "application/json", text, strlen(text));
    else
        streams_send(&((Site *)site)->streams, parcel->stream, parcel->text);
}
