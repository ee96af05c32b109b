#include "content/hero_json.h"

#include "content/adventure_data.h"
#include "core/adventure/quest.h"

// Well above a thousand years of play, and still exact in any JSON reader.
static const int64_t MAX_COUNTER = (int64_t)1 << 52;

enum { MAX_POOL = 1 << 28, MAX_WAIT = 1 << 20 };

bool hero_name_clean(const char *typed, char name[NAME_SIZE]) {
    g_autofree char *composed =
        g_utf8_validate(typed, -1, NULL) ? g_utf8_normalize(typed, -1, G_NORMALIZE_NFC) : NULL;
    if (!composed || !*g_strstrip(composed) || g_utf8_strlen(composed, -1) > MAX_NAME_CHARACTERS)
        return false;
    for (const char *at = composed; *at; at = g_utf8_next_char(at))
        if (!g_unichar_isgraph(g_utf8_get_char(at)) && *at != ' ')
            return false;
    g_strlcpy(name, composed, NAME_SIZE);
    return true;
}

static json_t *ints_to_json(const Names *names, const int *values) {
    json_t *json = json_object();
    for (int i = 0; i < names->count; i++)
        json_put(json, names->all[i], json_integer(values[i]));
    return json;
}

// An edited hero that starts at the limit must still open after its next save.
static json_int_t counter(int64_t value) { return MIN(value, MAX_COUNTER); }

json_t *hero_to_json(const AdventureRules *rules, const SavedHero *saved) {
    const Hero *hero = &saved->hero;
    const Fight *fight = &hero->fight;
    json_t *json = json_pack("{ss si ss sI}", "format", "feint-hero", "version", HERO_FORMAT,
                             "name", saved->name, "clock", (json_int_t)saved->clock);
    for (OriginKind kind = 0; kind < ORIGIN_KINDS; kind++)
        json_put(json, ORIGIN_NAMES.all[kind],
                 json_string(rules->origins[kind].all[hero->origin[kind]].id));
    json_object_update_new(
        json, json_pack("{si sI sI sI sI sI sI si si si si}", "level", hero->level, "experience",
                        counter(hero->experience), "gold", counter(hero->gold), "kills",
                        counter(hero->kills), "deaths", counter(hero->deaths), "quests",
                        counter(hero->quests), "ticks", counter(hero->ticks), "hp", hero->hp, "mp",
                        hero->mp, "hp_potions", hero->hp_potions, "mp_potions", hero->mp_potions));
    json_put(json, "stats", ints_to_json(&STAT_NAMES, hero->stats));
    json_put(json, "gear", ints_to_json(&SLOT_NAMES, hero->gear));
    json_t *bag = json_array();
    for (int i = 0; i < hero->bag_count; i++)
        json_array_append_new(bag, json_string(rules->monsters[hero->bag[i]].id));
    json_object_update_new(json,
                           json_pack("{so si sb si ss si so}", "bag", bag, "acts_over", hero->act,
                                     "boss_is_due", hero->boss_is_due, "caution", hero->caution,
                                     "doing", DOING_NAMES.all[hero->doing], "wait", hero->wait,
                                     "luck", bits_to_json(hero->rng.state)));
    json_put(json, "quest",
             json_pack("{ss ss si si}", "kind", QUEST_NAMES.all[hero->quest.kind], "monster",
                       rules->monsters[hero->quest.monster].id, "needed", hero->quest.needed,
                       "done", hero->quest.done));
    json_put(json, "fight",
             json_pack("{ss sb si si si si sb}", "monster", rules->monsters[fight->monster].id,
                       "is_boss", fight->is_boss, "level", fight->level, "hp", fight->hp,
                       "hero_ready_in", fight->hero_ready_in, "monster_ready_in",
                       fight->monster_ready_in, "has_struck", fight->has_struck));
    return json;
}

// A monster that the rules no longer have becomes one of the hero's level.
static int read_monster(Node node, const AdventureRules *rules, const Hero *hero) {
    int found = id_find(rules->monsters, sizeof(Monster), rules->monster_count, node_string(node));
    return found >= 0 ? found : monster_near(rules, &(Rng){0}, hero->level);
}

static void read_progress(Node root, Hero *hero) {
    hero->level = node_int_at(root, "level", 1, TOP_LEVEL);
    hero->experience = node_int64(node_get(root, "experience"), 0, MAX_COUNTER);
    hero->gold = node_int64(node_get(root, "gold"), 0, MAX_COUNTER);
    hero->kills = node_int64(node_get(root, "kills"), 0, MAX_COUNTER);
    hero->deaths = node_int64(node_get(root, "deaths"), 0, MAX_COUNTER);
    hero->quests = node_int64(node_get(root, "quests"), 0, MAX_COUNTER);
    hero->ticks = node_int64(node_get(root, "ticks"), 0, MAX_COUNTER);
    hero->hp = node_int_at(root, "hp", 0, MAX_POOL);
    hero->mp = node_int_at(root, "mp", 0, MAX_POOL);
    hero->hp_potions = node_int_at(root, "hp_potions", 0, PERCENT);
    hero->mp_potions = node_int_at(root, "mp_potions", 0, PERCENT);
    node_ints(node_get(root, "stats"), &STAT_NAMES, hero->stats, 1, MAX_STAT, false);
    node_ints(node_get(root, "gear"), &SLOT_NAMES, hero->gear, 0, TOP_LEVEL, false);
    hero->act = node_int_at(root, "acts_over", 0, MAX_ACTS);
    hero->caution = node_int_at(root, "caution", 0, TOP_LEVEL);
    hero->doing = node_name(node_get(root, "doing"), &DOING_NAMES);
    hero->wait = node_int_at(root, "wait", 0, MAX_WAIT);
    hero->rng.state = node_bits(node_get(root, "luck"));
}

static void read_business(Node root, const AdventureRules *rules, Hero *hero) {
    bool has_boss = hero->act < rules->act_count;
    Node bag = node_get(root, "bag");
    Node quest = node_get(root, "quest");
    Node fight = node_get(root, "fight");
    hero->bag_count = node_count(bag, 0, MAX_BAG);
    for (int i = 0; i < hero->bag_count; i++)
        hero->bag[i] = read_monster(node_item(bag, i), rules, hero);
    hero->boss_is_due = node_bool(node_get(root, "boss_is_due")) && has_boss;
    hero->quest =
        (Quest){node_name(node_get(quest, "kind"), &QUEST_NAMES),
                read_monster(node_get(quest, "monster"), rules, hero),
                node_int_at(quest, "needed", 1, MAX_WAIT), node_int_at(quest, "done", 0, MAX_WAIT)};
    hero->fight = (Fight){read_monster(node_get(fight, "monster"), rules, hero),
                          node_bool(node_get(fight, "is_boss")) && has_boss,
                          node_int_at(fight, "level", 0, TOP_LEVEL),
                          node_int_at(fight, "hp", 0, MAX_POOL),
                          node_int_at(fight, "hero_ready_in", 0, MAX_WAIT),
                          node_int_at(fight, "monster_ready_in", 0, MAX_WAIT),
                          node_bool(node_get(fight, "has_struck"))};
}

bool hero_from_json(const AdventureRules *rules, const char *source, json_t *json, SavedHero *saved,
                    GError **error) {
    Node root = document_open(source, json);
    *saved = (SavedHero){0};
    node_format(root, "feint-hero", HERO_FORMAT);
    if (!hero_name_clean(node_string(node_get(root, "name")), saved->name))
        node_fault(node_get(root, "name"), "must be 1 to %d printable characters",
                   MAX_NAME_CHARACTERS);
    saved->clock = node_int64(node_get(root, "clock"), 0, MAX_COUNTER);
    for (OriginKind kind = 0; kind < ORIGIN_KINDS; kind++)
        saved->hero.origin[kind] = origin_read(node_get(root, ORIGIN_NAMES.all[kind]), rules, kind);
    read_progress(root, &saved->hero);
    read_business(root, rules, &saved->hero);
    return document_close(root, error);
}
