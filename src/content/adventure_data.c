#include "content/adventure_data.h"

#include "content/bot_names.h"
#include "content/embedded.h"
#include "content/passive_json.h"

enum { MAX_TICKS = 36000, MAX_SCALE = 500, MAX_PAY = 200, MAX_AMOUNT = 10000 };

int origin_find(const AdventureRules *rules, OriginKind kind, const char *id) {
    return id_find(rules->origins[kind].all, sizeof(Origin), rules->origins[kind].count, id);
}

int origin_read(Node id, const AdventureRules *rules, OriginKind kind) {
    int index = origin_find(rules, kind, node_string(id));
    if (index < 0)
        node_fault(id, "these rules have no \"%.60s\"", node_string(id));
    return index;
}

int region_find(const AdventureRules *rules, const char *id) {
    return id_find(rules->regions, sizeof(Region), rules->region_count, id);
}

int relic_find(const AdventureRules *rules, const char *id) {
    return id_find(rules->relics, sizeof(Relic), rules->relic_count, id);
}

const char *order_name(const AdventureRules *rules, OrderKind kind, int setting) {
    return kind == ORDER_REGION     ? rules->regions[setting].id
           : kind == ORDER_BOLDNESS ? BOLDNESS_NAMES.all[setting]
                                    : SPENDING_NAMES.all[setting];
}

int order_find(const AdventureRules *rules, OrderKind kind, const char *name) {
    for (int setting = 0; setting < order_settings(rules, kind); setting++)
        if (g_ascii_strcasecmp(order_name(rules, kind, setting), name) == 0)
            return setting;
    return NO_INDEX;
}

int fork_find(const AdventureRules *rules, const char *id) {
    return id_find(rules->forks, sizeof(Fork), rules->fork_count, id);
}

bool decision_find(const AdventureRules *rules, const char *what, const char *which,
                   HeroDecision *decision) {
    int order = names_find(&ORDER_NAMES, what);
    if (order >= 0)
        *decision = (HeroDecision){DECIDE_ORDER, order, order_find(rules, (OrderKind)order, which)};
    else if (g_str_equal(what, "relic"))
        *decision = (HeroDecision){DECIDE_RELIC, relic_find(rules, which)};
    else
        *decision = (HeroDecision){DECIDE_FORK, fork_find(rules, what),
                                   names_find(&(Names)NAMES("1", "2"), which)};
    return decision->subject != NO_INDEX && decision->value != NO_INDEX;
}

// Reads the id of the entry at `index` of an array of structs that begin with theirs.
static void read_new_id(Node entry, void *array, size_t stride, int index) {
    char *id = (char *)array + (size_t)index * stride;
    node_id(node_get(entry, "id"), id);
    if (id_find(array, stride, index, id) >= 0)
        node_fault(entry, "repeats the id %s", id);
}

static void read_origins(Node root, Origins *origins) {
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

static void read_races(Node root, void *into) {
    read_origins(root, &((AdventureRules *)into)->origins[ORIGIN_RACE]);
}

static void read_classes(Node root, void *into) {
    read_origins(root, &((AdventureRules *)into)->origins[ORIGIN_CLASS]);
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

// A folder may replace the races or the classes and leave the regions as they are, so a boss whose
// origin is gone takes the first.
static void read_boss(Node node, const AdventureRules *rules, Region *region) {
    for (OriginKind kind = 0; kind < ORIGIN_KINDS; kind++)
        region->boss_origin[kind] =
            MAX(origin_find(rules, kind, node_string(node_get(node, ORIGIN_NAMES.all[kind]))), 0);
    node_id(node_get(node, "champion"), region->boss_champion);
    bot_read(node_get(node, "bot"), NULL);
    g_strlcpy(region->boss_bot, node_string(node_get(node, "bot")), ID_SIZE);
}

static void read_regions(Node root, void *into) {
    AdventureRules *rules = into;
    rules->region_count = node_count(root, 1, MAX_REGIONS);
    for (int i = 0; i < rules->region_count; i++) {
        Node entry = node_item(root, i);
        Node build = node_get(entry, "build");
        Node favours = node_get(entry, "favours");
        Region *region = &rules->regions[i];
        read_new_id(entry, rules->regions, sizeof *region, i);
        region->build = node_is_set(build) ? node_name(build, &BUILD_NAMES) : NO_INDEX;
        region->pay = node_int_at(entry, "pay", 1, MAX_PAY);
        for (int j = 0, count = node_count(favours, 0, PASSIVE_COUNT); j < count; j++)
            region->favours[node_name(node_item(favours, j), &PASSIVE_NAMES)] = true;
        read_boss(node_get(entry, "boss"), rules, region);
    }
}

static Perks read_perks(Node entry) {
    Perks perks;
    node_ints(node_get(entry, "perks"), &PERK_NAMES, perks.percent, PERK_LEAST, PERK_MOST, true);
    return perks;
}

static void read_relics(Node root, void *into) {
    AdventureRules *rules = into;
    for (int i = 0, count = node_count(root, 1, MAX_RELICS); i < count; i++) {
        Node entry = node_item(root, i);
        Node region = node_get(entry, "region");
        Node trophy = node_get(entry, "trophy");
        Relic *relic = &rules->relics[i];
        read_new_id(entry, rules->relics, sizeof *relic, i);
        relic->region = region_find(rules, node_string(region));
        relic->look = node_name(node_get(entry, "look"), &LOOK_NAMES);
        relic->is_trophy = node_is_set(trophy) && node_bool(trophy);
        relic->perks = read_perks(entry);
        if (relic->region == NO_INDEX)
            node_fault(region, "these rules have no \"%.60s\"", node_string(region));
        else if (relic->is_trophy && region_trophy(rules, relic->region) != NO_INDEX)
            node_fault(trophy, "is the second of its region");
        rules->relic_count++;
    }
}

static void read_forks(Node root, void *into) {
    AdventureRules *rules = into;
    rules->fork_count = node_count(root, 1, MAX_FORKS);
    for (int i = 0; i < rules->fork_count; i++) {
        Node answers = node_get(node_item(root, i), "answers");
        read_new_id(node_item(root, i), rules->forks, sizeof(Fork), i);
        for (int j = 0, count = node_count(answers, FORK_ANSWERS, FORK_ANSWERS); j < count; j++) {
            Node answer = node_item(answers, j);
            rules->forks[i].answers[j] =
                (ForkAnswer){.leaning = node_name(node_get(answer, "leaning"), &LEANING_NAMES),
                             .perks = read_perks(answer)};
        }
    }
}

static void read_realms(Node root, void *into) {
    AdventureRules *rules = into;
    rules->realm_count = node_count(root, 1, MAX_REALMS);
    for (int i = 0; i < rules->realm_count; i++) {
        read_new_id(node_item(root, i), rules->realms, sizeof(Realm), i);
        rules->realms[i].perks = read_perks(node_item(root, i));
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
    rules->kills_to_relic = read_curve(node, "kills_to_relic");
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

static Boldness read_boldness(Node node) {
    return (Boldness){.danger = node_int_at(node, "danger", 1, MAX_SCALE),
                      .pay = node_int_at(node, "pay", 1, MAX_PAY),
                      .luck = node_int_at(node, "luck", 0, MAX_SCALE)};
}

static void read_fork_times(Node node, AdventureRules *rules) {
    rules->first_fork_ticks = TICKS_PER_MINUTE * node_int_at(node, "first", 0, MAX_AMOUNT);
    rules->fork_ticks = TICKS_PER_MINUTE * node_int_at(node, "between", 1, MAX_AMOUNT);
    rules->patience_ticks = TICKS_PER_MINUTE * node_int_at(node, "patience", 1, MAX_AMOUNT);
    rules->outcome_ticks = TICKS_PER_MINUTE * node_int_at(node, "outcome", 1, MAX_AMOUNT);
}

static void read_prices(Node node, AdventureRules *rules) {
    rules->fine_gear_price = node_int_at(node, "fine_gear", 1, MAX_AMOUNT);
    rules->lesson_price = node_int_at(node, "lesson", 1, MAX_AMOUNT);
    rules->curio_price = node_int_at(node, "curio_percent", 1, MAX_AMOUNT);
}

static void read_numbers(Node root, void *into) {
    AdventureRules *rules = into;
    read_curves(node_get(root, "curves"), rules);
    read_percents(node_get(root, "percent"), rules);
    for (BuildKind kind = 0; kind < BUILD_COUNT; kind++)
        rules->builds[kind] = read_build(node_get(node_get(root, "builds"), BUILD_NAMES.all[kind]));
    for (BoldnessKind kind = 0; kind < BOLDNESS_COUNT; kind++)
        rules->boldness[kind] =
            read_boldness(node_get(node_get(root, "boldness"), BOLDNESS_NAMES.all[kind]));
    read_fork_times(node_get(root, "fork_minutes"), rules);
    read_prices(node_get(root, "prices_in_loot"), rules);
    Node ticks = node_get(root, "tenths_of_a_second");
    rules->attack_ticks = node_int_at(ticks, "attack", TICKS_PER_SECOND, MAX_TICKS);
    rules->travel_ticks = node_int_at(ticks, "travel", TICKS_PER_SECOND, MAX_TICKS);
    rules->market_ticks = node_int_at(ticks, "market", TICKS_PER_SECOND, MAX_TICKS);
    rules->respawn_ticks = node_int_at(ticks, "respawn", TICKS_PER_SECOND, MAX_TICKS);
    rules->respawn_ticks_per_level = node_int_at(ticks, "respawn_per_level", 0, MAX_AMOUNT);
    rules->local_relic_odds = node_int_at(root, "local_relic_odds", 1, PERCENT);
    rules->danger_per_generation = node_int_at(root, "danger_per_generation", 0, 50);
    rules->stats_per_level = node_int_at(root, "stats_per_level", 0, 4);
    rules->level_spread = node_int_at(root, "monster_level_spread", 0, TOP_LEVEL);
    rules->potions_carried = node_int_at(root, "potions_carried", 0, PERCENT);
    rules->bag_size = node_int_at(root, "bag_size", 1, MAX_BAG);
    rules->caution_per_death = node_int_at(root, "caution_per_death", 1, TOP_LEVEL);
    rules->quest_size = node_int_at(root, "quest_size", 1, MAX_SCALE);
    rules->quest_pay = node_int_at(root, "quest_pay_in_loot", 0, PERCENT);
    rules->duel_pay = node_int_at(root, "duel_pay_in_kills", 0, 10 * PERCENT);
}

// A file may name what an earlier one holds.
static const struct {
    const char *path;
    FileReader read;
} FILES[] = {
    {"adventure/rules.json", read_numbers},   {"adventure/races.json", read_races},
    {"adventure/classes.json", read_classes}, {"adventure/monsters.json", read_monsters},
    {"adventure/acts.json", read_acts},       {"adventure/skills.json", read_talents},
    {"adventure/regions.json", read_regions}, {"adventure/relics.json", read_relics},
    {"adventure/forks.json", read_forks},     {"adventure/worlds.json", read_realms},
};

json_t *adventure_data_keep(const Folder *folder, AdventureRules *rules, GError **error) {
    g_autoptr(json_t) edits = json_object();
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        const char *path = FILES[i].path;
        g_autoptr(json_t) json = folder_keep(folder, path, FILES[i].read, rules, error);
        if (!json)
            return NULL;
        g_autoptr(json_t) built_in =
            folder_has(folder, path) ? embedded_json(DATA_FILES, path) : NULL;
        if (built_in && !json_equal(json, built_in))
            json_object_set(edits, path, json);
    }
    adventure_rules_prepare(rules);
    return g_steal_pointer(&edits);
}

bool adventure_data_restore(const char *source, json_t *edits, AdventureRules *rules,
                            GError **error) {
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        const char *path = FILES[i].path;
        g_autoptr(json_t) built_in = embedded_json(DATA_FILES, path);
        g_autoptr(json_t) json = json_overridden(built_in, json_object_get(edits, path));
        g_autofree char *name = g_strdup_printf("%s: %s", source, path);
        Node root = document_open(name, json);
        FILES[i].read(root, rules);
        if (!document_close(root, error))
            return false;
    }
    adventure_rules_prepare(rules);
    return true;
}
