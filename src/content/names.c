#include "content/names.h"

#include <glib.h>

int names_find(const Names *names, const char *name) {
    for (int i = 0; name && i < names->count; i++)
        if (g_ascii_strcasecmp(names->all[i], name) == 0)
            return i;
    return -1;
}

char *names_list(const Names *names) {
    GString *list = g_string_new(NULL);
    for (int i = 0; i < names->count; i++)
        g_string_append_printf(list, "%s%s", i > 0 ? ", " : "", names->all[i]);
    return g_string_free(list, FALSE);
}

int id_find(const void *array, size_t stride, int count, const char *id) {
    for (int i = 0; id && i < count; i++)
        if (g_ascii_strcasecmp((const char *)array + (size_t)i * stride, id) == 0)
            return i;
    return -1;
}
