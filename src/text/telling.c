#include "text/telling.h"

#include "text/ability.h"

enum { QUIET_TURNS = 10, HABIT_TURNS = 3 };

// Says a variant that has rested long enough. If there is none, silence beats repetition.
void tell_key(const Telling *telling, const char *key, const char *const *pairs) {
    Narrator *narrator = telling->narrator;
    const json_t *entry = json_object_get(telling->voice->catalogue, key);
    int turn = telling->episode->after.known.turn;
    int count = entry_variants(entry);
    int first = rng_below(&narrator->rng, count);
    for (int i = 0; i < count; i++) {
        const char *line = entry_line(entry, (first + i) % count);
        int said = GPOINTER_TO_INT(g_hash_table_lookup(narrator->last_said, line));
        if (said > 0 && turn - said <= QUIET_TURNS)
            continue;
        g_hash_table_insert(narrator->last_said, (void *)line, GINT_TO_POINTER(turn));
        lines_add(telling->lines, TONE_STORY, voice_fill(telling->voice, line, pairs));
        return;
    }
}

void tell_own(const Telling *telling, Side side, const char *what, const char *plain,
              const char *const *pairs) {
    Voice *voice = telling->voice;
    const char *party = episode_party(telling->episode, side);
    const char *key = kit_key(voice, episode_kit(telling->episode, side),
                              format(voice, "story.%s.%s", party, what),
                              plain ? format(voice, "story.%s.%s", party, plain) : NULL);
    if (key)
        tell_key(telling, key, pairs);
}

void tell_of(const Telling *telling, Side side, const char *what, const char *const *pairs) {
    tell_own(telling, side, what, what, pairs);
}

bool telling_sees_habit(const Telling *telling, Side side, int choice) {
    Narrator *narrator = telling->narrator;
    narrator->repeats[side] =
        choice == narrator->last_choice[side] ? narrator->repeats[side] + 1 : 1;
    narrator->last_choice[side] = choice;
    return narrator->repeats[side] == HABIT_TURNS && !duel_is_over(&telling->episode->after.known);
}
