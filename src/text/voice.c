#include "text/voice.h"

#include "text/particle.h"

void lines_add(GArray *lines, Tone tone, const char *text) {
    if (text && *text)
        g_array_append_vals(lines, &(Line){text, tone}, 1);
}

Voice *voice_new(const json_t *catalogue) {
    Voice *voice = g_new(Voice, 1);
    *voice = (Voice){
        .catalogue = catalogue, .strings = g_string_chunk_new(2048), .draft = g_string_new(NULL)};
    return voice;
}

void voice_free(Voice *voice) {
    g_string_chunk_free(voice->strings);
    g_string_free(voice->draft, TRUE);
    g_free(voice);
}

static const char *value_of_pair(const char *const *pairs, const char *name, size_t length) {
    for (; pairs[0]; pairs += 2)
        if (strncmp(pairs[0], name, length) == 0 && pairs[0][length] == '\0')
            return pairs[1] ? pairs[1] : "";
    return "";
}

// Appends one of the two forms in "first<separator>second}".
static void append_form(GString *out, const char *forms, const char *stops, bool first) {
    const char *end = forms + strcspn(forms, stops);
    if (first || *end == '}')
        g_string_append_len(out, forms, end - forms);
    else
        g_string_append_len(out, end + 1, (gssize)strcspn(end + 1, "}"));
}

const char *voice_fill(Voice *voice, const char *line, const char *const *pairs) {
    GString *out = g_string_truncate(voice->draft, 0);
    for (const char *open; (open = strchr(line, '{')) && strchr(open, '}');
         line = strchr(open, '}') + 1) {
        size_t length = strcspn(open + 1, ":|}");
        const char *value = value_of_pair(pairs, open + 1, length);
        const char *mark = open + 1 + length;
        g_string_append_len(out, line, open - line);
        if (*mark == '|')
            append_form(out, mark + 1, "|}", strcmp(value, "1") == 0);
        else
            g_string_append(out, value);
        if (*mark == ':')
            append_form(out, mark + 1, "/}", particle_takes_first_form(value, mark + 1));
    }
    return g_string_chunk_insert(voice->strings, g_string_append(out, line)->str);
}

const char *voice_line(const Voice *voice, const char *key, uint64_t variant) {
    const json_t *entry = json_object_get(voice->catalogue, key);
    return entry ? entry_line(entry, (int)(variant % (uint64_t)entry_variants(entry))) : key;
}

static bool takes_only_strings(const char *format) {
    const char *mark = strchr(format, '%');
    while (mark && mark[1] == 's')
        mark = strchr(mark + 2, '%');
    return !mark;
}

// Nearly every key and label is strings joined, which printf does several times slower.
G_GNUC_PRINTF(2, 0)
static const char *format_list(Voice *voice, const char *format, va_list arguments) {
    GString *out = g_string_truncate(voice->draft, 0);
    if (takes_only_strings(format)) {
        for (const char *mark; (mark = strchr(format, '%')); format = mark + 2) {
            const char *part = va_arg(arguments, const char *);
            g_string_append(g_string_append_len(out, format, mark - format), part ? part : "");
        }
        g_string_append(out, format);
    } else {
        g_string_append_vprintf(out, format, arguments);
    }
    return g_string_chunk_insert_len(voice->strings, out->str, (gssize)out->len);
}

const char *format(Voice *voice, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = format_list(voice, format, arguments);
    va_end(arguments);
    return text;
}

const char *word(Voice *voice, const char *key_format, ...) {
    va_list arguments;
    va_start(arguments, key_format);
    const char *key = format_list(voice, key_format, arguments);
    va_end(arguments);
    return voice_line(voice, key, 0);
}

const char *word_for(Voice *voice, const char *words, const char *id) {
    const char *key = format(voice, "%s.%s", words, id);
    return json_object_get(voice->catalogue, key) ? voice_line(voice, key, 0)
                                                  : format(voice, "%s", id);
}

GString *text_append_number(GString *text, int64_t value) {
    char digits[24];
    char *first = digits + sizeof digits;
    for (int64_t rest = value; rest != 0 || first == digits + sizeof digits; rest /= 10)
        *--first = (char)('0' + ABS(rest % 10));
    if (value < 0)
        *--first = '-';
    return g_string_append_len(text, first, digits + sizeof digits - first);
}

const char *number(Voice *voice, int64_t value) {
    return g_string_chunk_insert(
        voice->strings, text_append_number(g_string_truncate(voice->draft, 0), value)->str);
}

const char *join(Voice *voice, const char *list, const char *separator, const char *part) {
    return list && part ? format(voice, "%s%s%s", list, separator, part) : list ? list : part;
}

char *text_made_safe(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *safe = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at))
        g_string_append_unichar(safe,
                                g_unichar_iscntrl(g_utf8_get_char(at)) ? ' ' : g_utf8_get_char(at));
    return g_string_free(safe, FALSE);
}
