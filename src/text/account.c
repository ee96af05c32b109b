#include "text/account.h"

#include "content/duel_names.h"
#include "text/mode_words.h"

const char *account_why(Voice *voice, const Episode *episode) {
    return mode_words(episode->before.known.mode)->why(voice, episode);
}

const char *account_ledger(Voice *voice, const Episode *episode, Side side) {
    const Turn *turn = &episode->turn;
    const char *entries = NULL;
    for (const Event *event = turn->events; event < turn->events + turn->event_count; event++) {
        if (event->side != side)
            continue;
        const char *entry =
            event->kind == EVENT_PASSIVE
                ? word(voice, "passive.%s.fires", PASSIVE_NAMES.all[event->amount])
                : say(voice, format(voice, "event.%s", EVENT_NAMES.all[event->kind]), "n",
                      number(voice, event->amount));
        entries = join(voice, entries, ", ", entry);
    }
    return entries ? say(voice, format(voice, "ledger.%s", episode_party(episode, side)), "entries",
                         entries)
                   : NULL;
}
