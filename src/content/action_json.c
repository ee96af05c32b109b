#include "content/action_json.h"

#include "core/duel/tactics/moves.h"

int item_read(Node id, const DuelRules *rules) {
    const char *ids[MAX_ITEMS];
    for (int i = 0; i < rules->tactics.item_count; i++)
        ids[i] = rules->tactics.items[i].id;
    return node_name(id, &(Names){ids, rules->tactics.item_count});
}

void combo_read(Node skills, Action *action) {
    action->has_combo = true;
    action->length = (uint8_t)node_count(skills, 0, MAX_COMBO);
    for (int i = 0; i < action->length; i++)
        action->combo[i] = (uint8_t)node_name(node_item(skills, i), &SKILL_NAMES);
}

json_t *combo_to_json(const Action *action) {
    json_t *skills = json_array();
    for (int i = 0; i < action->length; i++)
        json_array_append_new(skills, json_string(SKILL_NAMES.all[action->combo[i]]));
    return skills;
}

static Action read_intent(Node node) {
    Main main = (Main)node_name(node_get(node, "main"), &MAIN_NAMES);
    Node sub = node_get(node, "sub");
    Node skills = node_get(node, "skills");
    Action action =
        action_of(intent_move(main, node_is_set(sub) ? (Sub)node_name(sub, &SUB_NAMES) : SUB_NONE));
    if (node_is_set(skills))
        combo_read(skills, &action);
    return action;
}

static Action read_tactics(Node node, const DuelRules *rules) {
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

Action action_read(Node node, Mode mode, const DuelRules *rules) {
    return mode == MODE_INTENT ? read_intent(node) : read_tactics(node, rules);
}

static json_t *intent_to_json(const Action *action) {
    Sub sub = intent_sub(action->move);
    json_t *json = json_pack("{ss ss?}", "main", MAIN_NAMES.all[intent_main(action->move)], "sub",
                             sub == SUB_NONE ? NULL : SUB_NAMES.all[sub]);
    if (action->has_combo)
        json_put(json, "skills", combo_to_json(action));
    return json;
}

json_t *action_to_json(const Action *action, Mode mode, const DuelRules *rules) {
    if (action->move == NO_MOVE)
        return json_null();
    if (mode == MODE_INTENT)
        return intent_to_json(action);
    Act act = tactics_act(action->move);
    Spot direction = tactics_direction(action->move);
    return json_pack("{ss ss* ss*}", "id", ACT_NAMES.all[act], "dir",
                     direction == SPOT_COUNT ? NULL : AIM_NAMES.all[direction], "item",
                     act == ACT_BUY ? rules->tactics.items[tactics_item(action->move)].id : NULL);
}
