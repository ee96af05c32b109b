#include "screen/views/read.h"

#include "ai/modes/belief.h"
#include "ai/style.h"
#include "screen/modes/mode_view.h"
#include "screen/views/styles.h"

typedef struct {
    int mains[SITUATIONS][MAIN_COUNT]; // WHEN_DEFAULT counts every turn
    Directions directions;
} Evidence;

// The enemy's view, as far as it can be worked out from one's own.
static View through_their_eyes(const Brain *brain, const View *view) {
    Duel believed = belief_of(brain->rules, view);
    return view_of(&believed, other_side(view->side));
}

static void note_turn(Evidence *evidence, const Brain *brain, Episode episode) {
    View theirs = through_their_eyes(brain, &episode.before);
    Mode mode = (Mode)theirs.known.mode;
    Move move = episode.turn.of[theirs.side].action.move;
    if (move == NO_MOVE)
        return;
    for (Situation situation = 0; situation < SITUATIONS; situation++)
        evidence->mains[situation][duel_main_of(brain->rules, mode, move)] +=
            situation_holds(brain, &theirs, situation);
    directions_note(&evidence->directions, mode, move);
}

static bool is_heeded(const Brain *brain, Mode mode, Situation situation) {
    for (int i = 0; i < brain->style_count; i++)
        if (style_heeds(&brain->styles[i], mode, situation))
            return true;
    return false;
}

static void add_line(Voice *voice, Block *block, Tone tone, const char *when, const char *tally) {
    if (tally)
        block_line(block, tone, format(voice, "%s: %s", when, tally));
}

static void show_odds(Screen *screen, const Brain *brain, const Style *style, const View *theirs) {
    Voice *voice = screen->voice;
    const int *weights = style_weights(brain, style, theirs);
    int open[MAIN_COUNT] = {0};
    for (MoveSet legal = duel_legal(brain->rules, &theirs->known, theirs->side); legal;)
        for (unsigned mains = brain->serves[theirs->known.mode][moves_pop(&legal)]; mains;) {
            int main = bits_pop(&mains);
            open[main] = weights[main];
        }
    // A style needs an enemy to face.
    bool applies = view_self(theirs)->away == 0 && !view_foe(theirs)->unseen;
    Block *block = screen_text(screen, ROLE_SIDE,
                               say(voice, "read.named", "name", style_name(voice, style->id)));
    add_line(
        voice, block, TONE_GOOD,
        word(voice, "situation.%s", SITUATION_NAMES.all[style_situation(brain, style, theirs)]),
        applies ? style_odds(voice, open) : NULL);
    block_line(block, TONE_NOTE, style_caveat(voice, (Mode)theirs->known.mode));
}

void read_draw(Screen *screen, const Memoir *memoir, const Style *named) {
    Voice *voice = screen->voice;
    const Brain *brain = memoir->brain;
    View theirs = through_their_eyes(brain, &memoir->now);
    Evidence evidence = {0};
    for (int i = 0; i < memoir->count; i++)
        note_turn(&evidence, brain, memoir_turn(memoir, i));
    if (named)
        show_odds(screen, brain, named, &theirs);

    Block *now = screen_text(screen, ROLE_SIDE, word(voice, "read.now"));
    Block *rest = screen_text(screen, ROLE_EXTRA, word(voice, "read.other"));
    for (Situation situation = 0; situation < FIRST_LAST_RESORT; situation++) {
        if (!is_heeded(brain, (Mode)theirs.known.mode, situation))
            continue;
        bool holds = situation_holds(brain, &theirs, situation);
        const char *tally = style_tally(voice, "main", &MAIN_NAMES, evidence.mains[situation], "");
        add_line(voice, holds ? now : rest, holds ? TONE_PLAIN : TONE_NOTE,
                 word(voice, "situation.%s", SITUATION_NAMES.all[situation]), tally);
    }
    if (now->lines->len == 0)
        block_line(now, TONE_NOTE, word(voice, "read.unknown"));
    add_line(voice, now, TONE_NOTE, word(voice, "read.aims"),
             style_tally(voice, "spot", &AIM_NAMES, evidence.directions.aims, ""));
    add_line(voice, now, TONE_NOTE, word(voice, "read.dodges"),
             style_tally(voice, "spot", &AIM_NAMES, evidence.directions.dodges, ""));
    const char *all = style_tally(voice, "main", &MAIN_NAMES, evidence.mains[WHEN_DEFAULT], "");
    add_line(voice, rest, TONE_NOTE, word(voice, "read.all"),
             all ? all : word(voice, "read.unknown"));
}
