// What each key does.
#pragma once

#include "front/tui/layout.h"

typedef struct {
    bool is_function; // one of ncurses's KEY_ codes, and not a letter
    unsigned code;
} Key;

// Acts on the controls, and returns the input that is due to the session, or NULL. Free it.
char *keys_press(const Frame *frame, Key key);
