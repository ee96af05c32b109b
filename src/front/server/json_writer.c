#include "front/server/json_writer.h"

#include "text/voice.h"

static void begin(GString *out, const char *key) {
    if (out->len > 0 && out->str[out->len - 1] != '{' && out->str[out->len - 1] != '[')
        g_string_append_c(out, ',');
    if (key)
        g_string_append(g_string_append(g_string_append_c(out, '"'), key), "\":");
}

void write_open(GString *out, const char *key, char bracket) {
    begin(out, key);
    g_string_append_c(out, bracket);
}

void write_close(GString *out, char bracket) { g_string_append_c(out, bracket); }

void write_number(GString *out, const char *key, gint64 number) {
    begin(out, key);
    text_append_number(out, number);
}

void write_flag(GString *out, const char *key, bool flag) {
    begin(out, key);
    g_string_append(out, flag ? "true" : "false");
}

void write_text(GString *out, const char *key, const char *text) {
    if (key && !text)
        return;
    begin(out, key);
    if (!text) {
        g_string_append(out, "null");
        return;
    }
    g_string_append_c(out, '"');
    for (; *text; text++) {
        if (*text == '"' || *text == '\\' || (unsigned char)*text < ' ')
            g_string_append_printf(out, "\\u%04x", (unsigned)*text);
        else
            g_string_append_c(out, *text);
    }
    g_string_append_c(out, '"');
}
