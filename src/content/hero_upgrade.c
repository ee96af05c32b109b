#include "content/hero_upgrade.h"

// Version 1 had ten acts and one ending, and nothing to decide or to find.
static void upgrade_1(json_t *hero) {
    static const char NEW_KEYS[] =
        "{\"id\": \"0\", \"clock_lost\": 0, \"wish\": 1, \"lessons\": 0, \"generation\": 0,"
        " \"orders\": {\"region\": \"high_road\", \"boldness\": \"steady\", \"spending\": "
        "\"gear\"},"
        " \"relics\": [], \"worn\": [], \"ending\": \"none\","
        " \"journal\": {\"monsters\": [], \"relics\": [], \"endings\": []},"
        " \"tale\": {\"stage\": \"quiet\", \"fork\": \"flaky_test\", \"answer\": 0,"
        "  \"opened_at\": 0, \"due\": 0, \"leanings\": {}}}";
    json_object_update_missing_new(hero, json_loads(NEW_KEYS, 0, NULL));
    if (json_integer_value(json_object_get(hero, "acts_over")) >= 10)
        json_array_append_new(json_object_get(json_object_get(hero, "journal"), "endings"),
                              json_string("none"));
}

const Format HERO_FORMAT = {.name = "feint-hero", .version = 2, .from = {[1] = upgrade_1}};
