#include "content/brain_data.h"

#include "content/duel_names.h"

enum { MAX_LIKING = 1000, USUAL_TASTE = 10 };

static void read_weights(Node node, const Names *names, int *weights) {
    node_ints(node, names, weights, 0, MAX_LIKING, true);
    int total = 0;
    for (int i = 0; i < names->count; i++)
        total += weights[i];
    if (total == 0)
        node_fault(node, "needs a weight above 0");
}

static void read_tendencies(Node node, int tendency[SITUATIONS][MAIN_COUNT]) {
    bool has_last_resort = false;
    for (Situation situation = 0; situation < SITUATIONS; situation++) {
        Node weights = node_get(node, SITUATION_NAMES.all[situation]);
        if (!weights.json)
            continue;
        read_weights(weights, &MAIN_NAMES, tendency[situation]);
        has_last_resort |= situation == WHEN_HP_EVEN || situation == WHEN_SKILLS_READY ||
                           situation == WHEN_DEFAULT;
    }
    if (!has_last_resort)
        node_fault(node, "needs hp_even, skills_ready or default, for when nothing else holds");
}

static void read_manner(Node node, Style *style) {
    for (Main main = 0; main < MAIN_COUNT; main++)
        read_weights(node_get(node_get(node, "subs"), MAIN_NAMES.all[main]), &SUB_NAMES,
                     style->subs[main]);
    for (Act act = 0; act < ACT_COUNT; act++) {
        Node taste = node_get(node_get(node, "taste"), ACT_NAMES.all[act]);
        style->taste[act] = taste.json ? node_int(taste, 0, PERCENT) : USUAL_TASTE;
    }
    node_ints(node_get(node, "aims"), &AIM_NAMES, style->aims, 0, PERCENT, false);
}

static void read_personalities(Node root, void *into) {
    Brain *brain = into;
    Node margins = node_get(root, "margins");
    brain->hp_margin = node_int_at(margins, "hp_points", 0, PERCENT);
    brain->low_energy = node_int_at(margins, "low_energy", 0, MAX_LIKING);
    brain->cs_margin = node_int_at(margins, "cs", 0, MAX_LIKING);
    brain->zone_after_farm = node_int_at(root, "zone_after_farm", 1, PERCENT);
    for (int kind = 0; kind < PERSONALITIES; kind++) {
        Node node = node_get(root, BOT_NAMES.all[kind]);
        for (Mode mode = 0; mode < MODE_COUNT; mode++)
            read_tendencies(node_get(node, "tendencies"), brain->styles[kind].tendency[mode]);
        read_manner(node, &brain->styles[kind]);
    }
}

static void read_difficulties(Node root, void *into) {
    Brain *brain = into;
    for (int kind = PERSONALITIES; kind < STYLES; kind++) {
        Node node = node_get(root, BOT_NAMES.all[kind]);
        for (Mode mode = 0; mode < MODE_COUNT; mode++)
            read_tendencies(node_get(node, MODE_NAMES.all[mode]),
                            brain->styles[kind].tendency[mode]);
        read_manner(node, &brain->styles[kind]);
        brain->styles[kind].stray = node_int_at(node, "stray_percent", 0, PERCENT);
    }
}

static void read_layer(Node node, float weights[HIDDEN]) {
    for (int j = 0, count = node_count(node, HIDDEN, HIDDEN); j < count; j++)
        weights[j] = (float)node_int(node_item(node, j), -MAX_WEIGHT, MAX_WEIGHT) / WEIGHT_PARTS;
}

static void read_network(Node root, void *into) {
    Network *network = into;
    Node input = node_get(root, "input");
    for (int i = 0, count = node_count(input, FEATURES, FEATURES); i < count; i++)
        read_layer(node_item(input, i), network->input[i]);
    read_layer(node_get(root, "output"), network->output);
}

bool brain_data_load(const Folder *folder, Brain *brain, GError **error) {
    return folder_read(folder, "personalities.json", read_personalities, brain, error) &&
           folder_read(folder, "difficulties.json", read_difficulties, brain, error) &&
           folder_read(folder, "value/intent.json", read_network, &brain->network[MODE_INTENT],
                       error) &&
           folder_read(folder, "value/tactics.json", read_network, &brain->network[MODE_TACTICS],
                       error);
}
