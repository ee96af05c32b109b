#include "core/adventure/tale.h"

int tale_instinct(const AdventureRules *rules, const Hero *hero) {
    static const Stat SUITS[LEANING_COUNT] = {[LEANING_PROPER] = STAT_INT,
                                              [LEANING_QUICK] = STAT_DEX,
                                              [LEANING_KIND] = STAT_WIS,
                                              [LEANING_SLY] = STAT_CHA};
    const ForkAnswer *answers = rules->forks[hero->tale.fork].answers;
    return hero->stats[SUITS[answers[1].leaning]] > hero->stats[SUITS[answers[0].leaning]];
}

static void open_fork(Journey *journey) {
    const AdventureRules *rules = journey->rules;
    Tale *tale = &journey->hero->tale;
    tale->stage = TALE_OPEN;
    tale->opened_at = journey->hero->ticks;
    tale->due = tale->opened_at + rules->patience_ticks;
    journey_tell(journey, NEWS_FORK, .fork = &rules->forks[tale->fork]);
}

void tale_answer(Journey *journey, int answer) {
    Tale *tale = &journey->hero->tale;
    const Fork *fork = &journey->rules->forks[tale->fork];
    tale->stage = TALE_ANSWERED;
    tale->answer = answer;
    int *leaning = &tale->leanings[fork->answers[answer].leaning];
    *leaning = min_int(*leaning + 1, MAX_LEANING);
    tale->due = journey->hero->ticks + journey->rules->outcome_ticks;
    journey_tell(journey, NEWS_ANSWER, .base = answer, .fork = fork);
}

// The next fork keeps its hour, so a prompt answer brings no more of them than a late one.
static void bring_outcome(Journey *journey) {
    const AdventureRules *rules = journey->rules;
    Tale *tale = &journey->hero->tale;
    tale->stage = TALE_QUIET;
    tale->outcome = (ForkOutcome){tale->fork, tale->answer, .at = journey->hero->ticks};
    tale->fork = (tale->fork + 1) % rules->fork_count;
    tale->due = tale->opened_at + rules->fork_ticks;
    journey_refresh(journey);
    journey_tell(journey, NEWS_OUTCOME, .base = tale->answer,
                 .fork = &rules->forks[tale->outcome.fork]);
}

void tale_go_on(Journey *journey) {
    switch ((TaleStage)journey->hero->tale.stage) {
    case TALE_QUIET: open_fork(journey); break;
    case TALE_OPEN: tale_answer(journey, tale_instinct(journey->rules, journey->hero)); break;
    default: bring_outcome(journey);
    }
}

Leaning tale_leaning(const Hero *hero) {
    Leaning best = LEANING_NONE;
    int most = 0;
    for (Leaning leaning = LEANING_NONE + 1; leaning < LEANING_COUNT; leaning++) {
        int answers = hero->tale.leanings[leaning];
        best = answers > most ? leaning : answers == most ? LEANING_NONE : best;
        most = max_int(most, answers);
    }
    return best;
}
