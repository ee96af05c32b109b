#include "text/parse/reading.h"

#include "core/duel/duel.h"
#include "core/duel/tactics/moves.h"

// The different values of one kind of meaning, in the order in which they were said.
typedef struct {
    int count, values[ACT_COUNT];
} Said;

static void note(Said *said, int value) {
    for (int i = 0; i < said->count; i++)
        if (said->values[i] == value)
            return;
    said->values[said->count++] = value;
}

static Said said_between(const GArray *tokens, int first, int end) {
    Said said = {0};
    for (unsigned i = 0; i < tokens->len; i++) {
        int tag = g_array_index(tokens, Token, i).tag;
        if (tag >= first && tag < end)
            note(&said, tag - first);
    }
    return said;
}

static bool has_tag(const GArray *tokens, int tag) {
    return said_between(tokens, tag, tag + 1).count > 0;
}

static void propose(Reading *reading, Action action) {
    if (reading->count < MAX_CANDIDATES)
        reading->candidates[reading->count++] = action;
}

// A bare Q, W or E is the recast where that is open. SKILL_COUNT for a token that is no skill.
static Skill skill_of(Tag tag, SkillSet open_recasts) {
    if (tag < TAG_SKILL || tag >= TAG_ACT)
        return SKILL_COUNT;
    if (tag < TAG_KEY)
        return (Skill)(tag - TAG_SKILL);
    Skill first = spell_skill((Spell)(tag - TAG_KEY));
    return (open_recasts & skill_bit(first + 1)) ? first + 1 : first;
}

// Returns false for a combo that is too long to hold.
static bool read_combo(const GArray *tokens, Action *action) {
    for (unsigned i = 0; i < tokens->len; i++) {
        Skill skill = skill_of(g_array_index(tokens, Token, i).tag, action_skills(action) << 1);
        if (skill == SKILL_COUNT)
            continue;
        if (action->length == MAX_COMBO)
            return false;
        action->combo[action->length++] = (uint8_t)skill;
        action->has_combo = true;
    }
    return true;
}

static Main main_for_combo(const DuelRules *rules, const Action *action) {
    SkillSet skills = action_skills(action);
    if (!(skills & ~(SkillSet)(CAST_W1 | CAST_W2)))
        return MAIN_DEFEND;
    if (action->length > rules->intent.trade_skills || (skills & (CAST_R | CAST_IGNITE)))
        return MAIN_ALL_IN;
    return action->length == 1 ? MAIN_POKE : MAIN_TRADE;
}

static bool read_intent(const DuelRules *rules, const GArray *tokens, Reading *reading) {
    Said mains = said_between(tokens, TAG_MAIN, TAG_SUB);
    Said subs = said_between(tokens, TAG_SUB, TAG_SKILL);
    Action action = {0};
    bool whole = read_combo(tokens, &action);
    if (mains.count == 0 && action.has_combo)
        note(&mains, (int)main_for_combo(rules, &action));
    if (mains.count == 0 && subs.count > 0)
        mains = (Said){3, {MAIN_FARM, MAIN_POKE, MAIN_DODGE}};
    if (subs.count == 0)
        note(&subs, SUB_NONE);
    for (int i = 0; i < mains.count; i++) {
        for (int j = 0; j < subs.count; j++) {
            action.move = intent_move((Main)mains.values[i], (Sub)subs.values[j]);
            propose(reading, action);
        }
    }
    return whole;
}

static void propose_purchases(const DuelRules *rules, const View *view, Said items,
                              Reading *reading) {
    MoveSet legal = duel_legal(rules, &view->known, view->side);
    bool named = items.count > 0;
    for (int i = 0; !named && i < rules->tactics.item_count; i++)
        if (view_self(view)->away == 0 || moves_have(legal, tactics_buy(i)))
            note(&items, i);
    for (int i = 0; i < items.count; i++)
        propose(reading, action_of(tactics_buy(items.values[i])));
}

// With no direction given, an action takes its first form: Q1 stay, dodge left, flash back.
static bool propose_forms(Act act, const Said *directions, Reading *reading) {
    int before = reading->count;
    for (int i = 0; i < directions->count; i++)
        if (tactics_move(act, (Spot)directions->values[i]) != NO_MOVE)
            propose(reading, action_of(tactics_move(act, (Spot)directions->values[i])));
    if (reading->count > before)
        return true;
    propose(reading, action_of((Move)act));
    return directions->count == 0 || tactics_direction((Move)act) == SPOT_COUNT;
}

static bool read_tactics(const DuelRules *rules, const View *view, const GArray *tokens,
                         Reading *reading) {
    Said directions = said_between(tokens, TAG_DIR, TAG_ITEM);
    Said items = said_between(tokens, TAG_ITEM, TAG_ITEM + rules->tactics.item_count);
    Said acts = {0};
    for (unsigned i = 0; i < tokens->len; i++) {
        Tag tag = g_array_index(tokens, Token, i).tag;
        Skill skill = skill_of(tag, view_self(view)->recasts);
        if (skill != SKILL_COUNT || (tag >= TAG_ACT && tag < TAG_DIR))
            note(&acts, skill != SKILL_COUNT ? (int)skill : tag - TAG_ACT);
    }
    if (acts.count == 0 && items.count > 0)
        note(&acts, ACT_BUY);
    bool clear = true;
    for (int i = 0; i < acts.count; i++) {
        if (acts.values[i] == ACT_BUY) {
            propose_purchases(rules, view, items, reading);
            clear &= items.count > 0;
        } else {
            clear &= propose_forms((Act)acts.values[i], &directions, reading);
        }
    }
    return clear;
}

// "My uncle owns a farm": a game word among strange ones is more likely chat than an order.
static bool is_in_doubt(const GArray *tokens) {
    bool doubt = true;
    for (unsigned i = 0; i < tokens->len; i++) {
        Token token = g_array_index(tokens, Token, i);
        doubt &= token.amid_unknown || !tag_is_meaning(token.tag);
    }
    return doubt || has_tag(tokens, TAG_UNSURE);
}

Reading reading_of(const DuelRules *rules, const View *view, const GArray *tokens) {
    Said topics = said_between(tokens, TAG_ASK, TAG_FREE);
    if (topics.count > 0 || has_tag(tokens, TAG_QUESTION))
        return (Reading){READING_QUESTION, .topic = (Topic)topics.values[0]};
    Reading reading = {0};
    bool clear = view->known.mode == MODE_INTENT ? read_intent(rules, tokens, &reading)
                                                 : read_tactics(rules, view, tokens, &reading);
    if (reading.count > 0)
        reading.kind =
            clear && reading.count == 1 && !is_in_doubt(tokens) ? READING_SURE : READING_UNSURE;
    return reading;
}
