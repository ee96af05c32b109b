#include "content/state_json.h"

#include "content/duel_data.h"
#include "content/passive_json.h"
#include "core/duel/damage.h"
#include "core/duel/duel.h"
#include "core/duel/tactics/lane.h"
#include "core/duel/tactics/sight.h"

typedef enum { FIELD_WORD, FIELD_BYTE, FIELD_FLAG } FieldType;

typedef struct {
    const char *key;
    size_t offset;
    FieldType type;
    int least, most;
    bool tactics_only;
} Field;

#define FIELD(name, ...)                                                                           \
    { #name, offsetof(Champion, name), __VA_ARGS__ }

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
    FIELD(cell, FIELD_BYTE, 0, LAST_CELL, true),
    FIELD(in_bush, FIELD_FLAG, .tactics_only = true),
    FIELD(unseen, FIELD_FLAG, .tactics_only = true),
    {"caught_by_e", offsetof(Champion, caught), FIELD_FLAG, .tactics_only = true},
    FIELD(shadow_cell, FIELD_BYTE, 0, LAST_CELL, true),
    FIELD(gold, FIELD_WORD, 0, INT16_MAX, true),
    FIELD(potions, FIELD_BYTE, 0, UINT8_MAX, true),
    FIELD(recalls, FIELD_BYTE, 0, UINT8_MAX, true),
    FIELD(away, FIELD_BYTE, 0, UINT8_MAX, true),
    FIELD(dodges, FIELD_BYTE, 0, UINT8_MAX, true),
    {"bush_lock", offsetof(Champion, cooldown[BUSH_COOLDOWN]), FIELD_BYTE, 0, UINT8_MAX, true},
};

static const Field *const FIELDS_END = FIELDS + G_N_ELEMENTS(FIELDS);

static json_t *field_to_json(const Field *field, const Champion *champion) {
    const void *value = (const char *)champion + field->offset;
    switch (field->type) {
    case FIELD_WORD: return json_integer(*(const int16_t *)value);
    case FIELD_BYTE: return json_integer(*(const uint8_t *)value);
    default: return json_boolean(*(const bool *)value);
    }
}

static void field_read(const Field *field, Node node, Champion *champion) {
    void *value = (char *)champion + field->offset;
    switch (field->type) {
    case FIELD_WORD: *(int16_t *)value = (int16_t)node_int(node, field->least, field->most); break;
    case FIELD_BYTE: *(uint8_t *)value = (uint8_t)node_int(node, field->least, field->most); break;
    default: *(bool *)value = node_bool(node);
    }
}

static json_t *bytes_to_json(const Names *names, const uint8_t *values) {
    json_t *json = json_object();
    for (int i = 0; i < names->count; i++)
        json_put(json, names->all[i], json_integer(values[i]));
    return json;
}

// Nothing is ever placed on `stay`, which stands for none or unknown.
static json_t *placed_to_json(int spot) {
    return spot == SPOT_STAY ? json_null() : json_string(SPOT_NAMES.all[spot]);
}

static json_t *champion_to_json(const Champion *champion, Mode mode, const DuelRules *rules) {
    json_t *json = json_pack("{ss}", "champion", champion_kit(rules, champion)->id);
    for (const Field *field = FIELDS; field < FIELDS_END; field++)
        if (mode == MODE_TACTICS || !field->tactics_only)
            json_put(json, field->key, field_to_json(field, champion));
    json_put(json, "cooldowns", bytes_to_json(&SPELL_NAMES, champion->cooldown));
    json_put(json, "passives", passives_to_json(&champion->passives));
    json_put(json, "meters", bytes_to_json(&METER_NAMES, champion->meter));
    json_put(json, "last_action", action_to_json(&(Action){champion->last_move}, mode, rules));
    if (mode == MODE_INTENT) {
        json_put(json, "stance", json_string(STANCE_NAMES.all[champion->stance]));
        return json;
    }
    json_t *recasts = json_array();
    for (Skill skill = 0; skill < SKILL_COUNT; skill++)
        if (champion->recasts & skill_bit(skill))
            json_array_append_new(recasts, json_string(SKILL_NAMES.all[skill]));
    json_t *items = json_array();
    for (int i = 0; i < rules->tactics.item_count; i++)
        if (champion->items >> i & 1)
            json_array_append_new(items, json_string(rules->tactics.items[i].id));
    json_put(json, "trap_spot", placed_to_json(champion->trap_spot));
    json_put(json, "shadow_spot", placed_to_json(champion->shadow_spot));
    json_put(json, "recasts", recasts);
    json_put(json, "items", items);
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
        if (mode == MODE_TACTICS) {
            json_put(champion, "tower_hp", json_integer(duel->lane.tower_hp[side]));
            json_put(champion, "minions", json_integer(duel->lane.minions[side]));
        }
        json_put(json, SIDE_NAMES.all[side], champion);
    }
    if (mode == MODE_TACTICS)
        json_put(json, "wave_cell", json_integer(duel->lane.wave_cell));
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

// Every field is optional: a set-up gives those that it changes, and a save those that are not 0.
static bool given(Node parent, const char *key, Node *node) {
    *node = node_get(parent, key);
    return node_is_set(*node);
}

static void read_bytes(Node parent, const Names *names, uint8_t *values, int most) {
    Node node;
    for (int i = 0; i < names->count; i++)
        if (given(parent, names->all[i], &node))
            values[i] = (uint8_t)node_int(node, 0, most);
}

static void read_tactics_lists(const Reading *reading, Node parent, Champion *champion) {
    Node node;
    if (given(parent, "trap_spot", &node))
        champion->trap_spot = (uint8_t)node_name(node, &AIM_NAMES);
    if (given(parent, "shadow_spot", &node))
        champion->shadow_spot = (uint8_t)node_name(node, &AIM_NAMES);
    if (given(parent, "recasts", &node))
        for (int i = 0, count = node_count(node, 0, SKILL_COUNT); i < count; i++)
            champion->recasts |=
                skill_bit((Skill)node_name(node_item(node, i), &SKILL_NAMES)) & CAST_RECASTS;
    if (given(parent, "items", &node))
        for (int i = 0, count = node_count(node, 0, MAX_ITEMS); i < count; i++)
            champion->items |= (uint16_t)(1U << item_read(node_item(node, i), reading->rules));
}

static int read_kit(const Reading *reading, Node parent, int otherwise) {
    Node node;
    const char *ids[MAX_KITS];
    Names names = champion_names(reading->rules, ids);
    return given(parent, "champion", &node) ? node_name(node, &names) : otherwise;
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
    for (const Field *field = FIELDS; field < FIELDS_END; field++)
        if ((reading->mode == MODE_TACTICS || !field->tactics_only) &&
            given(parent, field->key, &node))
            field_read(field, node, champion);
    if (given(parent, "cooldowns", &node))
        read_bytes(node, &SPELL_NAMES, champion->cooldown, UINT8_MAX);
    if (given(parent, "meters", &node))
        read_bytes(node, &METER_NAMES, champion->meter, PERCENT - 1);
    if (given(parent, "passives", &node))
        champion->passives = passives_read(node, PASSIVE_MAX_PERCENT);
    node = node_get(parent, "last_action");
    champion->last_move =
        node_is_set(node) ? action_read(node, reading->mode, reading->rules).move : NO_MOVE;
    if (reading->mode == MODE_TACTICS)
        read_tactics_lists(reading, parent, champion);
    else if (given(parent, "stance", &node))
        champion->stance = (uint8_t)node_name(node, &STANCE_NAMES);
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

static void read_lane(Node root, Lane *lane) {
    Node node;
    if (given(root, "wave_cell", &node))
        lane->wave_cell = (uint8_t)node_int(node, 0, LAST_CELL);
    for_each_side(side) {
        Node owner;
        if (!given(root, SIDE_NAMES.all[side], &owner))
            continue;
        if (given(owner, "tower_hp", &node))
            lane->tower_hp[side] = (int16_t)node_int(node, 0, INT16_MAX);
        if (given(owner, "minions", &node))
            lane->minions[side] = (uint8_t)node_int(node, 0, MAX_WAVE_TURNS);
    }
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
    if ((given(node, "over", &over) && node_bool(over)) != duel_is_over(&duel))
        node_fault(reason, "must be given exactly when the match is over");
    for_each_side(side) {
        Node champion = node_get(node, SIDE_NAMES.all[side]);
        read_champion(&reading, champion, &duel.champion[side]);
        check_champion(champion, &duel.champion[side], !duel_is_over(&duel));
        if (duel.champion[side].unseen) {
            read_champion(&reading, node_get(champion, "last_seen"), &duel.last_seen[side]);
            check_champion(node_get(champion, "last_seen"), &duel.last_seen[side], false);
            if (given(champion, "turns_unseen", &turn))
                duel.turns_unseen[side] = (uint8_t)node_int(turn, 0, UINT8_MAX);
        }
    }
    if (reading.mode == MODE_TACTICS)
        read_lane(node, &duel.lane);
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
    for (int i = 0; i < rules->tactics.item_count; i++)
        if ((wanted.items >> i & 1) && !node_get(node, "passives").json)
            wanted.passives = passives_add(wanted.passives, &rules->tactics.items[i].passives);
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
        if (given(setup, SIDE_NAMES.all[side], &node))
            entrants[side].kit = read_kit(&reading, node, champion->kit);
    }
    *duel = duel_new(rules, reading.mode, entrants);
    for_each_side(side)
        if (given(setup, SIDE_NAMES.all[side], &node))
            set_up_champion(&reading, node, rules, duel, side);
    if (given(setup, "turn", &node))
        duel->turn = (uint16_t)node_int(node, 0, rules->pace[duel->mode].turn_limit - 1);
    if (reading.mode == MODE_TACTICS)
        read_lane(setup, &duel->lane);
    sight_update(duel, NULL);
}
