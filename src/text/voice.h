// Speaking one language. Every string that a voice returns lives until the voice is freed.
#pragma once

#include "text/catalogue.h"

typedef struct {
    const json_t *catalogue;
    GStringChunk *strings;
    GString *draft; // of the string in hand
} Voice;

// How a line is meant. A front end may colour it, but the words always say it too.
typedef enum {
    TONE_PLAIN,
    TONE_HEADING,
    TONE_OWN,
    TONE_ENEMY,
    TONE_STORY,
    TONE_GOOD,
    TONE_BAD,
    TONE_NOTE,
    TONE_COUNT
} Tone;

typedef struct {
    const char *text;
    Tone tone;
} Line;

static inline GArray *lines_new(void) { return g_array_new(FALSE, FALSE, sizeof(Line)); }

// Adds nothing for text that is NULL or empty.
void lines_add(GArray *lines, Tone tone, const char *text);

Voice *voice_new(const json_t *catalogue);
void voice_free(Voice *voice);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Voice, voice_free)

// Fills a line's placeholders from pairs of name and value that end in NULL. {name:이/가} adds the
// particle that fits, and {name|turn|turns} is the word for one or for several.
const char *voice_fill(Voice *voice, const char *line, const char *const *pairs);

// One of a key's variants, by any number. An unknown key stands for itself.
const char *voice_line(const Voice *voice, const char *key, uint64_t variant);

#define say_variant(voice, key, variant, ...)                                                      \
    voice_fill(voice, voice_line(voice, key, variant), (const char *const[]){__VA_ARGS__, NULL})

// say(voice, "key", "name", value, ...)
#define say(voice, key, ...) say_variant(voice, key, 0, __VA_ARGS__)

// A line with no placeholders, whose key is put together as by printf.
const char *word(Voice *voice, const char *key_format, ...) G_GNUC_PRINTF(2, 3);

// The catalogue's "<words>.<id>", or else the id, as for something that a rule folder has added.
const char *word_for(Voice *voice, const char *words, const char *id);

const char *format(Voice *voice, const char *format, ...) G_GNUC_PRINTF(2, 3);
const char *number(Voice *voice, int64_t value);

// Adds a part to a list that may still be NULL.
const char *join(Voice *voice, const char *list, const char *separator, const char *part);

// A screen has hundreds of numbers, and printf would be a seventh of a server's work.
GString *text_append_number(GString *text, int64_t value);

// Text from outside, made safe to show: valid UTF-8 with no control characters. Free it.
char *text_made_safe(const char *text);
