// The one GError domain of the program.
#pragma once

#include <glib.h>
#include <stdbool.h>

#define FEINT_ERROR g_quark_from_static_string("feint")

typedef enum {
    ERROR_USAGE,   // a wrong call, which exits with status 2
    ERROR_INVALID, // input that is malformed or out of range
    ERROR_ILLEGAL, // an action that the rules refuse
    ERROR_TAKEN,   // a name or a turn that somebody else got first
    ERROR_MISSING, // the message is the name that was not found
    ERROR_STORE,
} ErrorCode;

// Sets an error and gives false, for `return failure(...)`.
#define failure(error, code, ...) (g_set_error(error, FEINT_ERROR, code, __VA_ARGS__), false)
