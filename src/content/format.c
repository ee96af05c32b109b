#include "content/format.h"

json_t *format_header(const Format *format) {
    return json_pack("{ss si}", "format", format->name, "version", format->version);
}

void format_upgrade(const Format *format, int version, json_t *json) {
    for (; version < format->version; version++)
        format->from[version](json);
}

int format_read_header(const Format *format, Node root) {
    if (!json_is_object(root.json) ||
        g_strcmp0(json_string_value(node_get(root, "format").json), format->name) != 0)
        node_fault(root, "is not a %s file", format->name);
    int version = node_int_at(root, "version", 1, INT32_MAX);
    if (version > format->version)
        node_fault(root, "is of format version %d, from a newer Feint; this one reads up to %d",
                   version, format->version);
    return node_is_sound(root) ? version : 0;
}

Node format_open(const Format *format, const char *name, json_t *json) {
    Node root = document_open(name, json);
    int version = format_read_header(format, root);
    if (version > 0 && version < format->version) {
        format_upgrade(format, version, json);
        json_put(json, "version", json_integer(format->version));
    }
    return root;
}
