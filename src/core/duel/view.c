#include "core/duel/view.h"

View view_of(const Duel *duel, Side side) {
    View view = {*duel, side};
    Side foe = other_side(side);
    if (duel->champion[foe].unseen)
        view.known.champion[foe] = duel->last_seen[foe];
    return view;
}

Turn turn_seen_by(const Turn *turn, Side side) {
    Side foe = other_side(side);
    Turn seen = {.of = {turn->of[SIDE_A], turn->of[SIDE_B]}, .outcome = turn->outcome};
    bool secret = turn->of[foe].secret;
    if (secret)
        seen.of[foe] = (SideReport){.action = action_of(NO_MOVE), .secret = true};
    seen.of[foe].chosen = seen.of[foe].action; // a counter that never fired stays its own
    for (const Event *event = turn->events; event < turn->events + turn->event_count; event++)
        if (!secret || event->side == side || event->kind >= EVENT_WAVE)
            seen.events[seen.event_count++] = *event;
    return seen;
}
