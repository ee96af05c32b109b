#include "content/brain_data.h"

#include "ai/style.h"
#include "content/duel_names.h"
#include "content/likings.h"
#include "content/modes/mode_data.h"

#include <math.h>

// A network's weight is stored as a whole number of parts.
enum { WEIGHT_PARTS = 2000, MAX_PARTS = 100 * WEIGHT_PARTS };

static void read_tendencies(Node node, int tendency[SITUATIONS][MAIN_COUNT]) {
    int last_resorts = 0;
    for (Situation situation = 0; situation < SITUATIONS; situation++) {
        Node weights = node_get(node, SITUATION_NAMES.all[situation]);
        if (!node_is_set(weights))
            continue;
        style_weights_read(weights, &MAIN_NAMES, tendency[situation]);
        last_resorts += situation >= FIRST_LAST_RESORT;
    }
    if (last_resorts != 1)
        node_fault(node, "needs just one of hp_even, skills_ready and default, for when nothing "
                         "else holds");
}

void style_read(Node root, Style *style) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        read_tendencies(node_in_mode(root, "tendencies", mode), style->tendency[mode]);
        mode_data(mode)->read_likings(root, style->liking[mode]);
    }
}

typedef struct {
    Brain *brain;
    const char *path;
} StyleFile;

static void read_style_file(Node root, void *into) {
    const StyleFile *file = into;
    Brain *brain = file->brain;
    Style style = {0};
    node_id_of_file(root, file->path, style.id);
    style_read(root, &style);
    if (bot_name_is_reserved(style.id))
        node_fault(root, "has a name that already means another opponent");
    else if (brain->style_count == MAX_STYLES)
        node_fault(root, "is one too many: there can be %d styles", MAX_STYLES);
    else
        brain->styles[brain->style_count++] = style;
}

static float read_fraction(Node node) { return (float)node_share(node, PERCENT) / WHOLE_SHARE; }

static float read_positive(Node node) {
    float fraction = read_fraction(node);
    if (fraction == 0)
        node_fault(node, "must be above 0");
    return fraction;
}

// Noise is given in points of win chance, and values span twice that.
static Strength read_strength(Node node, const Brain *brain, Mode mode) {
    Node style = node_get(node, "style");
    Node careful = node_get(node, "careful");
    Strength strength = {.noise = 2 * read_positive(node_in_mode(node, "noise", mode)),
                         .whim = read_positive(node_in_mode(node, "whim", mode)),
                         .read = read_fraction(node_in_mode(node, "read", mode)),
                         .read_turns = node_int(node_in_mode(node, "read_turns", mode), 1, PERCENT),
                         .depth = node_int(node_in_mode(node, "depth", mode), 1, 2),
                         .careful = node_is_set(careful) && node_bool(careful)};
    if (node_is_set(style))
        node_id(style, strength.style);
    if (node_is_set(style) && !style_find(brain, strength.style))
        node_fault(style, "is not a file of styles/");
    return strength;
}

static void read_serves(Node levels, Brain *brain, Mode mode) {
    for (Move move = 0; move < duel_traits(mode).move_count; move++)
        brain->serves[mode][move] = (uint8_t)(1U << duel_main_of(brain->rules, mode, move));
    if (mode_data(mode)->read_also_serves)
        mode_data(mode)->read_also_serves(levels, brain->serves[mode]);
}

static void read_levels(Node root, void *into) {
    enum { MAX_CS_MARGIN = 1000 };
    Brain *brain = into;
    Node margins = node_get(root, "margins");
    brain->hp_margin = node_int_at(margins, "hp_points", 0, PERCENT);
    brain->low_energy = node_int_at(margins, "low_energy", 0, MAX_ENERGY);
    brain->cs_margin = node_int_at(margins, "cs", 0, MAX_CS_MARGIN);
    brain->hurt_percent = node_int_at(margins, "hurt_percent", 0, PERCENT);
    static const char *const KEYS[LEVELS] = {"level1", "level2", "level3", "level4", "level5",
                                             "level6", "level7", "level8", "level9", "level10"};
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        mode_data(mode)->read_likings(node_get(root, "instinct"), brain->instinct[mode]);
        read_serves(root, brain, mode);
        brain->style_noise[mode] = read_positive(node_in_mode(root, "style_noise", mode));
        for (int i = 0; i < LEVELS; i++)
            brain->levels[mode][i + 1] = read_strength(node_get(root, KEYS[i]), brain, mode);
    }
}

// A row is a string of numbers, which loads several times faster than a list of them.
static void read_row(Node node, float *weights, int count) {
    const char *next = node_string(node);
    for (int j = 0; j < count; j++) {
        char *end;
        long parts = strtol(next, &end, 10);
        if (end == next || parts < -MAX_PARTS || parts > MAX_PARTS || (*end && j == count - 1)) {
            node_fault(node, "must be %d whole numbers, as `feint rules fit` writes them", count);
            return;
        }
        weights[j] = (float)parts / WEIGHT_PARTS;
        next = end;
    }
}

static void read_network(Node root, void *into) {
    Network *network = into;
    Node input = node_get(root, "input");
    int rows = SIDE_FEATURES * SIDE_COUNT;
    for (int i = 0, count = node_count(input, rows, rows); i < count; i++)
        read_row(node_item(input, i), network->input[i / SIDE_COUNT][i % SIDE_COUNT], HIDDEN);
    read_row(node_get(root, "output"), network->output, HIDDEN);
}

static void write_row(GString *text, const char *before, const float *weights, const char *after) {
    g_string_append(text, before);
    for (int j = 0; j < HIDDEN; j++)
        g_string_append_printf(text, "%c%ld", j > 0 ? ' ' : '"',
                               CLAMP(lroundf(weights[j] * WEIGHT_PARTS), -MAX_PARTS, MAX_PARTS));
    g_string_append_printf(text, "\"%s\n", after);
}

char *network_to_text(const Network *network) {
    GString *text = g_string_new("{\n  \"input\": [\n");
    for (int i = 0, rows = SIDE_FEATURES * SIDE_COUNT; i < rows; i++)
        write_row(text, "    ", network->input[i / SIDE_COUNT][i % SIDE_COUNT],
                  i + 1 < rows ? "," : "");
    write_row(text, "  ],\n  \"output\": ", network->output, "\n}");
    return g_string_free(text, FALSE);
}

char *network_path(Mode mode) { return g_strdup_printf("value/%s.json", MODE_NAMES.all[mode]); }

bool brain_data_load(const Folder *folder, Brain *brain, GError **error) {
    g_auto(GStrv) paths = folder_list(folder, "styles");
    for (char **path = paths; *path; path++)
        if (!folder_read(folder, *path, read_style_file, &(StyleFile){brain, *path}, error))
            return false;
    bool sound = folder_read(folder, "levels.json", read_levels, brain, error);
    for (Mode mode = 0; sound && mode < MODE_COUNT; mode++) {
        g_autofree char *path = network_path(mode);
        sound = folder_read(folder, path, read_network, &brain->network[mode], error);
    }
    return sound;
}
