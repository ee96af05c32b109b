#include "ai/reader.h"

#include "ai/modes/belief.h"
#include "core/duel/damage.h"

#include <string.h>

// Every predictor allows for a surprise, and keeps some trust in case the opponent changes.
static const float SURPRISE = 0.04F;
static const float RENEWAL = 0.004F;

// "My best move whenever it is up" is the commonest habit, and the one that it costs most to miss.
static const float FIRST_TRUST[PREDICTOR_PERIOD] = {
    [PREDICTOR_SOUND] = 6,  [PREDICTOR_LOOSE] = 2,     [PREDICTOR_RANDOM] = 1,
    [PREDICTOR_MASHER] = 8, [PREDICTOR_PRIORITY] = 10, [PREDICTOR_ANSWERS] = 1,
    [PREDICTOR_SEQUEL] = 1, [PREDICTOR_FAVOURITES] = 1};
static const float FIRST_TRUST_IN_A_PERIOD = 0.15F;
static const float FIRST_TRUST_IN_A_STYLE = 0.5F;
static const float TRUST_IN_A_REPLAY = 0.5F;

void reader_start(Reader *reader) {
    *reader = (Reader){0};
    memset(reader->history, NO_MOVE, sizeof reader->history);
    memset(reader->this_match, NO_MOVE, sizeof reader->this_match);
    memset(reader->last_match, NO_MOVE, sizeof reader->last_match);
    for (int i = 0; i < PREDICTORS; i++)
        reader->trust[i] = i < PREDICTOR_PERIOD  ? FIRST_TRUST[i]
                           : i < PREDICTOR_STYLE ? FIRST_TRUST_IN_A_PERIOD
                                                 : FIRST_TRUST_IN_A_STYLE;
}

void reader_next_match(Reader *reader) {
    memcpy(reader->last_match, reader->this_match, sizeof reader->last_match);
    memset(reader->this_match, NO_MOVE, sizeof reader->this_match);
    normalise(reader->trust, PREDICTORS);
    reader->trust[PREDICTOR_REPLAY] += TRUST_IN_A_REPLAY;
}

static Mix from_counts(const uint16_t counts[MAX_MOVES], MoveSet legal) {
    Mix mix = {0};
    while (legal) {
        Move move = moves_pop(&legal);
        mix.of[move] = counts[move];
    }
    return mix;
}

static Mix by_priority(const Reader *reader, MoveSet legal) {
    Mix mix = {0};
    for (MoveSet moves = legal; moves;) {
        Move move = moves_pop(&moves);
        float odds = 1;
        for (MoveSet rivals = legal & ~move_bit(move); rivals;) {
            Move rival = moves_pop(&rivals);
            float wins = (float)reader->preferred[move][rival] + 0.05F;
            float losses = (float)reader->preferred[rival][move];
            odds *= wins / (wins + losses);
        }
        mix.of[move] = odds * ((float)reader->played[move] + 0.05F);
    }
    return mix;
}

// What followed each earlier stretch of moves like the latest, the longer the match the louder.
static Mix by_sequel(const Reader *reader, MoveSet legal) {
    enum { LONGEST = 4 };
    const Move *history = reader->history;
    Mix mix = {0};
    for (int next = LONGEST; next < HISTORY; next++) {
        int length = 0;
        while (length < LONGEST && history[next - 1 - length] != NO_MOVE &&
               history[next - 1 - length] == history[HISTORY - 1 - length])
            length++;
        if (length > 0 && moves_have(legal, history[next]))
            mix.of[history[next]] += (float)(1 << 2 * length);
    }
    return mix;
}

static Mix by_period(const Reader *reader, int period, MoveSet legal) {
    Mix mix = {0};
    float weight = 1;
    for (int at = HISTORY - period; at >= 0 && weight > 0.01F; at -= period, weight /= 2)
        if (moves_have(legal, reader->history[at]))
            mix.of[reader->history[at]] += weight;
    return mix;
}

static Main own_last_main(const DuelRules *rules, const View *view) {
    Move move = view_self(view)->last_move;
    return move == NO_MOVE ? MAIN_COUNT : duel_main_of(rules, (Mode)view->known.mode, move);
}

// Of equally heavy attacks it expects the plainest, which comes first, until it has seen others.
static Mix by_mashing(const Reader *reader, const DuelRules *rules, const View *theirs,
                      MoveSet legal) {
    static const float EMBELLISHED = 0.1F;
    Mix mix = {0};
    int heaviest = 1;
    while (legal) {
        Action action = action_of(moves_pop(&legal));
        if (!main_attacks(duel_main_of(rules, (Mode)theirs->known.mode, action.move)))
            continue;
        int damage =
            damage_preview(rules, view_self(theirs), view_foe(theirs),
                           duel_skills(rules, &theirs->known, theirs->side, &action), PERCENT);
        if (damage > heaviest)
            mix = (Mix){0};
        if (damage >= heaviest)
            mix.of[action.move] =
                (damage > heaviest ? 1 : EMBELLISHED) + (float)reader->played[action.move];
        heaviest = max_int(heaviest, damage);
    }
    return mix;
}

static Mix by_replay(const Reader *reader, int turn, MoveSet legal) {
    Move move = turn < HISTORY ? reader->last_match[turn] : NO_MOVE;
    return mix_uniform(legal & move_bit(move));
}

typedef struct {
    MoveSet legal;
    int count;
    Mix mixes[PREDICTORS];
} Predictions;

// A predictor with nothing to say falls back on the favourites.
static void predict(const Reader *reader, const Brain *brain, const View *view,
                    const Theory *theory, Predictions *predictions) {
    View theirs = {belief_of(brain->rules, view), other_side(view->side)};
    MoveSet legal = predictions->legal = duel_legal(brain->rules, &theirs.known, theirs.side);
    Mix *mixes = predictions->mixes;
    mixes[PREDICTOR_SOUND] = theory->sound;
    mixes[PREDICTOR_LOOSE] = theory->loose;
    mixes[PREDICTOR_RANDOM] = mix_uniform(legal);
    mixes[PREDICTOR_MASHER] = by_mashing(reader, brain->rules, &theirs, legal);
    mixes[PREDICTOR_PRIORITY] = by_priority(reader, legal);
    mixes[PREDICTOR_FAVOURITES] = from_counts(reader->played, legal);
    mix_add(&mixes[PREDICTOR_FAVOURITES], &theory->loose, 1);
    mixes[PREDICTOR_ANSWERS] =
        from_counts(reader->answers[own_last_main(brain->rules, view)], legal);
    mixes[PREDICTOR_SEQUEL] = by_sequel(reader, legal);
    mixes[PREDICTOR_REPLAY] = by_replay(reader, view->known.turn, legal);
    for (int i = 0; i < PERIODS; i++)
        mixes[PREDICTOR_PERIOD + i] = by_period(reader, i + 2, legal);
    for (int i = 0; i < brain->style_count; i++) {
        mixes[PREDICTOR_STYLE + i] = theory->loose;
        style_bend_mix(brain, &brain->styles[i], &theirs, &mixes[PREDICTOR_STYLE + i]);
    }
    predictions->count = PREDICTOR_STYLE + brain->style_count;
    for (int i = 0; i < predictions->count; i++)
        if (mix_normalise(&mixes[i]) == 0)
            mixes[i] = mixes[PREDICTOR_FAVOURITES];
}

Forecast reader_forecast(const Reader *reader, const Brain *brain, const View *view,
                         const Theory *theory) {
    Predictions predictions;
    predict(reader, brain, view, theory, &predictions);
    Forecast forecast = {0};
    for (int i = 0; i < predictions.count; i++)
        mix_add(&forecast.mix, &predictions.mixes[i], reader->trust[i]);
    float unread = reader->trust[PREDICTOR_SOUND] + reader->trust[PREDICTOR_LOOSE];
    forecast.confidence = 1 - unread / mix_normalise(&forecast.mix);
    return forecast;
}

Action reader_action(const Reader *reader, const DuelRules *rules, const Duel *believed, Side enemy,
                     Move move) {
    const Action *last = &reader->combos[move];
    bool repeats =
        last->length > 0 && duel_check(rules, believed, enemy, last).kind == REFUSAL_NONE;
    return repeats ? *last : action_of(move);
}

static void count(uint16_t *counter) { *counter = (uint16_t)min_int(*counter + 1, UINT16_MAX); }

static void learn_habits(Reader *reader, const DuelRules *rules, const View *view, MoveSet legal,
                         const Action *played) {
    Move move = played->move;
    Side enemy = other_side(view->side);
    count(&reader->played[move]);
    count(&reader->answers[own_last_main(rules, view)][move]);
    for (MoveSet rivals = legal & ~move_bit(move); rivals;)
        count(&reader->preferred[move][moves_pop(&rivals)]);
    // A counter that never fired shows no combo.
    if (played->length > 0) {
        bool usual = duel_skills(rules, &view->known, enemy, played) ==
                     duel_skills(rules, &view->known, enemy, &(Action){.move = move});
        reader->combos[move] = usual ? action_of(move) : *played;
    }
}

static void learn_trust(Reader *reader, const Predictions *predictions, Move played) {
    float surprise = SURPRISE / (float)__builtin_popcountll(predictions->legal);
    for (int i = 0; i < PREDICTORS; i++)
        reader->trust[i] *=
            i < predictions->count ? predictions->mixes[i].of[played] + surprise : 0;
    normalise(reader->trust, predictions->count);
    for (int i = 0; i < predictions->count; i++)
        reader->trust[i] += RENEWAL / (float)(i == PREDICTOR_SOUND ? 1 : predictions->count);
}

void reader_observe(Reader *reader, const Brain *brain, const View *view, const Theory *theory,
                    const Action *played) {
    Predictions predictions;
    predict(reader, brain, view, theory, &predictions);
    Move move = moves_have(predictions.legal, played->move) ? played->move : NO_MOVE;
    if (move != NO_MOVE) {
        learn_trust(reader, &predictions, move);
        learn_habits(reader, brain->rules, view, predictions.legal, played);
        reader->turns_seen++;
    }
    if (view->known.turn < HISTORY)
        reader->this_match[view->known.turn] = move;
    memmove(reader->history, reader->history + 1, HISTORY - 1);
    reader->history[HISTORY - 1] = move;
}
