#include "core/duel/intent/riders.h"

#include "core/duel/effect.h"

enum { LOW_HP_PARTS = 3 };

static bool intents_have(Intents intents, Move move) {
    return (!intents.mains || (intents.mains >> intent_main(move) & 1)) &&
           (!intents.subs || (intents.subs >> intent_sub(move) & 1));
}

MoveSet intents_moves(Intents intents) {
    MoveSet moves = 0;
    for (Move move = 0; move < INTENT_MOVES; move++)
        moves |= (MoveSet)intents_have(intents, move) << move;
    return moves;
}

static bool is_low(const Champion *champion) {
    return champion->hp * LOW_HP_PARTS < champion->max_hp;
}

bool trigger_is_due(const Trigger *trigger, const Duel *duel, Side side) {
    const Champion *self = &duel->champion[side];
    const Champion *foe = &duel->champion[other_side(side)];
    int turn = duel->turn + 1;
    if ((trigger->every && turn % trigger->every != 0) || (trigger->until && turn > trigger->until))
        return false;
    switch (trigger->occasion) {
    case OCCASION_LOW: return is_low(self);
    case OCCASION_FOE_LOW: return is_low(foe);
    case OCCASION_BEHIND: return self->cs < foe->cs;
    default: return true;
    }
}

// One side's part in the turn.
typedef struct {
    Move move, last_move;
    bool landed;
} Part;

static bool is_met(const Trigger *trigger, Part own, Part enemy) {
    if (!intents_have(trigger->own, own.move) || !intents_have(trigger->enemy, enemy.move))
        return false;
    switch (trigger->occasion) {
    case OCCASION_LANDS: return own.landed;
    case OCCASION_STRUCK: return enemy.landed;
    case OCCASION_UNHURT: return !enemy.landed;
    case OCCASION_REPEATS:
        return own.last_move != NO_MOVE && intent_main(own.last_move) == intent_main(own.move);
    case OCCASION_MATCHES: return intent_main(own.move) == intent_main(enemy.move);
    default: return true;
    }
}

static TechniqueSet set_off(const TurnContext *context, Side side, const Part *parts) {
    TechniqueSet fired = 0;
    for (TechniqueSet riders = context->kit[side]->riders; riders;) {
        int place = bits_pop(&riders);
        const Trigger *trigger = &context->kit[side]->techniques[place].trigger;
        if (is_met(trigger, parts[side], parts[other_side(side)]) &&
            trigger_is_due(trigger, context->duel, side)) {
            fired |= 1U << place;
            turn_note(context->turn, EVENT_TECHNIQUE, side, place);
        }
    }
    return fired;
}

// Out of line, so that a turn without techniques stays small.
__attribute__((noinline)) void riders_play(const TurnContext *context,
                                           const Action actions[SIDE_COUNT],
                                           const Exchange *exchange,
                                           const SkillSet cast[SIDE_COUNT]) {
    const Champion *champions = context->duel->champion;
    Part parts[SIDE_COUNT];
    TechniqueSet fired[SIDE_COUNT];
    if (champions[SIDE_A].hp == 0 || champions[SIDE_B].hp == 0)
        return;
    for_each_side(side)
        parts[side] = (Part){.move = actions[side].move,
                             .last_move = champions[side].last_move,
                             .landed = exchange->percent[side] > 0 &&
                                       (cast[side] & context->kit[side]->attacks)};
    for_each_side(side)
        fired[side] = set_off(context, side, parts);
    if (fired[SIDE_A] | fired[SIDE_B])
        effects_ride(context, fired);
}
