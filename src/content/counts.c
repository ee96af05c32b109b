#include "content/counts.h"

int64_t count_read(Node node) { return node_int64(node, 0, (int64_t)1 << 48); }

json_t *counts_to_json(const Names *names, const int64_t *counts) {
    json_t *json = json_object();
    for (int i = 0; i < names->count; i++)
        json_put(json, names->all[i], json_integer(counts[i]));
    return json;
}

void counts_read(Node node, const Names *names, int64_t *counts) {
    for (int i = 0; i < names->count; i++)
        counts[i] = count_read(node_get(node, names->all[i]));
}
