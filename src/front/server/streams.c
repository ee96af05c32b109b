#include "front/server/streams.h"

#include "front/server/http.h"
#include "front/server/limits.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>

enum { HEARTBEAT_SECONDS = 5 };

typedef struct {
    Streams *streams;
    struct evhttp_request *request;
    Incoming farewell;
    int quiet_seconds;
} Stream;

static void note_close(struct evhttp_connection *connection, void *data) {
    Stream *stream = data;
    (void)connection;
    // A request that its connection has let go of is ours to end, or it leaks.
    if (!evhttp_request_get_connection(stream->request))
        evhttp_send_reply_end(stream->request);
    game_thread_send(stream->streams->games, g_memdup2(&stream->farewell, sizeof(Incoming)));
    g_hash_table_remove(stream->streams->open, &stream->farewell.stream);
}

void streams_open(Streams *streams, struct evhttp_request *request, Incoming *opened) {
    struct evhttp_connection *connection = evhttp_request_get_connection(request);
    opened->stream = ++streams->last_id;
    Stream *stream = g_new(Stream, 1);
    *stream = (Stream){.streams = streams, .request = request, .farewell = *opened};
    stream->farewell.kind = INCOMING_STREAM_CLOSED;
    stream->farewell.text = stream->farewell.site = NULL;
    g_hash_table_insert(streams->open, &stream->farewell.stream, stream);
    evhttp_connection_set_closecb(connection, note_close, stream);
    // A browser has nothing more to say on a stream, so only writing can time out.
    bufferevent_set_timeouts(evhttp_connection_get_bufferevent(connection), NULL,
                             &(struct timeval){IDLE_CONNECTION_SECONDS});
    reply_header(request, "Content-Type", "text/event-stream" UTF8);
    reply_header(request, "X-Accel-Buffering", "no");
    reply_header(request, "Connection", "close");
    evhttp_send_reply_start(request, HTTP_OK, NULL);
    game_thread_send(streams->games, opened);
}

static void write_event(Stream *stream, const char *text) {
    struct evhttp_connection *connection = evhttp_request_get_connection(stream->request);
    if (evbuffer_get_length(bufferevent_get_output(evhttp_connection_get_bufferevent(connection))) >
        MAX_UNREAD_BYTES) {
        evhttp_connection_free(connection);
        return;
    }
    struct evbuffer *event = evbuffer_new();
    size_t length = strlen(text);
    evbuffer_expand(event, length + strlen("data: \n\n"));
    evbuffer_add(event, "data: ", strlen("data: "));
    evbuffer_add(event, text, length);
    evbuffer_add(event, "\n\n", strlen("\n\n"));
    stream->quiet_seconds = 0;
    evhttp_send_reply_chunk(stream->request, event);
    evbuffer_free(event);
}

void streams_send(Streams *streams, gint64 id, const char *json) {
    Stream *stream = g_hash_table_lookup(streams->open, &id);
    if (stream && json) {
        write_event(stream, json);
    } else if (stream) {
        evhttp_connection_set_closecb(evhttp_request_get_connection(stream->request), NULL, NULL);
        evhttp_send_reply_end(stream->request);
        g_hash_table_remove(streams->open, &id);
    }
}

void streams_ping(Streams *streams) {
    g_autoptr(GList) all = g_hash_table_get_values(streams->open);
    for (const GList *link = all; link; link = link->next)
        if (++((Stream *)link->data)->quiet_seconds == HEARTBEAT_SECONDS)
            write_event(link->data, "{}");
}
