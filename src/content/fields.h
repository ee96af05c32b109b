// A champion's plain fields as JSON, by table.
#pragma once

#include "content/document.h"
#include "core/duel/state.h"

typedef enum { FIELD_WORD, FIELD_BYTE, FIELD_FLAG } FieldType;

// A table of them ends with one that has no key.
typedef struct {
    const char *key;
    size_t offset;
    FieldType type;
    int least, most;
} Field;

#define FIELD(name, ...)                                                                           \
    { #name, offsetof(Champion, name), __VA_ARGS__ }

void fields_write(json_t *json, const Field *fields, const Champion *champion);

// Every field is optional: a set-up gives those that it changes, and a save those that are not 0.
void fields_read(Node object, const Field *fields, Champion *champion);
