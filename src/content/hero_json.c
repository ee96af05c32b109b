#include "content/hero_json.h"

#include "content/adventure_data.h"
#include "content/hero_upgrade.h"
#include "core/adventure/quest.h"
#include "core/adventure/relic.h"

// Well above a thousand years of play, and still exact in any JSON reader.
static const int64_t MAX_COUNTER = (int64_t)1 << 52;

enum { MAX_POOL = 1 << 28, MAX_WAIT = 1 << 20 };

static json_t *ints_to_json(const Names *names, const int *values) {
    json_t *json = json_object();
    for (int i = 0; i < names->count; i++)
        json_put(json, names->all[i], json_integer(values[i]));
    return json;
}

// An edited hero that starts at the limit must still open after its next save.
static json_int_t counter(int64_t value) { return MIN(value, MAX_COUNTER); }

// The ids of the filled entries, from an array of structs that begin with theirs.
static json_t *entries_to_json(const bool *entries, const void *array, size_t stride, int count) {
    json_t *ids = json_array();
    for (int i = 0; i < count; i++)
        if (entries[i])
            json_array_append_new(ids, json_string((const char *)array + (size_t)i * stride));
    return ids;
}

static json_t *journal_to_json(const AdventureRules *rules, const Journal *journal) {
    json_t *endings = json_array();
    for (Leaning ending = 0; ending < LEANING_COUNT; ending++)
        if (journal->endings[ending])
            json_array_append_new(endings, json_string(LEANING_NAMES.all[ending]));
    return json_pack(
        "{so so so}", "monsters",
        entries_to_json(journal->monsters, rules->monsters, sizeof(Monster), rules->monster_count),
        "relics",
        entries_to_json(journal->relics, rules->relics, sizeof(Relic), rules->relic_count),
        "endings", endings);
}

static json_t *relics_to_json(const AdventureRules *rules, const int *relics, int count) {
    json_t *ids = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(ids, json_string(rules->relics[relics[i]].id));
    return ids;
}

static json_t *tale_to_json(const AdventureRules *rules, const Tale *tale) {
    const ForkOutcome *outcome = &tale->outcome;
    json_t *json = json_pack("{ss ss si sI sI so}", "stage", TALE_NAMES.all[tale->stage], "fork",
                             rules->forks[tale->fork].id, "answer", tale->answer, "opened_at",
                             counter(tale->opened_at), "due", counter(tale->due), "leanings",
                             ints_to_json(&LEANING_NAMES, tale->leanings));
    if (outcome->fork != NO_INDEX)
        json_put(json, "outcome",
                 json_pack("{ss si sI}", "fork", rules->forks[outcome->fork].id, "answer",
                           outcome->answer, "at", counter(outcome->at)));
    return json;
}

static json_t *glimpse_to_json(const HeroGlimpse *seen) {
    return json_pack("{sI sI sI sI sI si si si si si si}", "ticks", counter(seen->ticks), "kills",
                     counter(seen->kills), "deaths", counter(seen->deaths), "quests",
                     counter(seen->quests), "gold", counter(seen->gold), "level", seen->level,
                     "acts_over", seen->act, "relics", seen->relics, "lessons", seen->lessons,
                     "grades", seen->grades, "monsters", seen->monsters);
}

// What its player has decided, and what it has found and inherited.
static json_t *career_to_json(const AdventureRules *rules, const SavedHero *saved) {
    const Hero *hero = &saved->hero;
    json_t *orders = json_object();
    for (OrderKind kind = 0; kind < ORDER_KINDS; kind++)
        json_put(orders, ORDER_NAMES.all[kind],
                 json_string(order_name(rules, kind, hero->orders[kind])));
    return json_pack(
        "{so si si so so si ss* ss* ss so so so}", "orders", orders, "wish", hero->wish, "lessons",
        hero->lessons, "relics", relics_to_json(rules, hero->relics, hero->relic_count), "worn",
        relics_to_json(rules, hero->worn, hero->worn_count), "generation", hero->generation,
        "forebear", unless_empty(saved->forebear), "heirloom",
        hero->heirloom == NO_INDEX ? NULL : rules->relics[hero->heirloom].id, "ending",
        LEANING_NAMES.all[hero->ending], "tale", tale_to_json(rules, &hero->tale), "journal",
        journal_to_json(rules, &hero->journal), "seen", glimpse_to_json(&saved->seen));
}

json_t *hero_to_json(const AdventureRules *rules, const SavedHero *saved) {
    const Hero *hero = &saved->hero;
    const Fight *fight = &hero->fight;
    json_t *json = format_header(&HERO_FORMAT);
    json_object_update_new(json, json_pack("{ss so sI sI}", "name", saved->name, "id",
                                           bits_to_json(saved->id), "clock", counter(saved->clock),
                                           "clock_lost", counter(saved->clock_lost)));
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
    json_object_update_new(json, career_to_json(rules, saved));
    return json;
}

// A monster that the rules no longer have becomes one of the hero's level.
static int read_monster(Node node, const AdventureRules *rules, const Hero *hero) {
    int found = id_find(rules->monsters, sizeof(Monster), rules->monster_count, node_string(node));
    return found >= 0 ? found : monster_near(rules, &(Rng){0}, hero->level);
}

static int64_t read_counter(Node object, const char *key) {
    return node_int64(node_get(object, key), 0, MAX_COUNTER);
}

static void read_progress(Node root, Hero *hero) {
    hero->level = node_int_at(root, "level", 1, TOP_LEVEL);
    hero->experience = read_counter(root, "experience");
    hero->gold = read_counter(root, "gold");
    hero->kills = read_counter(root, "kills");
    hero->deaths = read_counter(root, "deaths");
    hero->quests = read_counter(root, "quests");
    hero->ticks = read_counter(root, "ticks");
    hero->hp = node_int_at(root, "hp", 0, MAX_POOL);
    hero->mp = node_int_at(root, "mp", 0, MAX_POOL);
    hero->hp_potions = node_int_at(root, "hp_potions", 0, PERCENT);
    hero->mp_potions = node_int_at(root, "mp_potions", 0, PERCENT);
    node_ints(node_get(root, "stats"), &STAT_NAMES, hero->stats, 1, MAX_STAT, false);
    node_ints(node_get(root, "gear"), &SLOT_NAMES, hero->gear, 0, MAX_GRADE, false);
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

// From here on, what the rules no longer have is left out, or gives way to the first of its kind.
static void read_entries(Node ids, bool *entries, const void *array, size_t stride, int count) {
    for (int i = 0, listed = node_count(ids, 0, MAX_MONSTERS); i < listed; i++) {
        int found = id_find(array, stride, count, node_string(node_item(ids, i)));
        if (found >= 0)
            entries[found] = true;
    }
}

static void read_journal(Node node, const AdventureRules *rules, Journal *journal) {
    Node endings = node_get(node, "endings");
    read_entries(node_get(node, "monsters"), journal->monsters, rules->monsters, sizeof(Monster),
                 rules->monster_count);
    read_entries(node_get(node, "relics"), journal->relics, rules->relics, sizeof(Relic),
                 rules->relic_count);
    for (int i = 0, count = node_count(endings, 0, LEANING_COUNT); i < count; i++)
        journal->endings[node_name(node_item(endings, i), &LEANING_NAMES)] = true;
}

static void read_relics(Node root, const AdventureRules *rules, Hero *hero) {
    Node heirloom = node_get(root, "heirloom");
    Node owned = node_get(root, "relics");
    Node worn = node_get(root, "worn");
    hero->heirloom = node_is_set(heirloom) ? relic_find(rules, node_string(heirloom)) : NO_INDEX;
    for (int i = 0, count = node_count(owned, 0, MAX_RELICS); i < count; i++) {
        int relic = relic_find(rules, node_string(node_item(owned, i)));
        if (relic != NO_INDEX && !relic_is_owned(hero, relic))
            hero->relics[hero->relic_count++] = relic;
    }
    for (int i = 0, count = node_count(worn, 0, RELIC_SLOTS); i < count; i++) {
        int relic = relic_find(rules, node_string(node_item(worn, i)));
        if (relic != NO_INDEX && relic_is_owned(hero, relic) && !relic_is_worn(hero, relic))
            relic_toggle(hero, relic);
    }
}

static Tale read_tale(Node node, const AdventureRules *rules) {
    Node outcome = node_get(node, "outcome");
    Tale tale = {.stage = node_name(node_get(node, "stage"), &TALE_NAMES),
                 .fork = max_int(fork_find(rules, node_string(node_get(node, "fork"))), 0),
                 .answer = node_int_at(node, "answer", 0, FORK_ANSWERS - 1),
                 .opened_at = read_counter(node, "opened_at"),
                 .due = read_counter(node, "due"),
                 .outcome.fork = NO_INDEX};
    node_ints(node_get(node, "leanings"), &LEANING_NAMES, tale.leanings, 0, MAX_LEANING, true);
    if (node_is_set(outcome))
        tale.outcome =
            (ForkOutcome){.fork = fork_find(rules, node_string(node_get(outcome, "fork"))),
                          .answer = node_int_at(outcome, "answer", 0, FORK_ANSWERS - 1),
                          .at = read_counter(outcome, "at")};
    return tale;
}

static void read_career(Node root, const AdventureRules *rules, Hero *hero) {
    for (OrderKind kind = 0; kind < ORDER_KINDS; kind++) {
        Node setting = node_get(node_get(root, "orders"), ORDER_NAMES.all[kind]);
        hero->orders[kind] = max_int(order_find(rules, kind, node_string(setting)), 0);
    }
    hero->wish = node_int_at(root, "wish", 1, MAX_WISH);
    hero->lessons = node_int_at(root, "lessons", 0, MAX_LESSONS);
    hero->generation = node_int_at(root, "generation", 0, MAX_GENERATION);
    hero->ending = node_name(node_get(root, "ending"), &LEANING_NAMES);
    hero->tale = read_tale(node_get(root, "tale"), rules);
    read_relics(root, rules, hero);
    read_journal(node_get(root, "journal"), rules, &hero->journal);
}

static HeroGlimpse read_glimpse(Node node) {
    return (HeroGlimpse){.ticks = read_counter(node, "ticks"),
                         .kills = read_counter(node, "kills"),
                         .deaths = read_counter(node, "deaths"),
                         .quests = read_counter(node, "quests"),
                         .gold = read_counter(node, "gold"),
                         .level = node_int_at(node, "level", 0, TOP_LEVEL),
                         .act = node_int_at(node, "acts_over", 0, MAX_ACTS),
                         .relics = node_int_at(node, "relics", 0, MAX_RELICS),
                         .lessons = node_int_at(node, "lessons", 0, MAX_LESSONS),
                         .grades = node_int_at(node, "grades", 0, GEAR_SLOTS * MAX_GRADE),
                         .monsters = node_int_at(node, "monsters", 0, MAX_MONSTERS)};
}

static void read_name(Node node, char name[NAME_SIZE]) {
    if (!hero_name_clean(node_string(node), name))
        node_fault(node, "must be 1 to %d printable characters", MAX_NAME_CHARACTERS);
}

bool hero_from_json(const AdventureRules *rules, const char *source, json_t *json, SavedHero *saved,
                    GError **error) {
    Node root = format_open(&HERO_FORMAT, source, json);
    Node seen = node_get(root, "seen");
    *saved = (SavedHero){.id = node_bits(node_get(root, "id")),
                         .clock = read_counter(root, "clock"),
                         .clock_lost = read_counter(root, "clock_lost")};
    read_name(node_get(root, "name"), saved->name);
    if (node_is_set(node_get(root, "forebear")))
        read_name(node_get(root, "forebear"), saved->forebear);
    for (OriginKind kind = 0; kind < ORIGIN_KINDS; kind++)
        saved->hero.origin[kind] = origin_read(node_get(root, ORIGIN_NAMES.all[kind]), rules, kind);
    read_progress(root, &saved->hero);
    read_business(root, rules, &saved->hero);
    read_career(root, rules, &saved->hero);
    saved->seen = node_is_set(seen) ? read_glimpse(seen) : hero_glimpse(&saved->hero);
    node_accept(node_get(root, "rules"));
    return document_close(root, error);
}
