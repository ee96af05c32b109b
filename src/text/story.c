#include "text/story.h"

#include "content/duel_names.h"
#include "text/modes/mode_words.h"

enum { NEAR_DEATH_PERCENT = 12 };

Narrator narrator_new(uint64_t seed) {
    enum { NARRATION_STREAM = 1 << 20 };
    return (Narrator){.rng = rng_stream(seed, NARRATION_STREAM),
                      .last_said = g_hash_table_new(NULL, NULL)};
}

void narrator_clear(Narrator *narrator) {
    g_clear_pointer(&narrator->last_said, g_hash_table_unref);
}

// What nobody chose this turn, but had left lying in wait.
static void tell_surprises(const Telling *telling) {
    const Turn *turn = &telling->episode->turn;
    for (const Event *event = turn->events; event < turn->events + turn->event_count; event++)
        if (event->kind == EVENT_ECHOED || event->kind == EVENT_TRAPPED ||
            event->kind == EVENT_MARK_PAID)
            tell_of(telling, (Side)event->side, EVENT_NAMES.all[event->kind], NO_PAIRS);
}

static void tell_fate(const Telling *telling, Side side) {
    const Episode *episode = telling->episode;
    const Champion *now = &episode->after.known.champion[side];
    if (turn_find(&episode->turn, EVENT_DIED, side))
        tell_of(telling, side, "falls", NO_PAIRS);
    else if (turn_find(&episode->turn, EVENT_HURT, side) &&
             now->hp * PERCENT <= now->max_hp * NEAR_DEATH_PERCENT)
        tell_of(telling, side, "near_death", NO_PAIRS);
    else if (turn_find(&episode->turn, EVENT_LEVEL_UP, side) &&
             champion_knows(episode->rules, now, SPELL_R) &&
             !champion_knows(episode->rules, &episode->before.known.champion[side], SPELL_R))
        tell_own(telling, side, "ultimate", "learns", NO_PAIRS);
}

void story_tell(Narrator *narrator, Voice *voice, const Episode *episode, GArray *lines) {
    Telling telling = {narrator, voice, episode, lines};
    mode_words(episode->before.known.mode)->tell(&telling);
    tell_surprises(&telling);
    tell_fate(&telling, episode->before.side);
    tell_fate(&telling, other_side(episode->before.side));
}
