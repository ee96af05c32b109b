#include "screen/views/read.h"

#include "ai/belief.h"

// The situations that the enemy is in, one by each personality's reckoning, as a set.
static unsigned enemy_situations(const Brain *brain, const View *view) {
    Duel believed = belief_of(brain->rules, view);
    View theirs = view_of(&believed, other_side(view->side));
    unsigned situations = 0;
    for (int i = 0; i < brain->style_count; i++)
        situations |= 1U << style_situation(brain, &brain->styles[i], &theirs);
    return situations;
}

static void show_situation(Voice *voice, Panel *panel, Situation situation,
                           const int counts[MAIN_COUNT], bool current) {
    const char *mains = NULL;
    for (Main main = 0; main < MAIN_COUNT; main++)
        if (counts[main] > 0)
            mains = join(
                voice, mains, ", ",
                format(voice, "%s %d", word(voice, "main.%s", MAIN_NAMES.all[main]), counts[main]));
    if (mains || current)
        panel_line(panel, current ? TONE_PLAIN : TONE_NOTE,
                   format(voice, "%s%s: %s", current ? "> " : "",
                          word(voice, "situation.%s", SITUATION_NAMES.all[situation]),
                          mains ? mains : word(voice, "read.unknown")));
}

void read_show(Screen *screen, const Match *match, Side viewer) {
    Voice *voice = screen->voice;
    int counts[SITUATIONS][MAIN_COUNT] = {0};
    for (int i = 0; i < match_length(match); i++) {
        Episode episode = match_episode(match, i, viewer);
        Move move = episode.turn.of[other_side(viewer)].action.move;
        for (unsigned held = move == NO_MOVE ? 0 : enemy_situations(match->brain, &episode.before);
             held; held &= held - 1)
            counts[__builtin_ctz(held)][duel_main_of(match->rules, match->plan.mode, move)]++;
    }

    Panel *panel = screen_panel(screen, ROLE_SIDE, word(voice, "read.title"));
    View view = view_of(&match->now, viewer);
    unsigned current = enemy_situations(match->brain, &view);
    for (int wanted = 1; wanted >= 0; wanted--)
        for (Situation situation = 0; situation < SITUATIONS; situation++)
            if ((int)(current >> situation & 1) == wanted)
                show_situation(voice, panel, situation, counts[situation], wanted);
}
