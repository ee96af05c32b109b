#include "content/duel_data.h"

#include "content/duel_names.h"
#include "content/kit_data.h"
#include "content/modes/mode_data.h"
#include "core/duel/duel.h"

static const char DEFAULT_CHAMPION[] = "champions/monk.json";

// Every champion has the same ignite.
static void give_ignite(Node root, DuelRules *rules) {
    Effect burn = {.share = {(int16_t)node_share(node_get(root, "burn_percent"), PERCENT)},
                   .turns = (uint8_t)node_int_at(root, "burn_ticks", 1, MAX_TURNS)};
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        for (int kit = 0; kit < rules->kit_count; kit++)
            rules->kits[mode][kit].ability[SKILL_IGNITE] =
                (Ability){.delivery = DELIVERY_TARGETED,
                          .range = ADJACENT,
                          .cooldown = rules->pace[mode].ignite_cooldown,
                          .effects = 1U << EFFECT_BURN,
                          .effect[EFFECT_BURN] = burn};
}

static void read_common(Node root, void *into) {
    DuelRules *rules = into;
    rules->base_hp = node_int_at(root, "base_hp", 1, MAX_HP / 2);
    rules->hp_per_level = node_int_at(root, "hp_per_level", 0, MAX_HP / 2 / MAX_LEVEL);
    rules->start_level = node_int_at(root, "start_level", 1, MAX_LEVEL);
    rules->energy = node_int_at(root, "energy", 1, MAX_ENERGY);
    rules->burn_healing_cut = node_int_at(root, "burn_healing_cut", 0, PERCENT);
    rules->bleed_stacks = node_int_at(root, "bleed_stacks", 1, MAX_BLEED_STACKS);
    rules->critical_percent = node_int_at(root, "critical_percent", PERCENT, 3 * PERCENT);
    rules->cs_per_heal = node_int_at(root, "cs_per_post_combat_heal", 1, PERCENT);
    rules->heal_scale = node_int_at(root, "post_combat_heal_scale", 0, PERCENT);
    give_ignite(root, rules);
}

static void read_pace(Node root, Pace *pace) {
    pace->cs_target = node_int_at(root, "cs_target", 1, 10000);
    pace->turn_limit = node_int_at(root, "turn_limit", 1, MAX_TURN_LIMIT);
    pace->cs_per_level = node_int_at(root, "cs_per_level", 1, 300);
    pace->energy_regen = node_int_at(root, "energy_regen", 0, MAX_COST);
    pace->ignite_cooldown = node_int_at(node_get(root, "cooldowns"), "IGNITE", 0, MAX_TURNS);
}

static void read_mode(Node root, DuelRules *rules, Mode mode) {
    read_pace(root, &rules->pace[mode]);
    mode_data(mode)->read_rules(root, rules);
}

static void read_intent(Node root, void *rules) { read_mode(root, rules, MODE_INTENT); }

static void read_tactics(Node root, void *rules) { read_mode(root, rules, MODE_TACTICS); }

// In this order, and after the champions, since the last gives them their ignite.
static const struct {
    const char *file;
    FileReader read;
} PARTS[] = {
    {"intent.json", read_intent}, {"tactics.json", read_tactics}, {"champion.json", read_common}};

typedef struct {
    DuelRules *rules;
    const char *path;
} ChampionFile;

static void read_champion(Node root, void *into) {
    const ChampionFile *file = into;
    DuelRules *rules = file->rules;
    if (rules->kit_count == MAX_KITS) {
        node_fault(root, "is one too many: there can be %d champions", MAX_KITS);
        return;
    }
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        node_id_of_file(root, file->path, rules->kits[mode][rules->kit_count].id);
        kit_read(root, mode, &rules->kits[mode][rules->kit_count]);
    }
    rules->kit_count++;
}

static bool keep(const Folder *folder, const char *file, FileReader read, void *into,
                 json_t *source, GError **error) {
    json_t *json = folder_keep(folder, file, read, into, error);
    json_put(source, file, json);
    return json != NULL;
}

json_t *duel_data_load(const Folder *folder, DuelRules *rules, GError **error) {
    g_autoptr(json_t) source = json_object();
    g_auto(GStrv) paths = folder_list(folder, "champions");
    bool sound = keep(folder, DEFAULT_CHAMPION, read_champion,
                      &(ChampionFile){rules, DEFAULT_CHAMPION}, source, error);
    for (char **path = paths; sound && *path; path++)
        sound = g_str_equal(*path, DEFAULT_CHAMPION) ||
                keep(folder, *path, read_champion, &(ChampionFile){rules, *path}, source, error);
    for (size_t i = 0; sound && i < G_N_ELEMENTS(PARTS); i++)
        sound = keep(folder, PARTS[i].file, PARTS[i].read, rules, source, error);
    if (!sound)
        return NULL;
    duel_rules_prepare(rules);
    return g_steal_pointer(&source);
}

void duel_data_read(Node source, DuelRules *rules) {
    const char *path;
    const json_t *file;
    read_champion(node_get(source, DEFAULT_CHAMPION), &(ChampionFile){rules, DEFAULT_CHAMPION});
    json_object_foreach(source.json, path, file) {
        if (g_str_has_prefix(path, "champions/") && !g_str_equal(path, DEFAULT_CHAMPION))
            read_champion(node_get(source, path), &(ChampionFile){rules, path});
    }
    for (size_t i = 0; i < G_N_ELEMENTS(PARTS); i++)
        PARTS[i].read(node_get(source, PARTS[i].file), rules);
    if (node_is_sound(source))
        duel_rules_prepare(rules);
}

int champion_find(const DuelRules *rules, const char *id) {
    return id_find(rules->kits[0], sizeof(Kit), rules->kit_count, id);
}

Names champion_names(const DuelRules *rules, const char *ids[MAX_KITS]) {
    for (int kit = 0; kit < rules->kit_count; kit++)
        ids[kit] = champion_id(rules, kit);
    return (Names){ids, rules->kit_count};
}
