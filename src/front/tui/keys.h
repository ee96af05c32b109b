// What each key does.
#pragma once

#include "front/tui/keyboard.h"
#include "front/tui/layout.h"

// Acts on the controls, and returns the input that is due to the session, or NULL. Free it.
char *keys_press(const Frame *frame, const Keystroke *key);
