#include "content/adventure_data.h"

#include "content/folder.h"
#include "content/passive_json.h"
#include "core/adventure/hero.h"

enum { MAX_TICKS = 36000, MAX_SCALE = 500, MAX_AMOUNT = 10000 };

int origin_find(const AdventureRules *rules, OriginKind kind, const char *id) {
    return id_find(rules->origins[kind].all, sizeof(Origin), rules->origins[kind].count, id);
}

int origin_read(Node id, const AdventureRules *rules, OriginKind kind) {
    int index = origin_find(rules, kind, node_string(id));
    if (index < 0)
        node_fault(id, "these rules have no \"%.60s\"", node_string(id));
    return index;
}

// Reads the id of the entry at `index` of an array of structs that begin with theirs.
static void read_new_id(Node entry, void *array, size_t stride, int index) {
    char *id = (char *)array + (size_t)index * stride;
    node_id(node_get(entry, "id"), id);
    if (id_find(array, stride, index, id) >= 0)
        node_fault(entry, "repeats the id %s", id);
}

static void read_origins(Node root, void *into) {
    Origins *origins = into;
    origins->count = node_count(root, 1, MAX_ORIGINS);
    for (int i = 0; i < origins->count; i++) {
        Node entry = node_item(root, i);
        Origin *origin = &origins->all[i];
        read_new_id(entry, origins->all, sizeof *origin, i);
        node_ints(node_get(entry, "stats"), &STAT_NAMES, origin->stats, -10, 10, true);
        origin->passives = passives_read(node_get(entry, "passives"), PERCENT);
        if (json_object_size(node_get(entry, "passives").json) == 0)
            node_fault(entry, "needs a passive");
    }
}

static int read_rising_level(Node entry, int previous) {
    int level = node_int_at(entry, "level", 1, TOP_LEVEL);
    if (level < previous)
        node_fault(entry, "is of level %d but follows level %d; keep the list in order", level,
                   previous);
    return level;
}

static int read_monster_list(Node root, Monster *monsters, int most) {
    int count = node_count(root, 1, most);
    for (int i = 0; i < count; i++) {
        Node entry = node_item(root, i);
        read_new_id(entry, monsters, sizeof *monsters, i);
        monsters[i].level = read_rising_level(entry, i > 0 ? monsters[i - 1].level : 1);
        monsters[i].build = node_name(node_get(entry, "build"), &BUILD_NAMES);
        monsters[i].shape = node_name(node_get(entry, "shape"), &SHAPE_NAMES);
    }
    return count;
}

static void read_monsters(Node root, void *into) {
    AdventureRules *rules = into;
    rules->monster_count = read_monster_list(root, rules->monsters, MAX_MONSTERS);
}

static void read_acts(Node root, void *into) {
    AdventureRules *rules = into;
    rules->act_count = read_monster_list(root, rules->bosses, MAX_ACTS);
}

static void read_talents(Node root, void *into) {
    AdventureRules *rules = into;
    rules->talent_count = node_count(root, 1, MAX_TALENTS);
    for (int i = 0; i < rules->talent_count; i++) {
        Node entry = node_item(root, i);
        Talent *talent = &rules->talents[i];
        read_new_id(entry, rules->talents, sizeof *talent, i);
        talent->level = read_rising_level(entry, i > 0 ? talent[-1].level : 1);
        talent->kind = node_name(node_get(entry, "kind"), &TALENT_NAMES);
        talent->mp = node_int_at(entry, "mp", 1, MAX_AMOUNT);
        if (talent->kind == TALENT_HEAL) {
            talent->flat = node_int_at(entry, "flat", 0, MAX_AMOUNT);
            talent->percent = node_int_at(entry, "percent", 0, PERCENT);
        } else {
            talent->power = node_int_at(entry, "power", 1, MAX_SCALE);
        }
    }
}

static Curve read_curve(Node curves, const char *key) {
    Node node = node_get(curves, key);
    node_count(node, 3, 3);
    return (Curve){node_int(node_item(node, 0), 1, MAX_AMOUNT),
                   node_int(node_item(node, 1), 0, 200), node_int(node_item(node, 2), 0, 200)};
}

static void read_curves(Node node, AdventureRules *rules) {
    rules->hero_hp = read_curve(node, "hero_hp");
    rules->hero_mp = read_curve(node, "hero_mp");
    rules->hero_attack = read_curve(node, "hero_attack");
    rules->hero_defence = read_curve(node, "hero_defence");
    rules->defence_for_half = read_curve(node, "defence_for_half_damage");
    rules->kills_to_level = read_curve(node, "kills_to_level");
    rules->monster_hp = read_curve(node, "monster_hp");
    rules->monster_attack = read_curve(node, "monster_attack");
    rules->monster_experience = read_curve(node, "monster_experience");
    rules->loot_value = read_curve(node, "loot_value");
    rules->gear_price = read_curve(node, "gear_price");
    rules->potion_price = read_curve(node, "potion_price");
    rules->potion_heal = read_curve(node, "potion_heal");
    rules->potion_mp = read_curve(node, "potion_mp");
}

static Build read_build(Node node) {
    return (Build){
        node_int_at(node, "hp", 1, MAX_SCALE),        node_int_at(node, "attack", 1, MAX_SCALE),
        node_int_at(node, "interval", 10, MAX_SCALE), node_int_at(node, "evasion", 0, 75),
        node_int_at(node, "armour", 0, 75),           node_int_at(node, "piercing", 0, PERCENT)};
}

static void read_percents(Node node, AdventureRules *rules) {
    rules->stat_percent = node_int_at(node, "per_stat_point", 1, 5);
    rules->evasion = node_int_at(node, "evasion", 0, 75);
    rules->critical = node_int_at(node, "critical_chance", 0, PERCENT);
    rules->critical_percent = node_int_at(node, "critical_damage", PERCENT, 3 * PERCENT);
    rules->damage_spread = node_int_at(node, "damage_spread", 0, 50);
    rules->talent_chance = node_int_at(node, "skill_chance", 0, PERCENT);
    rules->heal_below = node_int_at(node, "heal_below_hp", 0, PERCENT);
    rules->potion_below = node_int_at(node, "potion_below_hp", 0, PERCENT);
    rules->victory_heal = node_int_at(node, "victory_heal", 0, PERCENT);
    rules->victory_mp = node_int_at(node, "victory_mp", 0, PERCENT);
    rules->boss_hp = node_int_at(node, "boss_hp", PERCENT, MAX_SCALE);
}

static void read_numbers(Node root, void *into) {
    AdventureRules *rules = into;
    read_curves(node_get(root, "curves"), rules);
    read_percents(node_get(root, "percent"), rules);
    for (BuildKind kind = 0; kind < BUILD_COUNT; kind++)
        rules->builds[kind] = read_build(node_get(node_get(root, "builds"), BUILD_NAMES.all[kind]));
    Node ticks = node_get(root, "tenths_of_a_second");
    rules->attack_ticks = node_int_at(ticks, "attack", TICKS_PER_SECOND, MAX_TICKS);
    rules->travel_ticks = node_int_at(ticks, "travel", TICKS_PER_SECOND, MAX_TICKS);
    rules->market_ticks = node_int_at(ticks, "market", TICKS_PER_SECOND, MAX_TICKS);
    rules->respawn_ticks = node_int_at(ticks, "respawn", TICKS_PER_SECOND, MAX_TICKS);
    rules->stats_per_level = node_int_at(root, "stats_per_level", 0, 4);
    rules->level_spread = node_int_at(root, "monster_level_spread", 0, TOP_LEVEL);
    rules->potions_carried = node_int_at(root, "potions_carried", 0, PERCENT);
    rules->bag_size = node_int_at(root, "bag_size", 1, MAX_BAG);
    rules->caution_per_death = node_int_at(root, "caution_per_death", 1, TOP_LEVEL);
    rules->quest_size = node_int_at(root, "quest_size", 1, MAX_SCALE);
    rules->quest_pay = node_int_at(root, "quest_pay_in_loot", 0, PERCENT);
    rules->duel_pay = node_int_at(root, "duel_pay_in_kills", 0, PERCENT);
}

bool adventure_data_load(const char *folder, AdventureRules *rules, GError **error) {
    if (!folder_read(folder, "adventure/rules.json", read_numbers, rules, error) ||
        !folder_read(folder, "adventure/races.json", read_origins, &rules->origins[ORIGIN_RACE],
                     error) ||
        !folder_read(folder, "adventure/classes.json", read_origins, &rules->origins[ORIGIN_CLASS],
                     error) ||
        !folder_read(folder, "adventure/monsters.json", read_monsters, rules, error) ||
        !folder_read(folder, "adventure/acts.json", read_acts, rules, error) ||
        !folder_read(folder, "adventure/skills.json", read_talents, rules, error))
        return false;
    adventure_rules_prepare(rules);
    return true;
}
