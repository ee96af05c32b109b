// The one GError domain of the program.
#pragma once

#include <glib.h>
#include <stdbool.h>

#define FEINT_ERROR g_quark_from_static_string("feint")

typedef enum {
    ERROR_USAGE,   // a wrong call, which exits with status 2
    ERROR_INVALID, // input that is malformed or out of range
    ERROR_SYSTEM,  // a file, the database or the network
    // A player can meet these, so the catalogue words them. The message is the name at fault.
    ERROR_NO_HERO,
    ERROR_BAD_NAME,
    ERROR_NAME_TAKEN,
    ERROR_TOO_MANY_HEROES,
    ERROR_NO_MATCH,
    ERROR_MOVED_ON, // another process played the turn first
    ERROR_TOO_MANY_MATCHES,
} ErrorCode;

// Sets an error and gives false, for `return failure(...)`.
#define failure(error, code, ...) (g_set_error(error, FEINT_ERROR, code, __VA_ARGS__), false)
