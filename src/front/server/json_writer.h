// JSON written straight to text. A server writes thousands of screens a second, and building each
// as a tree first takes ten times as long.
#pragma once

#include <glib.h>
#include <stdbool.h>

// In each, `key` is NULL inside an array, and otherwise needs no escaping.
void write_open(GString *out, const char *key, char bracket);
void write_close(GString *out, char bracket);
void write_number(GString *out, const char *key, gint64 number);
void write_flag(GString *out, const char *key, bool flag);

// NULL is left out of an object, and is null in an array.
void write_text(GString *out, const char *key, const char *text);
