#include "content/duel_data.h"

#include "content/duel_names.h"
#include "content/kit_data.h"
#include "content/passive_json.h"
#include "core/duel/duel.h"
#include "core/duel/intent/exchange.h"

enum { MAX_TURNS = 250, MAX_PERCENT = 200, MAX_GOLD = 10000, MAX_HP = 10000 };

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

static void read_table(Node node, IntentRules *rules) {
    Node cells[MAIN_COUNT][MAIN_COUNT];
    for (Main own = 0; own < MAIN_COUNT; own++) {
        for (Main enemy = 0; enemy < MAIN_COUNT; enemy++) {
            cells[own][enemy] =
                node_get(node_get(node, MAIN_NAMES.all[own]), MAIN_NAMES.all[enemy]);
            rules->table[own][enemy] = node_name(cells[own][enemy], &TABLE_NAMES);
        }
    }
    for (Main own = 0; own < MAIN_COUNT; own++) {
        for (Main enemy = 0; enemy < MAIN_COUNT; enemy++) {
            int opposite = rules->table[enemy][own];
            if (rules->table[own][enemy] != (int)outcome_mirrored((Outcome)opposite))
                node_fault(cells[own][enemy], "%s is not the mirror of %s at table.%s.%s",
                           TABLE_NAMES.all[rules->table[own][enemy]], TABLE_NAMES.all[opposite],
                           MAIN_NAMES.all[enemy], MAIN_NAMES.all[own]);
        }
    }
}

static void read_intent(Node root, void *into) {
    enum { MAX_CS = 20 };
    const Names paid_subs = {SUB_NAMES.all + 1, SUB_COUNT - 1};
    IntentRules *rules = &((DuelRules *)into)->intent;
    read_pace(root, &((DuelRules *)into)->pace[MODE_INTENT]);
    read_table(node_get(root, "table"), rules);
    Node percent = node_get(root, "percent");
    rules->percent.full = node_int_at(percent, "full", 0, MAX_PERCENT);
    rules->percent.outmatched = node_int_at(percent, "outmatched", 0, MAX_PERCENT);
    rules->percent.punish = node_int_at(percent, "punish", 0, MAX_PERCENT);
    rules->percent.shielded = node_int_at(percent, "shielded", 0, MAX_PERCENT);
    rules->percent.baiter = node_int_at(percent, "baiter", 0, MAX_PERCENT);
    rules->percent.baited = node_int_at(percent, "baited", 0, MAX_PERCENT);
    rules->percent.dodge_ready = node_int_at(percent, "dodge_ready", 0, PERCENT);
    node_ints(node_get(root, "sub_cost"), &paid_subs, rules->sub_cost + 1, 0, MAX_COST, false);
    rules->trade_skills = node_int_at(root, "trade_skills", 2, SKILL_COUNT);
    rules->bait_skills = node_int_at(root, "bait_skills", 1, SKILL_COUNT);
    node_ints(node_get(root, "farm_cs"), &STANCE_NAMES, rules->farm_cs, 0, MAX_CS, false);
    rules->side_cs = node_int_at(root, "farm_side_cs", 0, MAX_CS);
    rules->side_cs_under_fire = node_int_at(root, "farm_side_cs_under_fire", 0, MAX_CS);
}

static void read_shop(Node node, TacticsRules *rules) {
    rules->item_count = node_count(node, 1, MAX_ITEMS);
    for (int i = 0; i < rules->item_count; i++) {
        Node entry = node_item(node, i);
        Item *item = &rules->items[i];
        node_id(node_get(entry, "id"), item->id);
        item->price = node_int_at(entry, "price", 1, MAX_GOLD);
        if (node_is_set(node_get(entry, "potions")))
            item->potions = node_int_at(entry, "potions", 1, 10);
        else
            item->passives = passives_read(node_get(entry, "passives"), PERCENT);
        if (id_find(rules->items, sizeof *item, i, item->id) >= 0)
            node_fault(entry, "repeats the id %s", item->id);
    }
}

static void read_waves(Node node, TacticsRules *rules) {
    rules->wave_turns = node_int_at(node, "turns", 1, MAX_WAVE_TURNS);
    rules->wave_size = node_int_at(node, "minions", 1, MAX_WAVE_TURNS);
    rules->push_cost = node_int_at(node, "push_cost", 0, MAX_COST);
    int spell = node_name(node_get(node, "push_spell"), &(Names)NAMES("Q", "W", "E", "R", "none"));
    rules->push_spell = spell < RANKED_SPELLS ? spell : SPELL_COUNT;
    Node clock = node_get(node, "last_hit_turns");
    for (int i = 0, count = node_count(clock, 1, rules->wave_turns); i < count; i++)
        rules->last_hit_turns |= 1U << node_int(node_item(clock, i), 0, rules->wave_turns - 1);
}

static void read_tactics(Node root, void *into) {
    TacticsRules *rules = &((DuelRules *)into)->tactics;
    Pace *pace = &((DuelRules *)into)->pace[MODE_TACTICS];
    read_pace(root, pace);
    pace->flash_cooldown = node_int_at(node_get(root, "cooldowns"), "FLASH", 0, MAX_TURNS);
    for (Act act = 0; act < ACT_COUNT; act++)
        rules->serves[act] =
            node_name(node_get(node_get(root, "serves"), ACT_NAMES.all[act]), &MAIN_NAMES);
    rules->dodge_drain = node_int_at(root, "dodge_drain", 0, MAX_COST);
    rules->bush_lock = node_int_at(root, "bush_lock_turns", 0, MAX_TURNS);
    rules->potions = node_int_at(root, "potions", 0, PERCENT);
    rules->potion_heal = node_int_at(root, "potion_heal", 1, MAX_HP);
    rules->recalls = node_int_at(root, "recalls", 0, PERCENT);
    rules->away_turns = node_int_at(root, "away_turns", 1, MAX_TURNS);
    Node gold = node_get(root, "gold");
    rules->start_gold = node_int_at(gold, "start", 0, MAX_GOLD);
    rules->gold_per_turn = node_int_at(gold, "per_turn", 0, MAX_GOLD);
    rules->gold_per_cs = node_int_at(gold, "per_cs", 0, MAX_GOLD);
    read_waves(node_get(root, "wave"), rules);
    Node tower = node_get(root, "tower");
    rules->tower_hp = node_int_at(tower, "hp", 1, MAX_HP);
    rules->tower_shot = node_share(node_get(tower, "shot_percent"), PERCENT);
    rules->tower_hit = node_int_at(tower, "champion_hit", 0, MAX_HP);
    rules->minion_hit = node_int_at(tower, "minion_hit", 0, MAX_HP);
    read_shop(node_get(root, "shop"), rules);
}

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
