#include "content/passive_json.h"

#include "content/adventure_names.h"

Passives passives_read(Node node, int most_percent) {
    int percent[PASSIVE_COUNT];
    node_ints(node, &PASSIVE_NAMES, percent, 1, most_percent, true);
    Passives passives;
    for (PassiveKind kind = 0; kind < PASSIVE_COUNT; kind++)
        passives.percent[kind] = (uint8_t)percent[kind];
    return passives;
}

json_t *passives_to_json(const Passives *passives) {
    json_t *json = json_object();
    for (PassiveKind kind = 0; kind < PASSIVE_COUNT; kind++)
        if (passives->percent[kind] > 0)
            json_put(json, PASSIVE_NAMES.all[kind], json_integer(passives->percent[kind]));
    return json;
}
