#include "text/account.h"

#include "content/duel_names.h"
#include "text/modes/mode_words.h"
#include "text/modes/technique.h"

const char *account_why(Voice *voice, const Episode *episode) {
    return mode_words(episode->before.known.mode)->why(voice, episode);
}

const char *account_event(Voice *voice, const Episode *episode, const Event *event) {
    switch (event->kind) {
    case EVENT_TECHNIQUE:
        return describe_technique_used(voice, episode_kit(episode, (Side)event->side),
                                       event->amount);
    case EVENT_PASSIVE: return word(voice, "passive.%s.fires", PASSIVE_NAMES.all[event->amount]);
    default:
        return say(voice, format(voice, "event.%s", EVENT_NAMES.all[event->kind]), "n",
                   number(voice, event->amount));
    }
}

// Each new stack of bleed is an event, but only the last says how many there are.
static bool is_outdone(const Turn *turn, const Event *event) {
    for (const Event *later = event + 1; later < turn->events + turn->event_count; later++)
        if (event->kind == EVENT_BLEEDING && later->kind == event->kind &&
            later->side == event->side)
            return true;
    return false;
}

const char *account_ledger(Voice *voice, const Episode *episode, Side side) {
    const Turn *turn = &episode->turn;
    const char *entries = NULL;
    for (const Event *event = turn->events; event < turn->events + turn->event_count; event++)
        if (event->side == side && !is_outdone(turn, event))
            entries = join(voice, entries, ", ", account_event(voice, episode, event));
    return entries ? say(voice, format(voice, "ledger.%s", episode_party(episode, side)), "entries",
                         entries)
                   : NULL;
}
