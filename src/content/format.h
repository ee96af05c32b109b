// What users store is marked with its format and version, and is upgraded before it is read.
#pragma once

#include "content/document.h"

// Rewrites JSON of one version, in place, as the next. The JSON is not yet checked and may be of
// any shape: a step leaves what it does not recognise for the reader to refuse.
typedef void (*Upgrade)(json_t *json);

enum { NEWEST_VERSION = 2 };

typedef struct {
    const char *name;
    int version;
    Upgrade from[NEWEST_VERSION]; // by the version that a step starts from
} Format;

// A new object that says its format and version.
json_t *format_header(const Format *format);

// Runs each step from `version` on.
void format_upgrade(const Format *format, int version, json_t *json);

// Reads the header, and gives the version, or 0 if it is of another format or a newer Feint.
int format_read_header(const Format *format, Node root);

// Upgrades the JSON in place, and opens it with its header read.
Node format_open(const Format *format, const char *name, json_t *json);
