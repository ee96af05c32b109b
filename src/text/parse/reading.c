#include "text/parse/reading.h"

#include "core/duel/champion.h"
#include "core/duel/duel.h"
#include "core/duel/tactics/moves.h"
#include "text/parse/clues.h"

// How likely the judge must find a move, to play it at once and to offer it. A wrong action cannot
// be taken back, while an offer costs one more Enter.
static const float SURE = 0.97F, SURE_IF_PLAIN = 0.85F, WORTH_OFFERING = 0.02F;
static const float WORTH_OFFERING_UNREAD = 0.3F; // where the vocabulary knew no word at all

typedef struct {
    const DuelRules *rules;
    const View *view;
    const Kit *kit;
    const Sentence *sentence;
    const Literal *literal;
    Weights *weights;
    Reading reading;
} Reader;

static void propose(Reader *reader, Action action) {
    Reading *reading = &reader->reading;
    for (int i = 0; i < reading->count; i++)
        if (memcmp(&reading->candidates[i], &action, sizeof action) == 0)
            return;
    if (reading->count < MAX_CANDIDATES)
        reading->candidates[reading->count++] = action;
}

static bool is_legal(const Reader *reader, const Action *action) {
    const View *view = reader->view;
    return duel_check(reader->rules, &view->known, view->side, action).kind == REFUSAL_NONE;
}

// A word that neither the vocabulary nor the judge has met, between these letters.
static bool has_strange_word(const Reader *reader, int start, int end) {
    const Sentence *sentence = reader->sentence;
    for (unsigned i = 0; i < sentence->words->len; i++) {
        const Word *word = &g_array_index(sentence->words, Word, i);
        if (!word->loose || word->mended || word->start < start || word->end > end)
            continue;
        g_autofree char *clue = clue_of_word(&sentence->letters, word);
        if (!g_hash_table_contains(reader->weights, clue))
            return true;
    }
    return false;
}

// Words for what a skill does, such as "shield" and "kick", lead to the monk's slots.
static bool does_as_the_monks(const Ability *ability, Skill slot) {
    switch (slot) {
    case SKILL_Q1: return ability->delivery == DELIVERY_SKILLSHOT;
    case SKILL_Q2: return ability_has(ability, EFFECT_DASH);
    case SKILL_W1: return ability_has(ability, EFFECT_SHIELD);
    case SKILL_W2: return ability_has(ability, EFFECT_LIFESTEAL);
    case SKILL_E1: return ability->delivery == DELIVERY_AREA;
    case SKILL_E2: return ability_has(ability, EFFECT_SLOW);
    default: return ability_has(ability, EFFECT_PUSH);
    }
}

// This champion's skill for a slot that was named or described. SKILL_COUNT if it has none.
static Skill own_skill(const Reader *reader, Skill slot) {
    if (slot > SKILL_R || (reader->sentence->named >> skill_spell(slot) & 1) ||
        does_as_the_monks(&reader->kit->ability[slot], slot))
        return slot;
    for (Skill skill = 0; skill <= SKILL_R; skill++)
        if (does_as_the_monks(&reader->kit->ability[skill], slot))
            return skill;
    return SKILL_COUNT;
}

// A combo that came with no main takes a smaller one, if only that is legal.
static Action with_legal_main(const Reader *reader, Action action) {
    Action smaller = action;
    for (Main main = intent_main(action.move); main_attacks(main); main++) {
        smaller.move = intent_move(main, intent_sub(action.move));
        if (is_legal(reader, &smaller))
            return smaller;
    }
    return action;
}

// A dodge never casts its ignite. A basic attack is let pass, as the way to take a minion.
static bool can_be_cast(const Reader *reader, const Action *action) {
    Form form = reader->rules->intent.form[action->move];
    SkillSet spells = action_skills(action) % CAST_AA;
    return form.size != SIZE_NONE || !(form.guards ? spells & reader->kit->attacks : spells);
}

// Each of these three returns whether what it proposes is all that was said.
static bool propose_intent(Reader *reader, Move move) {
    const Action *said = &reader->literal->combo;
    Action action = action_of(move);
    for (int i = 0; i < said->length; i++)
        if (own_skill(reader, (Skill)said->combo[i]) == said->combo[i])
            action.combo[action.length++] = said->combo[i];
    action.has_combo = action.length > 0;
    if (!can_be_cast(reader, &action)) {
        Main main = main_for_combo(reader->rules, reader->view, &action);
        bool brief = main_attacks(main) && action.length <= reader->rules->intent.trade_skills;
        action.move = intent_move(brief ? MAIN_TRADE : main, SUB_NONE);
        propose(reader, action);
        propose(reader, action_of(move));
        return false;
    }
    bool has_main = reader->literal->mains.count > 0 || !action.has_combo;
    propose(reader, has_main ? action : with_legal_main(reader, action));
    return !reader->literal->overlong && action.length == said->length;
}

static bool propose_purchase(Reader *reader) {
    const Said *items = &reader->literal->items;
    for (int i = 0; i < items->count; i++)
        propose(reader, action_of(tactics_buy(items->values[i])));
    for (int i = 0; items->count == 0 && i < reader->rules->tactics.item_count; i++)
        if (view_self(reader->view)->away == 0 || is_legal(reader, &(Action){tactics_buy(i)}))
            propose(reader, action_of(tactics_buy(i)));
    return items->count == 1;
}

static bool propose_each(Reader *reader, MoveSet forms) {
    while (forms)
        propose(reader, action_of(moves_pop(&forms)));
    return false;
}

static bool propose_tactics(Reader *reader, Move move) {
    Act act = tactics_act(move);
    if (act == ACT_BUY)
        return propose_purchase(reader);
    Skill own = act <= ACT_R ? own_skill(reader, (Skill)act) : (Skill)act;
    if ((int)own != (int)act) {
        reader->reading.kind = READING_NO_SKILL;
        return propose_each(reader, own == SKILL_COUNT ? 0 : move_bit((Move)own));
    }
    // A bare Q, W or E is the recast where that is open.
    if ((view_self(reader->view)->recasts & tactics_skills(act) << 1) &&
        !tokens_have(reader->sentence->tokens, TAG_SKILL + (int)act))
        move = (Move)(act + 1);
    // A trap or a shadow needs a spot.
    if (moves_have(reader->rules->tactics.kits[view_self(reader->view)->kit].misdirected, move)) {
        MoveSet spots = tactics_forms(ACT_W1) & ~move_bit(move);
        move = literal_move(reader->literal);
        if (!moves_have(spots, move))
            return propose_each(reader, spots);
    }
    propose(reader, action_of(move));
    // No direction is filled in while a word is left over that may be one.
    return tactics_direction(move) == SPOT_COUNT || reader->literal->directions.count > 0 ||
           !has_strange_word(reader, 0, reader->sentence->letters.count) ||
           propose_each(reader, tactics_forms(act));
}

static void note_ignored(Reader *reader) {
    enum { SHOWN_LETTERS = 30 };
    const Sentence *sentence = reader->sentence;
    for (unsigned i = 0; i < sentence->orders->len && !*reader->reading.ignored; i++) {
        Token token = g_array_index(sentence->orders, Token, i);
        if (token.tag != TAG_UNKNOWN || !has_strange_word(reader, token.start, token.end))
            continue;
        g_autofree char *text = letters_text(&sentence->letters, token.start,
                                             MIN(token.end, token.start + SHOWN_LETTERS));
        g_strlcpy(reader->reading.ignored, text, sizeof reader->reading.ignored);
    }
}

// Every word is known, and the grammar read this move and no other.
static bool is_plain(const Reader *reader, Mode mode, Move move) {
    const Literal *literal = reader->literal;
    return literal->moves.count == 1 && judge_move(mode, literal_move(literal)) == move &&
           !literal->unclear && !literal->asks && !reader->sentence->doubtful &&
           !has_strange_word(reader, 0, reader->sentence->letters.count);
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
    Reader reader = {rules,   view,   champion_kit(rules, view_self(view)), &study->sentence,
                     literal, weights};
    note_ignored(&reader);
    // What the grammar read is on offer too, unless the sentence is plainly chat.
    for (int i = 0; i < literal->moves.count && chances.of[NO_MOVE] < 1 - WORTH_OFFERING / 2; i++) {
        float *chance = &chances.of[judge_move(mode, (Move)literal->moves.values[i])];
        *chance = MAX(*chance, WORTH_OFFERING);
    }
    float least = has_known_word(&study->sentence) ? WORTH_OFFERING : WORTH_OFFERING_UNREAD;
    for (Move move; chances.of[move = likeliest(&chances)] >= least;) {
        bool whole = (mode == MODE_INTENT ? propose_intent : propose_tactics)(&reader, move);
        float needed = is_plain(&reader, mode, move) ? SURE_IF_PLAIN : SURE;
        if (whole && chances.of[move] >= needed && !*reader.reading.ignored)
            return (Reading){READING_SURE, 1, {reader.reading.candidates[0]}};
        chances.of[move] = 0;
    }
    if (reader.reading.count > 0)
        reader.reading.kind = READING_UNSURE;
    return reader.reading;
}
