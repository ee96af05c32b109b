// Each language's text: a key gives a line, or a list of variants of it.
#pragma once

#include "content/content.h"
#include "content/entry.h"

typedef enum { LANGUAGE_EN, LANGUAGE_KO, LANGUAGE_COUNT } Language;

extern const Names LANGUAGE_NAMES;

// A rule folder's text overrides the built-in text key by key. Its keys and placeholders must be
// ones that the game uses, and all content must have a name.
json_t *catalogue_load(Language language, const Content *content, GError **error);
