#include "text/parse/reading.h"

#include "core/duel/champion.h"
#include "text/modes/mode_reading.h"

// How likely the judge must find a move, to play it at once and to offer it. A wrong action cannot
// be taken back, while an offer costs one more Enter.
static const float SURE = 0.97F, SURE_IF_PLAIN = 0.85F, WORTH_OFFERING = 0.02F;
static const float WORTH_OFFERING_UNREAD = 0.3F; // where the vocabulary knew no word at all

static void note_ignored(Proposal *proposal) {
    enum { SHOWN_LETTERS = 30 };
    const Sentence *sentence = proposal->sentence;
    for (unsigned i = 0; i < sentence->orders->len && !*proposal->reading.ignored; i++) {
        Token token = g_array_index(sentence->orders, Token, i);
        if (token.tag != TAG_UNKNOWN ||
            !proposal_has_strange_word(proposal, token.start, token.end))
            continue;
        g_autofree char *text = letters_text(&sentence->letters, token.start,
                                             MIN(token.end, token.start + SHOWN_LETTERS));
        g_strlcpy(proposal->reading.ignored, text, sizeof proposal->reading.ignored);
    }
}

// Every word is known, and the grammar read this move and no other.
static bool is_plain(const Proposal *proposal, Mode mode, Move move) {
    const Literal *literal = proposal->literal;
    return literal->moves.count == 1 && judge_move(mode, literal_move(literal)) == move &&
           !literal->unclear && !literal->asks && !proposal->sentence->doubtful &&
           !proposal_has_strange_word(proposal, 0, proposal->sentence->letters.count);
}

static bool has_known_word(const Sentence *sentence) {
    for (unsigned i = 0; i < sentence->tokens->len; i++)
        if (g_array_index(sentence->tokens, Token, i).tag != TAG_UNKNOWN)
            return true;
    return false;
}

static Move likeliest(const Chances *chances) {
    Move best = 0;
    for (Move move = 1; move < NO_MOVE; move++)
        best = chances->of[move] > chances->of[best] ? move : best;
    return best;
}

Reading reading_of(const DuelRules *rules, const View *view, const Study *study, Weights *weights) {
    const Literal *literal = &study->literal;
    Mode mode = (Mode)view->known.mode;
    Chances chances = judge(weights, study->clues, mode, literal_move(literal));
    if (literal->asks && chances.of[NO_MOVE] >= chances.of[likeliest(&chances)])
        return (Reading){READING_QUESTION, .topic = (Topic)literal->topics.values[0]};
    Proposal proposal = {.rules = rules,
                         .view = view,
                         .kit = champion_kit(rules, view_self(view)),
                         .sentence = &study->sentence,
                         .literal = literal,
                         .weights = weights};
    note_ignored(&proposal);
    // What the grammar read is on offer too, unless the sentence is plainly chat.
    for (int i = 0; i < literal->moves.count && chances.of[NO_MOVE] < 1 - WORTH_OFFERING / 2; i++) {
        float *chance = &chances.of[judge_move(mode, (Move)literal->moves.values[i])];
        *chance = MAX(*chance, WORTH_OFFERING);
    }
    float least = has_known_word(&study->sentence) ? WORTH_OFFERING : WORTH_OFFERING_UNREAD;
    for (Move move; chances.of[move = likeliest(&chances)] >= least;) {
        bool whole = mode_reading(mode)->propose(&proposal, move);
        float needed = is_plain(&proposal, mode, move) ? SURE_IF_PLAIN : SURE;
        if (whole && chances.of[move] >= needed && !*proposal.reading.ignored)
            return (Reading){READING_SURE, 1, {proposal.reading.candidates[0]}};
        chances.of[move] = 0;
    }
    if (proposal.reading.count > 0)
        proposal.reading.kind = READING_UNSURE;
    return proposal.reading;
}
