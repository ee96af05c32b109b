// All that showing a duel needs to know of its mode. Nothing here is handed more than a view.
#pragma once

#include "screen/screen.h"
#include "text/episode.h"

// How often a side has aimed at each spot, and dodged to each.
typedef struct {
    int aims[AIM_COUNT], dodges[AIM_COUNT];
} Directions;

typedef struct {
    void (*add_badges)(Voice *voice, const DuelRules *rules, const Champion *champion,
                       FighterFacts *fighter);

    // Counted from the viewer's end of the lane.
    int (*cell_of)(const View *view, Side side);
    void (*fill_lane)(Voice *voice, const DuelRules *rules, const View *view, LaneFacts *lane);
    const char *(*tell_lane)(Voice *voice, const View *view, const LaneFacts *lane);

    // Adds what the lane itself holds for a coming turn. May be NULL.
    void (*add_moments)(Voice *voice, const DuelRules *rules, const View *view, int ahead,
                        GArray *moments);

    // Adds the beats of what a side did, as against what came of it.
    void (*add_deeds)(Voice *voice, const Episode *episode, int party, GArray *beats);

    // The enemy's moves that are worth holding an action against.
    MoveSet (*answers_to)(const DuelRules *rules, const View *view, Move move);

    // `shape` is the number of a "/shape" command, which only the mode reads. 0 at first.
    void (*show_choices)(Screen *screen, const DuelRules *rules, const View *view, unsigned shape);

    // May be NULL.
    void (*note_direction)(Directions *directions, Move move);

    // Whether an action from outside is one that the rules can be asked about.
    bool (*knows)(const DuelRules *rules, const Action *action);
} ModeView;

extern const ModeView INTENT_VIEW, TACTICS_VIEW;

static inline const ModeView *mode_view(Mode mode) {
    return mode == MODE_INTENT ? &INTENT_VIEW : &TACTICS_VIEW;
}

static inline void directions_note(Directions *directions, Mode mode, Move move) {
    if (mode_view(mode)->note_direction)
        mode_view(mode)->note_direction(directions, move);
}

static inline Side side_of_party(const View *view, int party) {
    return party == OWN ? view->side : other_side(view->side);
}
