#include "text/parse/literal.h"

#include "core/duel/champion.h"
#include "core/duel/tactics/moves.h"

static void note(Said *said, int value) {
    for (int i = 0; i < said->count; i++)
        if (said->values[i] == value)
            return;
    said->values[said->count++] = value;
}

static Said said_between(const GArray *orders, int first, int end) {
    Said said = {0};
    for (unsigned i = 0; i < orders->len; i++) {
        int tag = g_array_index(orders, Token, i).tag;
        if (tag >= first && tag < end)
            note(&said, tag - first);
    }
    return said;
}

// A bare Q, W or E is the recast where that is open. SKILL_COUNT for a token that is no skill.
static Skill skill_of(Tag tag, SkillSet open_recasts) {
    if (!tag_is_skill(tag))
        return SKILL_COUNT;
    if (tag < TAG_KEY)
        return (Skill)(tag - TAG_SKILL);
    Skill first = spell_skill((Spell)(tag - TAG_KEY));
    return (open_recasts & skill_bit(first + 1)) ? first + 1 : first;
}

static void read_combo(const GArray *orders, Literal *literal) {
    Action *combo = &literal->combo;
    for (unsigned i = 0; i < orders->len; i++) {
        Skill skill = skill_of(g_array_index(orders, Token, i).tag, action_skills(combo) << 1);
        // "W auto W for the lifesteal" names the recast twice.
        if (skill == SKILL_COUNT || (action_skills(combo) & skill_bit(skill) & CAST_RECASTS))
            continue;
        if (combo->length == MAX_COMBO)
            literal->overlong = true;
        else
            combo->combo[combo->length++] = (uint8_t)skill;
    }
    combo->has_combo = combo->length > 0;
}

Main main_for_combo(const DuelRules *rules, const View *view, const Action *combo) {
    SkillSet skills = action_skills(combo);
    if (!(skills & champion_kit(rules, view_self(view))->attacks))
        return MAIN_DEFEND;
    if (combo->length > rules->intent.trade_skills || (skills & (CAST_R | CAST_IGNITE)))
        return MAIN_ALL_IN;
    return combo->length == 1 ? MAIN_POKE : MAIN_TRADE;
}

static void read_intent(const DuelRules *rules, const View *view, const GArray *orders,
                        Literal *literal) {
    Said mains = literal->mains = said_between(orders, TAG_MAIN, TAG_SUB);
    Said subs = said_between(orders, TAG_SUB, TAG_SKILL);
    read_combo(orders, literal);
    if (mains.count == 0 && literal->combo.has_combo)
        note(&mains, (int)main_for_combo(rules, view, &literal->combo));
    if (mains.count == 0 && subs.count > 0)
        mains = (Said){3, {MAIN_FARM, MAIN_POKE, MAIN_DODGE}};
    if (subs.count == 0)
        note(&subs, SUB_NONE);
    for (int i = 0; i < mains.count; i++)
        for (int j = 0; j < subs.count; j++)
            note(&literal->moves, intent_move((Main)mains.values[i], (Sub)subs.values[j]));
}

// With no direction given, an action takes its first form: Q1 stay, dodge left, flash back.
static void note_forms(Act act, Literal *literal) {
    const Said *directions = &literal->directions;
    int before = literal->moves.count;
    for (int i = 0; i < directions->count; i++)
        if (tactics_move(act, (Spot)directions->values[i]) != NO_MOVE)
            note(&literal->moves, tactics_move(act, (Spot)directions->values[i]));
    if (literal->moves.count > before)
        return;
    note(&literal->moves, (int)act);
    literal->unclear |= directions->count > 0 && tactics_direction((Move)act) != SPOT_COUNT;
}

static void read_tactics(const DuelRules *rules, const GArray *orders, Literal *literal) {
    literal->directions = said_between(orders, TAG_DIR, TAG_ITEM);
    literal->items = said_between(orders, TAG_ITEM, TAG_ITEM + rules->tactics.item_count);
    Said acts = {0};
    for (unsigned i = 0; i < orders->len; i++) {
        Tag tag = g_array_index(orders, Token, i).tag;
        Skill skill = skill_of(tag, 0);
        if (skill != SKILL_COUNT || (tag >= TAG_ACT && tag < TAG_DIR))
            note(&acts, skill != SKILL_COUNT ? (int)skill : tag - TAG_ACT);
    }
    if (acts.count == 0 && literal->items.count > 0)
        note(&acts, ACT_BUY);
    for (int i = 0; i < acts.count; i++)
        note_forms((Act)acts.values[i], literal);
}

Literal literal_of(const DuelRules *rules, const View *view, const GArray *orders) {
    Literal literal = {.topics = said_between(orders, TAG_ASK, TAG_FREE),
                       .unclear = tokens_have(orders, TAG_UNSURE)};
    literal.asks = literal.topics.count > 0 || tokens_have(orders, TAG_QUESTION);
    if (view->known.mode == MODE_INTENT)
        read_intent(rules, view, orders, &literal);
    else
        read_tactics(rules, orders, &literal);
    return literal;
}
