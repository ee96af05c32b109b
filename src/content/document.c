#include "content/document.h"

#include <inttypes.h>
#include <math.h>

struct Document {
    char *name;
    json_t *root;
    GHashTable *read; // Jansson's iterators, each one key of one object, and accepted nodes
    char *fault;
    const json_t *lacks_key; // the object, if the fault is a missing key
};

Node document_open(const char *name, json_t *json) {
    Document *document = g_new(Document, 1);
    *document = (Document){g_strdup(name), json, g_hash_table_new(NULL, NULL)};
    return (Node){document, json};
}

static void append_step(GString *path, const char *key, size_t index) {
    if (key)
        g_string_append_printf(path, "%s%.60s", path->len > 0 ? "." : "", key);
    else
        g_string_append_printf(path, "[%zu]", index);
}

// Paths are worked out only for a fault, so that reading good input costs nothing.
static bool find_path(json_t *from, const json_t *target, GString *path) {
    size_t length = path->len;
    const char *key;
    size_t index;
    json_t *child;
    if (from == target)
        return true;
    json_object_foreach(from, key, child) {
        append_step(g_string_truncate(path, length), key, 0);
        if (find_path(child, target, path))
            return true;
    }
    json_array_foreach(from, index, child) {
        append_step(g_string_truncate(path, length), NULL, index);
        if (find_path(child, target, path))
            return true;
    }
    return false;
}

bool node_is_sound(Node node) { return !node.document->fault; }

void node_fault(Node node, const char *format, ...) {
    Document *document = node.document;
    if (document->fault)
        return;
    g_autoptr(GString) path = g_string_new(NULL);
    if (node.parent) {
        find_path(document->root, node.parent, path);
        append_step(path, node.key, node.index);
        g_string_append(path, ": ");
    }
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(path, format, arguments);
    va_end(arguments);
    document->fault = g_utf8_make_valid(path->str, -1);
}

static bool expect(Node node, bool holds, const char *fault) {
    if (!node.json && node_is_sound(node)) {
        node_fault(node, "is missing");
        node.document->lacks_key = node.parent;
    } else if (!holds) {
        node_fault(node, "%s", fault);
    }
    return holds;
}

static void refuse_unread_keys(Document *document, json_t *json) {
    const char *key;
    size_t index;
    json_t *child;
    if (g_hash_table_contains(document->read, json))
        return;
    json_array_foreach(json, index, child)
        refuse_unread_keys(document, child);
    json_object_foreach(json, key, child) {
        if (g_hash_table_contains(document->read, json_object_key_to_iter(key))) {
            refuse_unread_keys(document, child);
        } else if (document->lacks_key == json) {
            // A missing key beside an unknown one is nearly always a slip of the finger.
            g_autofree char *missing = g_steal_pointer(&document->fault);
            node_fault((Node){document, child, json, key}, "is not a known key: %s", missing);
            document->lacks_key = NULL;
        } else {
            node_fault((Node){document, child, json, key}, "is not a known key");
        }
    }
}

bool document_close(Node root, GError **error) {
    Document *document = root.document;
    refuse_unread_keys(document, document->root);
    bool sound = !document->fault ||
                 failure(error, ERROR_INVALID, "%s: %s", document->name, document->fault);
    g_hash_table_unref(document->read);
    g_free(document->fault);
    g_free(document->name);
    g_free(document);
    return sound;
}

Node node_get(Node object, const char *key) {
    expect(object, json_is_object(object.json), "must be an object");
    void *entry = json_object_iter_at(object.json, key);
    if (entry)
        g_hash_table_add(object.document->read, entry);
    return (Node){object.document, json_object_iter_value(entry), object.json, key};
}

Node node_item(Node array, int index) {
    return (Node){array.document, json_array_get(array.json, (size_t)index), array.json,
                  .index = (size_t)index};
}

void node_accept(Node node) { g_hash_table_add(node.document->read, node.json); }

int node_count(Node array, int least, int most) {
    size_t count = json_array_size(array.json);
    if (!expect(array, json_is_array(array.json), "must be a list"))
        return 0;
    if (count >= (size_t)least && count <= (size_t)most)
        return (int)count;
    if (least == most)
        node_fault(array, "must have %d entries, not %zu", least, count);
    else
        node_fault(array, "must have %d to %d entries, not %zu", least, most, count);
    return 0;
}

int64_t node_int64(Node node, int64_t least, int64_t most) {
    double number = json_number_value(node.json);
    if (!expect(node, json_is_number(node.json) && number == floor(number),
                "must be a whole number"))
        return least;
    if (number >= (double)least && number <= (double)most)
        return json_is_integer(node.json) ? json_integer_value(node.json) : (int64_t)number;
    node_fault(node, "must be from %" PRId64 " to %" PRId64 ", not %.15g", least, most, number);
    return least;
}

int node_int(Node node, int least, int most) { return (int)node_int64(node, least, most); }

bool node_bool(Node node) {
    return expect(node, json_is_boolean(node.json), "must be true or false") &&
           json_is_true(node.json);
}

const char *node_string(Node node) {
    return expect(node, json_is_string(node.json), "must be text") ? json_string_value(node.json)
                                                                   : "";
}

int node_name(Node node, const Names *names) {
    const char *name = node_string(node);
    int found = names_find(names, name);
    if (found >= 0)
        return found;
    g_autofree char *list = names_list(names);
    node_fault(node, "\"%.60s\" is not one of %s", name, list);
    return 0;
}

bool id_is_sound(const char *text) {
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_");
    return length > 0 && length < ID_SIZE && !text[length];
}

void node_id(Node node, Id id) {
    const char *text = node_string(node);
    if (!id_is_sound(text))
        node_fault(node, "must be 1 to %d small letters, digits and underscores", ID_SIZE - 1);
    g_strlcpy(id, text, ID_SIZE);
}

void node_id_of_file(Node root, const char *path, Id id) {
    g_autofree char *name = g_path_get_basename(path);
    if (g_str_has_suffix(name, ".json"))
        *strrchr(name, '.') = '\0';
    if (!id_is_sound(name))
        node_fault(root, "needs a name of 1 to %d small letters, digits and underscores",
                   ID_SIZE - 1);
    g_strlcpy(id, name, ID_SIZE);
}

int node_share(Node node, int most_percent) {
    double hundredths = json_number_value(node.json) * 100;
    if (!expect(node, json_is_number(node.json), "must be a number"))
        return 0;
    if (hundredths >= 0 && hundredths <= most_percent * 100 &&
        fabs(hundredths - round(hundredths)) < 1e-6)
        return (int)round(hundredths);
    node_fault(node, "must be from 0 to %d with at most two decimals, not %.15g", most_percent,
               json_number_value(node.json));
    return 0;
}

uint64_t node_bits(Node node) {
    guint64 bits = 0;
    expect(node, g_ascii_string_to_unsigned(node_string(node), 16, 0, G_MAXUINT64, &bits, NULL),
           "must be up to 16 hexadecimal digits");
    return bits;
}

json_t *bits_to_json(uint64_t bits) { return json_sprintf("%" PRIx64, bits); }

void node_ints(Node object, const Names *names, int *values, int least, int most, bool optional) {
    for (int i = 0; i < names->count; i++) {
        Node value = node_get(object, names->all[i]);
        values[i] = optional && !value.json ? 0 : node_int(value, least, most);
    }
}
