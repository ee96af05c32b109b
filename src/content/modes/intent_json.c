// Intent mode in JSON.
#include "content/counts.h"
#include "content/duel_names.h"
#include "content/modes/mode_json.h"

static json_t *combo_to_json(const Action *action) {
    json_t *skills = json_array();
    for (int i = 0; i < action->length; i++)
        json_array_append_new(skills, json_string(SKILL_NAMES.all[action->combo[i]]));
    return skills;
}

static void combo_read(Node skills, Action *action) {
    action->has_combo = true;
    action->length = (uint8_t)node_count(skills, 0, MAX_COMBO);
    for (int i = 0; i < action->length; i++)
        action->combo[i] = (uint8_t)node_name(node_item(skills, i), &SKILL_NAMES);
}

static json_t *write_action(const Action *action, const DuelRules *rules) {
    (void)rules;
    Sub sub = intent_sub(action->move);
    json_t *json = json_pack("{ss ss?}", "main", MAIN_NAMES.all[intent_main(action->move)], "sub",
                             sub == SUB_NONE ? NULL : SUB_NAMES.all[sub]);
    if (action->has_combo)
        json_put(json, "skills", combo_to_json(action));
    return json;
}

static Action read_action(Node node, const DuelRules *rules) {
    (void)rules;
    Main main = (Main)node_name(node_get(node, "main"), &MAIN_NAMES);
    Node sub = node_get(node, "sub");
    Node skills = node_get(node, "skills");
    Action action =
        action_of(intent_move(main, node_is_set(sub) ? (Sub)node_name(sub, &SUB_NAMES) : SUB_NONE));
    if (node_is_set(skills))
        combo_read(skills, &action);
    return action;
}

static void write_champion(json_t *json, const Champion *champion, const DuelRules *rules) {
    (void)rules;
    json_put(json, "stance", json_string(STANCE_NAMES.all[champion->stance]));
}

static void read_champion(Node node, const DuelRules *rules, Champion *champion) {
    (void)rules;
    if (node_find(node, "stance", &node))
        champion->stance = (uint8_t)node_name(node, &STANCE_NAMES);
}

static void write_turn(json_t *json, const Turn *turn) {
    const SideReport *a = &turn->of[SIDE_A];
    const SideReport *b = &turn->of[SIDE_B];
    json_put(json, "cast",
             json_pack("{so so}", "a", combo_to_json(&a->action), "b", combo_to_json(&b->action)));
    json_put(json, "outcome", json_string(OUTCOME_NAMES.all[turn->outcome]));
    json_put(json, "percent", json_pack("{si si}", "a", a->percent, "b", b->percent));
}

static void read_turn(Node node, Turn *turn) {
    for_each_side(side) {
        const char *name = SIDE_NAMES.all[side];
        turn->of[side].percent =
            (int16_t)node_int_at(node_get(node, "percent"), name, 0, UINT8_MAX);
        combo_read(node_get(node_get(node, "cast"), name), &turn->of[side].action);
    }
    turn->outcome = (uint8_t)node_name(node_get(node, "outcome"), &OUTCOME_NAMES);
    // JSON has one name for both punishes.
    if (turn->outcome == OUTCOME_P_PUNISH && turn->of[SIDE_B].percent > turn->of[SIDE_A].percent)
        turn->outcome = OUTCOME_E_PUNISH;
}

static void write_use(json_t *report, const Tally *tally) {
    int64_t mains[MAIN_COUNT] = {0};
    int64_t subs[SUB_COUNT] = {0};
    for (Move move = 0; move < INTENT_MOVES; move++) {
        mains[intent_main(move)] += tally->moves[move];
        subs[intent_sub(move)] += tally->moves[move];
    }
    json_t *use = counts_to_json(&MAIN_NAMES, mains);
    json_object_update_new(use, counts_to_json(&SUB_NAMES, subs));
    json_put(report, "use", use);
}

const ModeJson INTENT_JSON = {
    .write_action = write_action,
    .read_action = read_action,
    .write_champion = write_champion,
    .read_champion = read_champion,
    .write_turn = write_turn,
    .read_turn = read_turn,
    .write_use = write_use,
};
