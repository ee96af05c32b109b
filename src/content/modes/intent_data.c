// Intent mode in the rule files.
#include "content/duel_names.h"
#include "content/likings.h"
#include "content/modes/mode_data.h"
#include "content/modes/technique_data.h"
#include "core/duel/intent/exchange.h"

enum { MAX_PERCENT = 200, MAX_CS = 20 };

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

static void read_rules(Node root, DuelRules *all) {
    const Names paid_subs = {SUB_NAMES.all + 1, SUB_COUNT - 1};
    IntentRules *rules = &all->intent;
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

static void read_techniques(Node root, Kit *kit) {
    Node all = node_get(root, "techniques");
    int count = node_is_set(all) ? node_count(all, 0, MAX_TECHNIQUES) : 0;
    for (int i = 0; i < count; i++) {
        Technique technique = technique_read(node_item(all, i));
        if (kit_suits(kit, &technique))
            kit_learn(kit, &technique);
        else
            node_fault(node_item(all, i), "is a repeat, or does not suit this champion's skill");
    }
}

static void read_likings(Node style, float likings[MAX_MOVES]) {
    for (Main main = 0; main < MAIN_COUNT; main++)
        likings_read(node_get_if_set(node_get(style, "subs"), MAIN_NAMES.all[main]), &SUB_NAMES,
                     &likings[intent_move(main, SUB_NONE)]);
}

const ModeData INTENT_DATA = {
    .read_rules = read_rules,
    .complete_kit = read_techniques,
    .read_likings = read_likings,
};
