// libFuzzer's way in. $FEINT_FUZZ names the target.
//
// Changing bytes at random seldom leaves valid JSON, so most mutations change values instead.
#include "content/json.h"
#include "core/rng.h"
#include "fuzz/targets.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    for (const Target *target = TARGETS; target < TARGETS + TARGET_COUNT; target++) {
        if (g_strcmp0(target->name, g_getenv("FEINT_FUZZ")) == 0) {
            target->run((const char *)data, size);
            return 0;
        }
    }
    g_error("$FEINT_FUZZ must name a target");
}

static void list_values(json_t *json, GPtrArray *values) {
    const char *key;
    size_t index;
    json_t *child;
    g_ptr_array_add(values, json_incref(json));
    json_object_foreach(json, key, child)
        list_values(child, values);
    json_array_foreach(json, index, child)
        list_values(child, values);
}

static json_int_t edgy_number(Rng *rng, json_int_t old) {
    static const json_int_t EDGES[] = {
        -1,    0,     0,    1,     1,      2,       3,       5,       10,      18,    50,
        99,    100,   200,  250,   255,    500,     1000,    2000,    5000,    10000, 30000,
        32767, 65535, 9999, 99999, 100000, 1000000, 1 << 20, 1 << 28, 1L << 52};
    return rng_chance(rng, 25) ? old % INT32_MAX + rng_between(rng, -2, 2)
                               : EDGES[rng_below(rng, G_N_ELEMENTS(EDGES))];
}

static void change(Rng *rng, json_t *value, const json_t *other) {
    char text[256];
    size_t place = (size_t)rng_below(rng, (int)MAX(json_array_size(value), 1));
    size_t length = json_is_string(value) ? g_strlcpy(text, json_string_value(value), 200) : 0;
    if (json_is_integer(value))
        json_integer_set(value, edgy_number(rng, json_integer_value(value)));
    else if (json_is_real(value))
        json_real_set(value, (double)edgy_number(rng, 0));
    else if (json_is_string(value) && json_is_string(other))
        json_string_set(value, json_string_value(other));
    else if (json_is_string(value))
        json_string_setn(value, text, LLVMFuzzerMutate((uint8_t *)text, MIN(length, 199), 256));
    else if (json_is_array(value) && rng_chance(rng, 50))
        json_array_append_new(value, json_deep_copy(json_array_get(value, place)));
    else if (json_is_array(value))
        json_array_remove(value, place);
    else
        json_object_del(value, json_object_iter_key(json_object_iter(value)));
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed) {
    Rng rng = rng_stream(seed, 0);
    g_autofree char *text = g_strndup(size > 0 ? (const char *)data : "\n", MAX(size, 1));
    g_auto(GStrv) lines = g_strsplit(*text ? text : "\n", "\n", -1);
    char **line = lines + rng_below(&rng, (int)g_strv_length(lines));
    g_autoptr(json_t) json = json_loads(*line, 0, NULL);
    if (!json || rng_chance(&rng, 5))
        return LLVMFuzzerMutate(data, size, most);

    g_autoptr(GPtrArray) values = g_ptr_array_new_with_free_func((GDestroyNotify)json_decref);
    list_values(json, values);
    for (int changes = rng_between(&rng, 1, 2); changes > 0; changes--)
        change(&rng, values->pdata[rng_below(&rng, (int)values->len)],
               values->pdata[rng_below(&rng, (int)values->len)]);
    g_free(*line);
    *line = json_to_text(json);
    g_autofree char *changed = g_strjoinv("\n", lines);
    size = MIN(strlen(changed), most);
    memmove(data, changed, size);
    return size;
}
