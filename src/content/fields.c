#include "content/fields.h"

static json_t *field_to_json(const Field *field, const Champion *champion) {
    const void *value = (const char *)champion + field->offset;
    switch (field->type) {
    case FIELD_WORD: return json_integer(*(const int16_t *)value);
    case FIELD_BYTE: return json_integer(*(const uint8_t *)value);
    default: return json_boolean(*(const bool *)value);
    }
}

void fields_write(json_t *json, const Field *fields, const Champion *champion) {
    for (; fields->key; fields++)
        json_put(json, fields->key, field_to_json(fields, champion));
}

static void field_read(const Field *field, Node node, Champion *champion) {
    void *value = (char *)champion + field->offset;
    switch (field->type) {
    case FIELD_WORD: *(int16_t *)value = (int16_t)node_int(node, field->least, field->most); break;
    case FIELD_BYTE: *(uint8_t *)value = (uint8_t)node_int(node, field->least, field->most); break;
    default: *(bool *)value = node_bool(node);
    }
}

void fields_read(Node object, const Field *fields, Champion *champion) {
    for (Node node; fields->key; fields++)
        if (node_find(object, fields->key, &node))
            field_read(fields, node, champion);
}
