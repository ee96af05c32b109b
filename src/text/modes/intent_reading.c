// Sentences into intents.
#include "core/duel/champion.h"
#include "text/modes/mode_reading.h"
#include "text/parse/proposal.h"

static void read_combo(const GArray *orders, Literal *literal) {
    Action *combo = &literal->combo;
    for (unsigned i = 0; i < orders->len; i++) {
        Skill skill = skill_said(g_array_index(orders, Token, i).tag, action_skills(combo) << 1);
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

// The main that a combo means on its own.
static Main main_for_combo(const DuelRules *rules, const View *view, const Action *combo) {
    SkillSet skills = action_skills(combo);
    if (!(skills & champion_kit(rules, view_self(view))->attacks))
        return MAIN_DEFEND;
    if (combo->length > rules->intent.trade_skills || (skills & (CAST_R | CAST_IGNITE)))
        return MAIN_ALL_IN;
    return combo->length == 1 ? MAIN_POKE : MAIN_TRADE;
}

static void read_orders(const DuelRules *rules, const View *view, const GArray *orders,
                        Literal *literal) {
    Said mains = literal->mains = said_between(orders, TAG_MAIN, TAG_SUB);
    Said subs = said_between(orders, TAG_SUB, TAG_SKILL);
    read_combo(orders, literal);
    if (mains.count == 0 && literal->combo.has_combo)
        said_add(&mains, (int)main_for_combo(rules, view, &literal->combo));
    if (mains.count == 0 && subs.count > 0)
        mains = (Said){3, {MAIN_FARM, MAIN_POKE, MAIN_DODGE}};
    if (subs.count == 0)
        said_add(&subs, SUB_NONE);
    for (int i = 0; i < mains.count; i++)
        for (int j = 0; j < subs.count; j++)
            said_add(&literal->moves, intent_move((Main)mains.values[i], (Sub)subs.values[j]));
}

static Move judged_as(Move move) { return move; }

static uint64_t parts_of(Move move) {
    return part_bit(PART_MAIN + intent_main(move)) | part_bit(PART_SUB + intent_sub(move));
}

// A combo that came with no main takes a smaller one, if only that is legal.
static Action with_legal_main(const Proposal *proposal, Action action) {
    Action smaller = action;
    for (Main main = intent_main(action.move); main_attacks(main); main++) {
        smaller.move = intent_move(main, intent_sub(action.move));
        if (proposal_is_legal(proposal, &smaller))
            return smaller;
    }
    return action;
}

// A dodge never casts its ignite, but any main that was named can carry a guard. A basic attack is
// let pass, as the way to take a minion.
static bool can_be_cast(const Proposal *proposal, const Action *action) {
    Form form = proposal->rules->intent.form[action->move];
    SkillSet spells = action_skills(action) % CAST_AA;
    bool guards = form.guards || proposal->literal->mains.count > 0;
    return form.size != SIZE_NONE || !(guards ? spells & proposal->kit->attacks : spells);
}

static bool propose(Proposal *proposal, Move move) {
    const Action *said = &proposal->literal->combo;
    Action action = action_of(move);
    for (int i = 0; i < said->length; i++)
        if (proposal_own_skill(proposal, (Skill)said->combo[i]) == said->combo[i])
            action.combo[action.length++] = said->combo[i];
    action.has_combo = action.length > 0;
    if (!can_be_cast(proposal, &action)) {
        Main main = main_for_combo(proposal->rules, proposal->view, &action);
        bool brief = main_attacks(main) && action.length <= proposal->rules->intent.trade_skills;
        action.move = intent_move(brief ? MAIN_TRADE : main, SUB_NONE);
        proposal_add(proposal, action);
        proposal_add(proposal, action_of(move));
        return false;
    }
    bool has_main = proposal->literal->mains.count > 0 || !action.has_combo;
    proposal_add(proposal, has_main ? action : with_legal_main(proposal, action));
    return !proposal->literal->overlong && action.length == said->length;
}

const ModeReading INTENT_READING = {
    .read_orders = read_orders,
    .judged_as = judged_as,
    .parts_of = parts_of,
    .propose = propose,
};
