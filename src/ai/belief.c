#include "ai/belief.h"

#include "core/duel/duel.h"
#include "core/duel/tactics/base.h"

static bool has_probably_left(const View *view, const Champion *foe) {
    // From inside the bush, its absence is plain to see.
    if (view_self(view)->in_bush)
        return true;
    return view_turns_unseen(view) >= 2 && foe->recalls > 0 && foe->hp < foe->max_hp / 2;
}

Duel belief_of(const DuelRules *rules, const View *view) {
    Duel duel = view->known;
    Side side = other_side(view->side);
    Champion *foe = &duel.champion[side];
    TurnContext step = turn_context(rules, &duel, 0);
    for (int turn = 0; turn < view_turns_unseen(view); turn++) {
        duel_rest(rules, &duel, side);
        foe->hp = (int16_t)max_int(foe->hp, 1);
    }
    if (foe->unseen && foe->away == 0 && has_probably_left(view, foe)) {
        foe->recalls = (uint8_t)max_int(foe->recalls, 1);
        base_recall(&step, side);
    }
    return duel;
}
