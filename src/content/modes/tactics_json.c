// Tactics mode in JSON.
#include "content/counts.h"
#include "content/duel_names.h"
#include "content/fields.h"
#include "content/modes/mode_json.h"
#include "core/duel/tactics/lane.h"
#include "core/duel/tactics/moves.h"

static const Field FIELDS[] = {
    FIELD(cell, FIELD_BYTE, 0, LAST_CELL),
    FIELD(in_bush, FIELD_FLAG),
    FIELD(unseen, FIELD_FLAG),
    {"caught_by_e", offsetof(Champion, caught), FIELD_FLAG},
    FIELD(shadow_cell, FIELD_BYTE, 0, LAST_CELL),
    FIELD(gold, FIELD_WORD, 0, INT16_MAX),
    FIELD(potions, FIELD_BYTE, 0, UINT8_MAX),
    FIELD(recalls, FIELD_BYTE, 0, UINT8_MAX),
    FIELD(away, FIELD_BYTE, 0, UINT8_MAX),
    FIELD(dodges, FIELD_BYTE, 0, UINT8_MAX),
    {"bush_lock", offsetof(Champion, cooldown[BUSH_COOLDOWN]), FIELD_BYTE, 0, UINT8_MAX},
    {0},
};

static int item_read(Node id, const DuelRules *rules) {
    const char *ids[MAX_ITEMS];
    for (int i = 0; i < rules->tactics.item_count; i++)
        ids[i] = rules->tactics.items[i].id;
    return node_name(id, &(Names){ids, rules->tactics.item_count});
}

static json_t *write_action(const Action *action, const DuelRules *rules) {
    Act act = tactics_act(action->move);
    Spot direction = tactics_direction(action->move);
    return json_pack("{ss ss* ss*}", "id", ACT_NAMES.all[act], "dir",
                     direction == SPOT_COUNT ? NULL : AIM_NAMES.all[direction], "item",
                     act == ACT_BUY ? rules->tactics.items[tactics_item(action->move)].id : NULL);
}

static Action read_action(Node node, const DuelRules *rules) {
    Act act = (Act)node_name(node_get(node, "id"), &ACT_NAMES);
    Node dir = node_get(node, "dir");
    if (act == ACT_BUY && !node_is_set(dir))
        return action_of(tactics_buy(item_read(node_get(node, "item"), rules)));
    bool directed = node_is_set(dir) || tactics_direction((Move)act) != SPOT_COUNT;
    Spot direction = directed ? (Spot)node_name(dir, &AIM_NAMES) : SPOT_COUNT;
    Move move = tactics_move(act, direction);
    if (move == NO_MOVE && node_is_sound(node))
        node_fault(dir, "%s cannot go %s", ACT_NAMES.all[act], AIM_NAMES.all[direction]);
    return action_of(move == NO_MOVE ? ACT_WAIT : move);
}

// Nothing is ever placed on `stay`, which stands for none or unknown.
static json_t *placed_to_json(int spot) {
    return spot == SPOT_STAY ? json_null() : json_string(SPOT_NAMES.all[spot]);
}

static void write_champion(json_t *json, const Champion *champion, const DuelRules *rules) {
    json_t *recasts = json_array();
    for (Skill skill = 0; skill < SKILL_COUNT; skill++)
        if (champion->recasts & skill_bit(skill))
            json_array_append_new(recasts, json_string(SKILL_NAMES.all[skill]));
    json_t *items = json_array();
    for (int i = 0; i < rules->tactics.item_count; i++)
        if (champion->items >> i & 1)
            json_array_append_new(items, json_string(rules->tactics.items[i].id));
    fields_write(json, FIELDS, champion);
    json_put(json, "trap_spot", placed_to_json(champion->trap_spot));
    json_put(json, "shadow_spot", placed_to_json(champion->shadow_spot));
    json_put(json, "recasts", recasts);
    json_put(json, "items", items);
}

static void read_champion(Node parent, const DuelRules *rules, Champion *champion) {
    Node node;
    fields_read(parent, FIELDS, champion);
    if (node_find(parent, "trap_spot", &node))
        champion->trap_spot = (uint8_t)node_name(node, &AIM_NAMES);
    if (node_find(parent, "shadow_spot", &node))
        champion->shadow_spot = (uint8_t)node_name(node, &AIM_NAMES);
    if (node_find(parent, "recasts", &node))
        for (int i = 0, count = node_count(node, 0, SKILL_COUNT); i < count; i++)
            champion->recasts |=
                skill_bit((Skill)node_name(node_item(node, i), &SKILL_NAMES)) & CAST_RECASTS;
    if (node_find(parent, "items", &node))
        for (int i = 0, count = node_count(node, 0, MAX_ITEMS); i < count; i++)
            champion->items |= (uint16_t)(1U << item_read(node_item(node, i), rules));
}

static void write_lane(json_t *state, const Lane *lane) {
    for_each_side(side) {
        json_t *owner = json_object_get(state, SIDE_NAMES.all[side]);
        json_put(owner, "tower_hp", json_integer(lane->tower_hp[side]));
        json_put(owner, "minions", json_integer(lane->minions[side]));
    }
    json_put(state, "wave_cell", json_integer(lane->wave_cell));
}

static void read_lane(Node root, Lane *lane) {
    Node node;
    if (node_find(root, "wave_cell", &node))
        lane->wave_cell = (uint8_t)node_int(node, 0, LAST_CELL);
    for_each_side(side) {
        Node owner;
        if (!node_find(root, SIDE_NAMES.all[side], &owner))
            continue;
        if (node_find(owner, "tower_hp", &node))
            lane->tower_hp[side] = (int16_t)node_int(node, 0, INT16_MAX);
        if (node_find(owner, "minions", &node))
            lane->minions[side] = (uint8_t)node_int(node, 0, MAX_WAVE_TURNS);
    }
}

static void write_turn(json_t *json, const Turn *turn) {
    const SideReport *a = &turn->of[SIDE_A];
    const SideReport *b = &turn->of[SIDE_B];
    json_put(json, "secret", json_pack("{sb sb}", "a", a->secret, "b", b->secret));
    if (a->secret_spot || b->secret_spot)
        json_put(json, "secret_spot",
                 json_pack("{sb sb}", "a", a->secret_spot, "b", b->secret_spot));
}

static void read_turn(Node node, Turn *turn) {
    Node spots = node_get(node, "secret_spot");
    for_each_side(side) {
        const char *name = SIDE_NAMES.all[side];
        turn->of[side].secret = node_bool(node_get(node_get(node, "secret"), name));
        turn->of[side].secret_spot = node_is_set(spots) && node_bool(node_get(spots, name));
    }
}

// In how many turns each last hit falls, over one wave's time. 0 is the turn that is being chosen.
static void write_foresight(json_t *json, const DuelRules *rules, const View *view) {
    json_t *turns = json_array();
    for (int ahead = 0; ahead < rules->tactics.wave_turns; ahead++)
        if (lane_last_hit_due(&rules->tactics, &view->known, view->side, ahead))
            json_array_append_new(turns, json_integer(ahead));
    json_put(json, "last_hits", turns);
}

static void write_use(json_t *report, const Tally *tally) {
    int64_t acts[ACT_COUNT] = {0};
    int64_t aims[AIM_COUNT];
    for (Move move = 0; move < TACTICS_MOVES; move++)
        acts[tactics_act(move)] += tally->moves[move];
    for (int aim = 0; aim < AIM_COUNT; aim++)
        aims[aim] = tally->moves[tactics_move(ACT_Q1, (Spot)aim)];
    json_put(report, "use", counts_to_json(&ACT_NAMES, acts));
    json_put(report, "matches_using", counts_to_json(&ACT_NAMES, tally->matches_using));
    json_put(report, "aims", counts_to_json(&AIM_NAMES, aims));
}

static void read_use(Node report, Tally *tally) {
    counts_read(node_get(report, "matches_using"), &ACT_NAMES, tally->matches_using);
}

const ModeJson TACTICS_JSON = {
    .write_action = write_action,
    .read_action = read_action,
    .write_champion = write_champion,
    .read_champion = read_champion,
    .write_turn = write_turn,
    .read_turn = read_turn,
    .write_use = write_use,
    .read_use = read_use,
    .write_lane = write_lane,
    .read_lane = read_lane,
    .write_foresight = write_foresight,
};
