// Short names for what evhttp says at length.
#pragma once

#include <event2/buffer.h>
#include <event2/http.h>
#include <glib.h>
#include <stdbool.h>

#define UTF8 "; charset=utf-8"

static inline const char *request_header(struct evhttp_request *request, const char *name) {
    return evhttp_find_header(evhttp_request_get_input_headers(request), name);
}

static inline void reply_header(struct evhttp_request *request, const char *name,
                                const char *value) {
    evhttp_add_header(evhttp_request_get_output_headers(request), name, value);
}

static inline void reply(struct evhttp_request *request, int status, const char *type,
                         const void *body, size_t length) {
    reply_header(request, "Content-Type", type);
    if (evhttp_request_get_command(request) != EVHTTP_REQ_HEAD)
        evbuffer_add(evhttp_request_get_output_buffer(request), body, length);
    evhttp_send_reply(request, status, NULL, NULL);
}

static inline void refuse(struct evhttp_request *request, int status, const char *why) {
    g_autofree char *line = g_strconcat(why, "\n", NULL);
    reply(request, status, "text/plain" UTF8, line, strlen(line));
}
