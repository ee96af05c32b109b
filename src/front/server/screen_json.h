// A screen as the browser receives it. docs/screens.md describes it.
#pragma once

#include "screen/screen.h"

// How much of which log a browser already holds. It starts out zeroed.
typedef struct {
    unsigned id;
    int end;
} LogCursor;

// Carries only the lines of the log that are new since `cursor`, which it moves on. `extras` is an
// object of further members, or NULL. Free it with g_free.
char *screen_to_text(const Screen *screen, LogCursor *cursor, const json_t *extras);

// The page's own few words: the catalogue's "web.*" keys.
json_t *screen_page_words(const json_t *catalogue);
