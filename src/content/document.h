// Reading JSON strictly. A read never fails on the spot: it notes the first fault and gives a
// value that is in range. Closing the document reports that fault, or any key that nobody read.
#pragma once

#include "content/json.h"
#include "content/names.h"
#include "core/id.h"

#include <stdint.h>

typedef struct Document Document;

typedef struct {
    Document *document;
    json_t *json; // NULL where the key or the item is missing
    const json_t *parent;
    const char *key; // NULL for an item of an array
    size_t index;
} Node;

// Borrows the JSON. `name` is what errors call it.
Node document_open(const char *name, json_t *json);
bool document_close(Node root, GError **error);

// Whether there has been no fault so far.
bool node_is_sound(Node node);
void node_fault(Node node, const char *format, ...) G_GNUC_PRINTF(2, 3);

Node node_get(Node object, const char *key);
Node node_item(Node array, int index);

// Takes an object or a list as read, whatever is in it.
void node_accept(Node node);

// False for a missing key and for null.
static inline bool node_is_set(Node node) { return node.json && !json_is_null(node.json); }

static inline bool node_find(Node object, const char *key, Node *found) {
    *found = node_get(object, key);
    return node_is_set(*found);
}

// For an object that may itself be left out.
static inline Node node_get_if_set(Node object, const char *key) {
    return node_is_set(object) ? node_get(object, key) : object;
}

// The length of an array, or 0 after a fault.
int node_count(Node array, int least, int most);

int node_int(Node node, int least, int most);
int64_t node_int64(Node node, int64_t least, int64_t most);
bool node_bool(Node node);
const char *node_string(Node node);
int node_name(Node node, const Names *names);
void node_id(Node node, Id id);
bool id_is_sound(const char *text);

// For a file whose name is the id of what it holds.
void node_id_of_file(Node root, const char *path, Id id);

// A percentage with up to two decimals, in hundredths.
int node_share(Node node, int most_percent);

// A 64-bit number in hexadecimal, since JSON numbers are not safe at that size.
uint64_t node_bits(Node node);
json_t *bits_to_json(uint64_t bits);

// An object with a whole number under each name. With `optional`, one that is left out is 0.
void node_ints(Node object, const Names *names, int *values, int least, int most, bool optional);

static inline int node_int_at(Node object, const char *key, int least, int most) {
    return node_int(node_get(object, key), least, most);
}

static inline int node_int_or(Node object, const char *key, int least, int most, int otherwise) {
    Node node;
    return node_find(object, key, &node) ? node_int(node, least, most) : otherwise;
}
