#include "content/gauntlet_data.h"

#include "content/modes/technique_data.h"
#include "core/duel/rules.h"

enum { MAX_CS = 1000, MAX_PICKS = 3, MAX_RELICS = 1000 };

static Might read_might(Node owner) {
    Node node = node_get(owner, "rival");
    if (!node_is_set(node))
        return (Might){0};
    return (Might){.level = node_int_or(node, "level", -PERCENT, PERCENT, 0),
                   .hp = node_int_or(node, "hp", -PERCENT, 2 * PERCENT, 0),
                   .techniques =
                       node_int_or(node, "techniques", -MAX_TECHNIQUES, MAX_TECHNIQUES, 0),
                   .cs = node_int_or(node, "cs", 0, MAX_CS, 0)};
}

static RunStage read_stage(Node node) {
    return (RunStage){.start_level = node_int_at(node, "start_level", 1, MAX_LEVEL),
                      .cs_target = node_int_at(node, "cs_target", 1, MAX_CS),
                      .turn_limit = node_int_at(node, "turn_limit", 1, MAX_TURN_LIMIT),
                      .rival = read_might(node)};
}

static Road read_road(Node node) {
    Road road = {.rest = node_int_or(node, "rest", 0, PERCENT, 0),
                 .cs = node_int_or(node, "cs", 0, MAX_CS, 0),
                 .picks = node_int_or(node, "picks", 1, MAX_PICKS, 1),
                 .rival = read_might(node)};
    node_id(node_get(node, "id"), road.id);
    return road;
}

static Starter read_starter(Node node, const Gauntlet *gauntlet) {
    Node id = node_get(node, "technique");
    int technique = technique_find(gauntlet, node_string(id));
    if (technique < 0)
        node_fault(id, "is not in techniques.json");
    return (Starter){.technique = technique, .relics = node_int_at(node, "relics", 0, MAX_RELICS)};
}

static void read_gauntlet(Node root, void *into) {
    Gauntlet *gauntlet = into;
    Node stages = node_get(root, "stages");
    Node roads = node_get(root, "roads");
    Node tiers = node_get(root, "tiers");
    Node starters = node_get(root, "starters");
    gauntlet->stage_count = node_count(stages, 1, MAX_STAGES);
    for (int i = 0; i < gauntlet->stage_count; i++)
        gauntlet->stages[i] = read_stage(node_item(stages, i));
    gauntlet->road_count = node_count(roads, 1, MAX_ROADS);
    for (int i = 0; i < gauntlet->road_count; i++)
        gauntlet->roads[i] = read_road(node_item(roads, i));
    gauntlet->last_road = read_road(node_get(root, "last_road"));
    gauntlet->tier_count = node_count(tiers, 1, MAX_TIERS);
    for (int i = 0; i < gauntlet->tier_count; i++)
        gauntlet->tiers[i] = (Tier){.mend = node_int_at(node_item(tiers, i), "mend", 0, PERCENT),
                                    .rival = read_might(node_item(tiers, i))};
    gauntlet->starter_count = node_count(starters, 0, MAX_STARTERS);
    for (int i = 0; i < gauntlet->starter_count; i++)
        gauntlet->starters[i] = read_starter(node_item(starters, i), gauntlet);
    gauntlet->bandage = node_int_at(root, "bandage", 0, PERCENT);
    gauntlet->wound = node_int_at(root, "wound", 0, PERCENT);
}

static void read_techniques(Node root, void *into) {
    Gauntlet *gauntlet = into;
    for (int i = 0, count = node_count(root, 1, MAX_LORE); i < count; i++) {
        Technique technique = technique_read(node_item(root, i));
        if (technique_find(gauntlet, technique.id) >= 0)
            node_fault(node_item(root, i), "repeats the id %s", technique.id);
        gauntlet->techniques[gauntlet->technique_count++] = technique;
    }
}

bool gauntlet_data_load(const Folder *folder, Gauntlet *gauntlet, GError **error) {
    gauntlet->technique_source =
        folder_keep(folder, "techniques.json", read_techniques, gauntlet, error);
    return gauntlet->technique_source &&
           folder_read(folder, "gauntlet.json", read_gauntlet, gauntlet, error);
}
