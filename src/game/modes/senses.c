#include "game/modes/senses.h"

#include "core/duel/intent/riders.h"

static bool is_due(const Technique *technique, const Duel *duel, Side side) {
    Intents after = technique->trigger.own;
    return technique->kind == TECHNIQUE_SENSE && trigger_is_due(&technique->trigger, duel, side) &&
           (!(after.mains | after.subs) ||
            moves_have(intents_moves(after), duel->champion[side].last_move));
}

static void find_odds(Match *match, Side foe, float odds[MAIN_COUNT]) {
    Bot bot = match->plan.seats[foe].bot;
    View view = view_of(&match->now, foe);
    BotMix mix;
    bot_mix(bot, match_mind(match, foe), match->brain, &view, &mix);
    for (int i = 0; i < mix.count; i++)
        odds[intent_main(mix.actions[i].move)] += mix.chances[i];
}

// The likeliest of the others, since that is the one worth ruling out.
static Main absent_main(const float odds[MAIN_COUNT], Main chosen) {
    Main absent = (Main)(chosen == 0);
    for (Main main = 0; main < MAIN_COUNT; main++)
        absent = main != chosen && odds[main] > odds[absent] ? main : absent;
    return absent;
}

static Insight insight_of(Match *match, Side foe, const Technique *technique, Move move) {
    Insight insight = {.technique = technique};
    if (technique->sense == SENSE_ODDS || technique->sense == SENSE_ABSENT)
        find_odds(match, foe, insight.odds);
    switch (technique->sense) {
    case SENSE_MAIN: insight.about.mains = 1U << intent_main(move); break;
    case SENSE_SUB: insight.about.subs = 1U << intent_sub(move); break;
    case SENSE_WHETHER: insight.about = technique->trigger.enemy; break;
    case SENSE_ABSENT:
        insight.about.mains = 1U << absent_main(insight.odds, intent_main(move));
        break;
    case SENSE_STYLE: insight.style = bot_style(match->brain, match->plan.seats[foe].bot); break;
    default: break;
    }
    MoveSet named = intents_moves(insight.about);
    insight.holds = moves_have(named, move);
    insight.possible = insight.holds ? named : ~named;
    return insight;
}

int senses_of(Match *match, Side side, Insight insights[MAX_TECHNIQUES]) {
    const Kit *kit = champion_kit(match->rules, &match->now.champion[side]);
    Side foe = other_side(side);
    Move move = NO_MOVE;
    int count = 0;
    if (match->plan.seats[foe].controller != CONTROLLER_BOT || duel_is_over(&match->now))
        return 0;
    for (int i = 0; i < kit->technique_count; i++) {
        if (!is_due(&kit->techniques[i], &match->now, side))
            continue;
        move = move == NO_MOVE ? match_bot_choice(match, foe).move : move;
        insights[count++] = insight_of(match, foe, &kit->techniques[i], move);
    }
    return count;
}
