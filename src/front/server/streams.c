#include "front/server/streams.h"

#include "front/server/guard.h"
#include "front/server/limits.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>

typedef struct {
    Streams *streams;
    struct evhttp_request *request;
    Errand farewell;
} Stream;

static void note_close(struct evhttp_connection *connection, void *data) {
    Stream *stream = data;
    (void)connection;
    // A request that its connection has let go of is ours to end, or it leaks.
    if (!evhttp_request_get_connection(stream->request))
        evhttp_send_reply_end(stream->request);
    hall_send(stream->streams->hall, g_memdup2(&stream->farewell, sizeof(Errand)));
    g_hash_table_remove(stream->streams->open, &stream->farewell.stream);
}

void streams_open(Streams *streams, struct evhttp_request *request, Errand *errand) {
    struct evhttp_connection *connection = evhttp_request_get_connection(request);
    errand->stream = ++streams->last_id;
    Stream *stream = g_new(Stream, 1);
    *stream = (Stream){streams, request, *errand};
    stream->farewell.kind = ERRAND_DETACH;
    stream->farewell.text = NULL;
    g_hash_table_insert(streams->open, &stream->farewell.stream, stream);
    evhttp_connection_set_closecb(connection, note_close, stream);
    // A browser has nothing more to say on a stream, so only writing can time out.
    bufferevent_set_timeouts(evhttp_connection_get_bufferevent(connection), NULL,
                             &(struct timeval){IDLE_CONNECTION_SECONDS});
    reply_header(request, "Content-Type", "text/event-stream; charset=utf-8");
    reply_header(request, "X-Accel-Buffering", "no");
    reply_header(request, "Connection", "close");
    evhttp_send_reply_start(request, HTTP_OK, NULL);
    hall_send(streams->hall, errand);
}

static void write_event(const Stream *stream, const char *prefix, const char *text) {
    struct evhttp_connection *connection = evhttp_request_get_connection(stream->request);
    if (evbuffer_get_length(bufferevent_get_output(evhttp_connection_get_bufferevent(connection))) >
        MAX_UNREAD_BYTES) {
        evhttp_connection_free(connection);
        return;
    }
    struct evbuffer *event = evbuffer_new();
    evbuffer_expand(event, strlen(prefix) + strlen(text) + strlen("\n\n") + 1);
    evbuffer_add_printf(event, "%s%s\n\n", prefix, text);
    evhttp_send_reply_chunk(stream->request, event);
    evbuffer_free(event);
}

void streams_send(Streams *streams, gint64 id, const char *json) {
    const Stream *stream = g_hash_table_lookup(streams->open, &id);
    if (stream && json) {
        write_event(stream, "data: ", json);
    } else if (stream) {
        evhttp_connection_set_closecb(evhttp_request_get_connection(stream->request), NULL, NULL);
        evhttp_send_reply_end(stream->request);
        g_hash_table_remove(streams->open, &id);
    }
}

void streams_ping(Streams *streams) {
    g_autoptr(GList) all = g_hash_table_get_values(streams->open);
    for (const GList *link = all; link; link = link->next)
        write_event(link->data, ":", "");
}
