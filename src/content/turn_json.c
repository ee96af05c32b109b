#include "content/turn_json.h"

#include "content/adventure_names.h"

static json_t *event_to_json(const Event *event) {
    json_t *json = json_pack("{ss ss}", "event", EVENT_NAMES.all[event->kind], "side",
                             SIDE_NAMES.all[event->side]);
    if (event->kind == EVENT_PASSIVE)
        json_put(json, "kind", json_string(PASSIVE_NAMES.all[event->amount]));
    else
        json_put(json, "amount", json_integer(event->amount));
    return json;
}

json_t *turn_to_json(const Turn *turn, Mode mode, const DuelRules *rules) {
    const SideReport *a = &turn->of[SIDE_A];
    const SideReport *b = &turn->of[SIDE_B];
    json_t *events = json_array();
    for (int i = 0; i < turn->event_count; i++)
        json_array_append_new(events, event_to_json(&turn->events[i]));
    json_t *json = json_pack("{s{so so} s{si si} s{sb sb} so}", "actions", "a",
                             action_to_json(&a->chosen, mode, rules), "b",
                             action_to_json(&b->chosen, mode, rules), "damage", "a", a->damage, "b",
                             b->damage, "hit", "a", a->hit, "b", b->hit, "events", events);
    mode_json(mode)->write_turn(json, turn);
    return json;
}

static Event event_read(Node node) {
    Event event = {(uint8_t)node_name(node_get(node, "event"), &EVENT_NAMES),
                   (uint8_t)node_name(node_get(node, "side"), &SIDE_NAMES)};
    event.amount =
        (int16_t)(event.kind == EVENT_PASSIVE ? node_name(node_get(node, "kind"), &PASSIVE_NAMES)
                                              : node_int_at(node, "amount", 0, INT16_MAX));
    return event;
}

static SideReport side_read(Node turn, const char *side, Mode mode, const DuelRules *rules) {
    Action chosen = action_read(node_get(node_get(turn, "actions"), side), mode, rules);
    return (SideReport){.chosen = chosen,
                        .action = chosen,
                        .damage =
                            (int16_t)node_int_at(node_get(turn, "damage"), side, 0, INT16_MAX),
                        .hit = node_bool(node_get(node_get(turn, "hit"), side))};
}

Turn turn_read(Node node, Mode mode, const DuelRules *rules) {
    Turn turn = {0};
    for_each_side(side)
        turn.of[side] = side_read(node, SIDE_NAMES.all[side], mode, rules);
    mode_json(mode)->read_turn(node, &turn);
    Node events = node_get(node, "events");
    turn.event_count = (uint8_t)node_count(events, 0, MAX_EVENTS);
    for (int i = 0; i < turn.event_count; i++)
        turn.events[i] = event_read(node_item(events, i));
    return turn;
}
