#include "front/server/visit.h"

#include "screen/scene.h"

#include <qrencode.h>

void visit_attach(Visit *visit, const Incoming *stream) {
    g_free(visit->site);
    visit->site = g_strdup(stream->site);
    visit->site_is_local = stream->site_is_local;
    visit->stream = stream->stream;
    visit->is_hidden = stream->is_hidden;
    visit->had_no_cookie = stream->had_no_cookie;
    visit->log = (LogCursor){0};
    visit->words_sent = -1;
}

bool visit_take_settings(Visit *visit, const Visit *other) {
    Session *session = visit->session;
    if (json_equal(session->settings, other->session->settings))
        return false;
    json_object_update(session->settings, other->session->settings);
    if (json_object_get(session->settings, "language"))
        session->language = other->session->language;
    return true;
}

// Rows of "0" and "1", which is dark.
static json_t *qr_to_json(const char *url) {
    QRcode *code = QRcode_encodeString8bit(url, 0, QR_ECLEVEL_L);
    size_t width = code ? (size_t)code->width : 0;
    json_t *rows = json_array();
    for (size_t i = 0; i < width * width; i++)
        code->data[i] = code->data[i] & 1 ? '1' : '0';
    for (size_t y = 0; y < width; y++)
        json_array_append_new(rows, json_stringn((const char *)code->data + y * width, width));
    QRcode_free(code);
    return rows;
}

static json_t *link_to_json(const Visit *visit, const Screen *screen) {
    const char *url = format(screen->voice, "%s%s", visit->site ? visit->site : "", screen->link);
    bool is_for_scanning = !screen->is_final && !visit->site_is_local;
    return json_pack("{ss so ss*}", "url", url, "qr",
                     is_for_scanning ? qr_to_json(url) : json_array(), "warning",
                     visit->site_is_local ? word(screen->voice, "link.local") : NULL);
}

char *visit_event(Visit *visit, const Screen *screen) {
    g_autoptr(json_t) json = json_object();
    Language language = session_language(visit->session);
    if (visit->words_sent != (int)language) {
        json_put(json, "language", json_string(LANGUAGE_NAMES.all[language]));
        json_put(json, "words", screen_page_words(screen->voice->catalogue));
    }
    if (visit->had_no_cookie)
        json_put(json, "fresh", json_true());
    // A finished match's link is not worth a warning.
    if (screen->link && !(screen->is_final && visit->site_is_local))
        json_put(json, "link", link_to_json(visit, screen));
    visit->words_sent = (int)language;
    visit->had_no_cookie = false;
    return screen_to_text(screen, &visit->log, json);
}
