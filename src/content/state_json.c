#include "content/state_json.h"

#include "content/duel_data.h"
#include "content/fields.h"
#include "content/passive_json.h"
#include "core/duel/damage.h"
#include "core/duel/duel.h"

static const Field FIELDS[] = {
    FIELD(level, FIELD_BYTE, 1, MAX_LEVEL),
    FIELD(hp, FIELD_WORD, 0, INT16_MAX),
    FIELD(max_hp, FIELD_WORD, 1, INT16_MAX),
    FIELD(energy, FIELD_WORD, 0, INT16_MAX),
    FIELD(max_energy, FIELD_WORD, 1, INT16_MAX),
    FIELD(cs, FIELD_WORD, 0, 30000),
    FIELD(experience, FIELD_WORD, 0, INT16_MAX),
    FIELD(shield, FIELD_WORD, 0, INT16_MAX),
    FIELD(shield_turns, FIELD_BYTE, 0, UINT8_MAX),
    FIELD(lifesteal_turns, FIELD_BYTE, 0, UINT8_MAX),
    FIELD(burn, FIELD_BYTE, 0, UINT8_MAX),
    FIELD(burn_damage, FIELD_WORD, 0, INT16_MAX),
    FIELD(lifesteal, FIELD_WORD, 0, WHOLE_SHARE),
    FIELD(bleed, FIELD_BYTE, 0, MAX_BLEED_STACKS),
    FIELD(bleed_turns, FIELD_BYTE, 0, UINT8_MAX),
    FIELD(bleed_damage, FIELD_WORD, 0, INT16_MAX),
    FIELD(mark_turns, FIELD_BYTE, 0, UINT8_MAX),
    FIELD(mark_share, FIELD_WORD, 0, INT16_MAX),
    FIELD(mark_damage, FIELD_WORD, 0, INT16_MAX),
    FIELD(trap_turns, FIELD_BYTE, 0, UINT8_MAX),
    FIELD(shadow_turns, FIELD_BYTE, 0, UINT8_MAX),
    FIELD(slowed, FIELD_FLAG),
    FIELD(held_off, FIELD_FLAG),
    FIELD(hooked, FIELD_FLAG),
    FIELD(has_struck, FIELD_FLAG),
    {0},
};

static json_t *bytes_to_json(const Names *names, const uint8_t *values) {
    json_t *json = json_object();
    for (int i = 0; i < names->count; i++)
        json_put(json, names->all[i], json_integer(values[i]));
    return json;
}

static json_t *champion_to_json(const Champion *champion, Mode mode, const DuelRules *rules) {
    json_t *json = json_pack("{ss}", "champion", champion_kit(rules, champion)->id);
    fields_write(json, FIELDS, champion);
    json_put(json, "cooldowns", bytes_to_json(&SPELL_NAMES, champion->cooldown));
    json_put(json, "passives", passives_to_json(&champion->passives));
    json_put(json, "meters", bytes_to_json(&METER_NAMES, champion->meter));
    json_put(json, "last_action", action_to_json(&(Action){champion->last_move}, mode, rules));
    mode_json(mode)->write_champion(json, champion, rules);
    return json;
}

json_t *state_to_json(const Duel *duel, const DuelRules *rules) {
    Mode mode = (Mode)duel->mode;
    json_t *json = json_pack("{ss si sb ss? ss?}", "mode", MODE_NAMES.all[mode], "turn", duel->turn,
                             "over", duel_is_over(duel), "winner",
                             duel->winner == NOBODY ? NULL : SIDE_NAMES.all[duel->winner], "reason",
                             duel_is_over(duel) ? ENDING_NAMES.all[duel->ending] : NULL);
    for_each_side(side) {
        json_t *champion = champion_to_json(&duel->champion[side], mode, rules);
        if (duel->champion[side].unseen) {
            json_put(champion, "last_seen", champion_to_json(&duel->last_seen[side], mode, rules));
            json_put(champion, "turns_unseen", json_integer(duel->turns_unseen[side]));
        }
        json_put(json, SIDE_NAMES.all[side], champion);
    }
    if (mode_json(mode)->write_lane)
        mode_json(mode)->write_lane(json, &duel->lane);
    return json;
}

// Drops what is zero, false, null or empty, and says whether anything is left.
static bool prune(json_t *json) {
    const char *key;
    json_t *value;
    void *next;
    json_object_foreach_safe(json, next, key, value) {
        if (!prune(value))
            json_object_del(json, key);
    }
    return json_object_size(json) > 0 || json_array_size(json) > 0 || json_is_true(json) ||
           json_is_string(json) || json_integer_value(json) != 0;
}

json_t *state_to_brief_json(const Duel *duel, const DuelRules *rules) {
    json_t *json = state_to_json(duel, rules);
    prune(json);
    return json;
}

typedef struct {
    Mode mode;
    const DuelRules *rules;
} Reading;

static void read_bytes(Node parent, const Names *names, uint8_t *values, int most) {
    Node node;
    for (int i = 0; i < names->count; i++)
        if (node_find(parent, names->all[i], &node))
            values[i] = (uint8_t)node_int(node, 0, most);
}

static int read_kit(const Reading *reading, Node parent, int otherwise) {
    Node node;
    const char *ids[MAX_KITS];
    Names names = champion_names(reading->rules, ids);
    return node_find(parent, "champion", &node) ? node_name(node, &names) : otherwise;
}

// Lifesteal that names no share has its kit's own.
static void complete_lifesteal(const DuelRules *rules, Champion *champion) {
    const Kit *kit = champion_kit(rules, champion);
    SkillSet stealing = kit->with[EFFECT_LIFESTEAL];
    if (champion->lifesteal_turns > 0 && champion->lifesteal == 0 && stealing)
        champion->lifesteal =
            (int16_t)kit_share(kit, champion->level, (Skill)bits_pop(&stealing), EFFECT_LIFESTEAL);
}

static void read_champion(const Reading *reading, Node parent, Champion *champion) {
    Node node;
    champion->mode = (uint8_t)reading->mode;
    champion->kit = (uint8_t)read_kit(reading, parent, champion->kit);
    fields_read(parent, FIELDS, champion);
    if (node_find(parent, "cooldowns", &node))
        read_bytes(node, &SPELL_NAMES, champion->cooldown, UINT8_MAX);
    if (node_find(parent, "meters", &node))
        read_bytes(node, &METER_NAMES, champion->meter, PERCENT - 1);
    if (node_find(parent, "passives", &node))
        champion->passives = passives_read(node, PASSIVE_MAX_PERCENT);
    node = node_get(parent, "last_action");
    champion->last_move =
        node_is_set(node) ? action_read(node, reading->mode, reading->rules).move : NO_MOVE;
    mode_json(reading->mode)->read_champion(parent, reading->rules, champion);
    complete_lifesteal(reading->rules, champion);
}

static void check_champion(Node node, const Champion *champion, bool must_live) {
    if (champion->level == 0 || champion->max_hp == 0)
        node_fault(node, "needs a level and a max_hp");
    if (champion->hp > champion->max_hp || champion->hp < must_live)
        node_fault(node_get(node, "hp"), "must be from 1 to max_hp, %d", champion->max_hp);
    if (champion->energy > champion->max_energy)
        node_fault(node_get(node, "energy"), "must be at most max_energy, %d",
                   champion->max_energy);
    if (champion->in_bush && champion->cell != BUSH_CELL)
        node_fault(node_get(node, "in_bush"), "the bush is in cell %d", BUSH_CELL);
}

Duel state_read(Node node, const DuelRules *rules) {
    Reading reading = {(Mode)node_name(node_get(node, "mode"), &MODE_NAMES), rules};
    Node turn = node_get(node, "turn");
    Node winner = node_get(node, "winner");
    Node reason = node_get(node, "reason");
    Duel duel = {.mode = (uint8_t)reading.mode,
                 .turn = (uint16_t)(node_is_set(turn) ? node_int(turn, 0, MAX_TURN_LIMIT) : 0),
                 .winner = (uint8_t)(node_is_set(winner) ? node_name(winner, &SIDE_NAMES) : NOBODY),
                 .ending =
                     (uint8_t)(node_is_set(reason) ? node_name(reason, &ENDING_NAMES) : END_NONE)};
    Node over;
    if ((node_find(node, "over", &over) && node_bool(over)) != duel_is_over(&duel))
        node_fault(reason, "must be given exactly when the match is over");
    for_each_side(side) {
        Node champion = node_get(node, SIDE_NAMES.all[side]);
        read_champion(&reading, champion, &duel.champion[side]);
        check_champion(champion, &duel.champion[side], !duel_is_over(&duel));
        if (duel.champion[side].unseen) {
            read_champion(&reading, node_get(champion, "last_seen"), &duel.last_seen[side]);
            check_champion(node_get(champion, "last_seen"), &duel.last_seen[side], false);
            if (node_find(champion, "turns_unseen", &turn))
                duel.turns_unseen[side] = (uint8_t)node_int(turn, 0, UINT8_MAX);
        }
    }
    if (mode_json(reading.mode)->read_lane)
        mode_json(reading.mode)->read_lane(node, &duel.lane);
    return duel;
}

// Fills in what a set-up implies but leaves out, such as the damage of a burn that it starts.
static void complete_champion(Node node, const DuelRules *rules, Duel *duel, Side side) {
    Champion *champion = &duel->champion[side];
    if (!node_get(node, "hp").json)
        champion->hp = champion->max_hp;
    if (!node_get(node, "energy").json)
        champion->energy = champion->max_energy;
    if (champion->burn > 0 && champion->burn_damage == 0)
        champion->burn_damage = (int16_t)damage_of_share(
            rules, champion,
            kit_share(champion_kit(rules, champion), 1, SKILL_IGNITE, EFFECT_BURN));
    if (champion->bleed > 0 && champion->bleed_turns == 0)
        champion->bleed_turns = 1;
    if (champion->shield > 0 && champion->shield_turns == 0)
        champion->shield_turns = 1;
    if ((champion->in_bush || champion->away > 0) && !node_get(node, "cell").json)
        champion->cell = (uint8_t)(champion->in_bush ? BUSH_CELL : lane_tower_cell(side));
    champion->unseen = false;
}

static void set_up_champion(const Reading *reading, Node node, const DuelRules *rules, Duel *duel,
                            Side side) {
    Champion *champion = &duel->champion[side];
    // A first pass finds the level, passives and items, which set the pools that the rest
    // overrides.
    Champion wanted = *champion;
    read_champion(reading, node, &wanted);
    for (unsigned items = node_get(node, "passives").json ? 0 : wanted.items; items;)
        wanted.passives =
            passives_add(wanted.passives, &rules->tactics.items[bits_pop(&items)].passives);
    champion_grow(rules, champion, wanted.level, wanted.passives);
    read_champion(reading, node, champion);
    complete_champion(node, rules, duel, side);
    check_champion(node, champion, true);
}

void state_set_up(Node setup, const DuelRules *rules, Duel *duel) {
    Reading reading = {(Mode)duel->mode, rules};
    Node node;
    Entrant entrants[SIDE_COUNT];
    for_each_side(side) {
        const Champion *champion = &duel->champion[side];
        entrants[side] = (Entrant){champion->kit, champion->passives};
        if (node_find(setup, SIDE_NAMES.all[side], &node))
            entrants[side].kit = read_kit(&reading, node, champion->kit);
    }
    *duel = duel_new(rules, reading.mode, entrants);
    for_each_side(side)
        if (node_find(setup, SIDE_NAMES.all[side], &node))
            set_up_champion(&reading, node, rules, duel, side);
    if (node_find(setup, "turn", &node))
        duel->turn = (uint16_t)node_int(node, 0, rules->pace[duel->mode].turn_limit - 1);
    if (mode_json(reading.mode)->read_lane)
        mode_json(reading.mode)->read_lane(setup, &duel->lane);
    duel_look_around(duel);
}
