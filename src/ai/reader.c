#include "ai/reader.h"

#include "ai/belief.h"

#include <string.h>

// Every predictor allows for a surprise, and keeps some trust in case the opponent changes.
static const float SURPRISE = 0.04F;
static const float RENEWAL = 0.004F;
static const float FIRST_TRUST_IN_EQUILIBRIUM = 6;
// "My best move whenever it is up" is the commonest habit, and the one that it costs most to miss.
static const float FIRST_TRUST_IN_PRIORITY = 10;

void reader_start(Reader *reader) {
    *reader = (Reader){0};
    memset(reader->history, NO_MOVE, sizeof reader->history);
    for (int i = 0; i < PREDICTORS; i++)
        reader->trust[i] = i < PREDICTOR_PERIOD ? 1 : 1.0F / PERIODS;
    reader->trust[PREDICTOR_PRIORITY] = FIRST_TRUST_IN_PRIORITY;
    reader->trust[PREDICTOR_EQUILIBRIUM] = FIRST_TRUST_IN_EQUILIBRIUM;
    for (int i = 0; i < PERSONALITIES; i++)
        reader->style_odds[i] = 1.0F / PERSONALITIES;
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

// Returns the enemy's legal moves. A predictor with nothing to say falls back on the favourites.
static MoveSet predict(const Reader *reader, const Brain *brain, const View *view,
                       const Mix *equilibrium, Mix mixes[PREDICTORS]) {
    Duel believed = belief_of(brain->rules, view);
    View theirs = view_of(&believed, other_side(view->side));
    MoveSet legal = duel_legal(brain->rules, &believed, theirs.side);
    Mix any = mix_uniform(legal);

    for (BotKind kind = 0; (int)kind < STYLES; kind++)
        mixes[kind] = style_mix(brain, kind, &theirs);
    mixes[BOT_RANDOM] = any;
    mixes[PREDICTOR_EQUILIBRIUM] = equilibrium ? *equilibrium : any;
    mixes[PREDICTOR_PRIORITY] = by_priority(reader, legal);
    mixes[PREDICTOR_FAVOURITES] = from_counts(reader->played, legal);
    mix_add(&mixes[PREDICTOR_FAVOURITES], &any, 1);
    mixes[PREDICTOR_ANSWERS] =
        from_counts(reader->answers[own_last_main(brain->rules, view)], legal);
    mixes[PREDICTOR_SEQUEL] = by_sequel(reader, legal);
    for (int i = 0; i < PERIODS; i++)
        mixes[PREDICTOR_PERIOD + i] = by_period(reader, i + 2, legal);

    for (int i = 0; i < PREDICTORS; i++)
        if (mix_normalise(&mixes[i]) == 0)
            mixes[i] = mixes[PREDICTOR_FAVOURITES];
    return legal;
}

static void normalise(float *weights, int count) {
    float total = 0;
    for (int i = 0; i < count; i++)
        total += weights[i];
    for (int i = 0; i < count; i++)
        weights[i] /= total;
}

Forecast reader_forecast(const Reader *reader, const Brain *brain, const View *view,
                         const Mix *equilibrium) {
    Mix mixes[PREDICTORS];
    predict(reader, brain, view, equilibrium, mixes);
    Forecast forecast = {0};
    for (int i = 0; i < PREDICTORS; i++)
        mix_add(&forecast.mix, &mixes[i], reader->trust[i]);
    forecast.confidence = 1 - reader->trust[PREDICTOR_EQUILIBRIUM] / mix_normalise(&forecast.mix);
    return forecast;
}

static void count(uint16_t *counter) { *counter = (uint16_t)min_int(*counter + 1, UINT16_MAX); }

static void learn_habits(Reader *reader, Main own_last, MoveSet legal, Move played) {
    count(&reader->played[played]);
    count(&reader->answers[own_last][played]);
    for (MoveSet rivals = legal & ~move_bit(played); rivals;)
        count(&reader->preferred[played][moves_pop(&rivals)]);
}

void reader_observe(Reader *reader, const Brain *brain, const View *view, const Mix *equilibrium,
                    Move played) {
    if (played != NO_MOVE) {
        Mix mixes[PREDICTORS];
        MoveSet legal = predict(reader, brain, view, equilibrium, mixes);
        float chance = 1.0F / (float)__builtin_popcountll(legal);
        for (int i = 0; i < PERSONALITIES; i++)
            reader->style_odds[i] *= mixes[i].of[played] + SURPRISE * chance;
        normalise(reader->style_odds, PERSONALITIES);
        if (equilibrium) {
            for (int i = 0; i < PREDICTORS; i++)
                reader->trust[i] *= mixes[i].of[played] + SURPRISE * chance;
            normalise(reader->trust, PREDICTORS);
            for (int i = 0; i < PREDICTORS; i++)
                reader->trust[i] += i == PREDICTOR_EQUILIBRIUM ? RENEWAL : RENEWAL / PREDICTORS;
        }
        learn_habits(reader, own_last_main(brain->rules, view), legal, played);
    }
    memmove(reader->history, reader->history + 1, HISTORY - 1);
    reader->history[HISTORY - 1] = played;
}
