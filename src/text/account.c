#include "text/account.h"

#include "core/duel/duel.h"
#include "core/duel/tactics/facts.h"
#include "text/describe.h"

// The legal main that would have taken the least from their intent, or else dealt the most.
static const char *better_answer(Voice *voice, const Episode *episode) {
    const View *view = &episode->before;
    const SideReport *foe = &episode->turn.of[other_side(view->side)];
    MoveSet legal = duel_legal(episode->rules, &view->known, view->side);
    const Exchange *best = NULL;
    Main best_main = 0;
    for (Main main = 0; main < MAIN_COUNT; main++) {
        const Exchange *exchange =
            &episode->rules->intent.exchange[intent_move(main, SUB_NONE)][foe->action.move];
        if (moves_have(legal, intent_move(main, SUB_NONE)) &&
            (!best || exchange->percent[SIDE_B] < best->percent[SIDE_B])) {
            best = exchange;
            best_main = main;
        }
    }
    if (!best || best->percent[SIDE_B] >= foe->percent)
        return NULL;
    return say(voice, best->percent[SIDE_B] == 0 ? "why.avoidable" : "why.reducible", "main",
               word(voice, "main.%s.noun", MAIN_NAMES.all[best_main]), "n",
               number(voice, best->percent[SIDE_B]));
}

static const char *sub_effect(Voice *voice, const Episode *episode, Side side) {
    Move move = episode->turn.of[side].action.move;
    const SideReport *enemy = &episode->turn.of[other_side(side)];
    Main enemy_main = intent_main(enemy->action.move);
    const char *party = episode_party(episode, side);
    if (intent_sub(move) == SUB_DODGE_READY && enemy->percent > 0)
        return word(voice, "why.%s.dodge_ready", party);
    if (intent_sub(move) == SUB_ZONE && (enemy_main == MAIN_FARM || enemy_main == MAIN_DODGE))
        return word(voice, "why.%s.zone.%s", party, MAIN_NAMES.all[enemy_main]);
    return NULL;
}

static const char *intent_why(Voice *voice, const Episode *episode) {
    Side side = episode->before.side;
    const SideReport *own = &episode->turn.of[side];
    const SideReport *foe = &episode->turn.of[other_side(side)];
    const char *why =
        say(voice, format(voice, "why.%s", episode_gist(episode)), "mine",
            word(voice, "main.%s.noun", MAIN_NAMES.all[intent_main(own->action.move)]), "theirs",
            word(voice, "main.%s.noun", MAIN_NAMES.all[intent_main(foe->action.move)]), "dealt",
            number(voice, own->percent), "taken", number(voice, foe->percent));
    why = join(voice, why, " ", sub_effect(voice, episode, side));
    why = join(voice, why, " ", sub_effect(voice, episode, other_side(side)));
    return foe->percent > own->percent ? join(voice, why, " ", better_answer(voice, episode)) : why;
}

static const char *attack_why(Voice *voice, const Episode *episode, Side side) {
    const SideReport *part = &episode->turn.of[side];
    Side target = other_side(side);
    Move move = part->action.move;
    if (move == NO_MOVE || !facts_of(episode->rules, &episode->before.known.champion[side], move)->attacks ||
        turn_find(&episode->turn, EVENT_CUT_OFF, side))
        return NULL;
    const Champion *victim = &episode->before.known.champion[target];
    const char *party = episode_party(episode, side);
    if (move == ACT_E2 && !victim->caught)
        return word(voice, "why.no_mark");
    Spot spot = facts_of(episode->rules, victim, episode->turn.of[target].action.move)->spot[victim->slowed];
    if (part->hit && spot == SPOT_STAY && tactics_act(move) != ACT_Q1)
        return NULL;
    return say(voice, format(voice, "why.%s.%s", party, part->hit ? "hit" : "miss"), "attack",
               describe_move(voice, episode->rules, MODE_TACTICS, move), "went",
               word(voice, "went.%s", SPOT_NAMES.all[spot]));
}

const char *account_why(Voice *voice, const Episode *episode) {
    Side side = episode->before.side;
    if (episode->before.known.mode == MODE_INTENT)
        return intent_why(voice, episode);
    return join(voice, attack_why(voice, episode, side), " ",
                attack_why(voice, episode, other_side(side)));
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
