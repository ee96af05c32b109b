#include "core/duel/view.h"

#include "core/duel/tactics/moves.h"

// Only one who lays traps has a trap's spot, and then its W1 would name it too.
static void hide_trap(Champion *champion) {
    if (champion->trap_spot != SPOT_STAY && tactics_act(champion->last_move) == ACT_W1)
        champion->last_move = ACT_W1;
    champion->trap_spot = SPOT_STAY;
}

View view_of(const Duel *duel, Side side) {
    View view = {*duel, side};
    Side foe = other_side(side);
    if (duel->champion[foe].unseen)
        view.known.champion[foe] = duel->last_seen[foe];
    hide_trap(&view.known.champion[foe]);
    hide_trap(&view.known.last_seen[foe]);
    return view;
}

Turn turn_seen_by(const Turn *turn, Side side) {
    Side foe = other_side(side);
    Turn seen = {.of = {turn->of[SIDE_A], turn->of[SIDE_B]}, .outcome = turn->outcome};
    bool secret = turn->of[foe].secret;
    if (secret)
        seen.of[foe] = (SideReport){.action = action_of(NO_MOVE), .secret = true};
    else if (turn->of[foe].secret_spot)
        seen.of[foe].action = action_of(ACT_W1);
    seen.of[foe].chosen = seen.of[foe].action; // a counter that never fired stays its own
    for (const Event *event = turn->events; event < turn->events + turn->event_count; event++)
        if (!secret || event->side == side || event->kind >= EVENT_WAVE)
            seen.events[seen.event_count++] = *event;
    return seen;
}
