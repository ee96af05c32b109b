// Tactics mode in the rule files.
#include "content/duel_names.h"
#include "content/likings.h"
#include "content/modes/mode_data.h"
#include "content/passive_json.h"
#include "core/duel/tactics/moves.h"

enum { MAX_GOLD = 10000, USUAL_TASTE = 10 };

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

static void read_rules(Node root, DuelRules *all) {
    TacticsRules *rules = &all->tactics;
    all->pace[MODE_TACTICS].flash_cooldown =
        node_int_at(node_get(root, "cooldowns"), "FLASH", 0, MAX_TURNS);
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

static void read_likings(Node style, float likings[MAX_MOVES]) {
    float aims[AIM_COUNT];
    likings_read(node_get(style, "aims"), &AIM_NAMES, aims);
    for (Move move = 0; move < TACTICS_MOVES; move++) {
        Act act = tactics_act(move);
        Node taste = node_get_if_set(node_get(style, "taste"), ACT_NAMES.all[act]);
        likings[move] = (float)(node_is_set(taste) ? node_int(taste, 0, PERCENT) : USUAL_TASTE) /
                        USUAL_TASTE * (act == ACT_Q1 ? aims[tactics_direction(move)] : 1);
    }
}

static void read_also_serves(Node levels, uint8_t mains[MAX_MOVES]) {
    for (Move move = 0; move < TACTICS_MOVES; move++) {
        Node list = node_get(node_get(levels, "also_serves"), ACT_NAMES.all[tactics_act(move)]);
        for (int i = node_is_set(list) ? node_count(list, 0, MAIN_COUNT) : 0; i > 0; i--)
            mains[move] |= (uint8_t)(1U << node_name(node_item(list, i - 1), &MAIN_NAMES));
    }
}

const ModeData TACTICS_DATA = {
    .read_rules = read_rules,
    .read_likings = read_likings,
    .read_also_serves = read_also_serves,
};
