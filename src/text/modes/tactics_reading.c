// Sentences into tactics actions.
#include "core/duel/tactics/moves.h"
#include "text/modes/mode_reading.h"
#include "text/parse/proposal.h"

// With no direction given, an action takes its first form: Q1 stay, dodge left, flash back.
static void note_forms(Act act, Literal *literal) {
    const Said *directions = &literal->directions;
    int before = literal->moves.count;
    for (int i = 0; i < directions->count; i++)
        if (tactics_move(act, (Spot)directions->values[i]) != NO_MOVE)
            said_add(&literal->moves, tactics_move(act, (Spot)directions->values[i]));
    if (literal->moves.count > before)
        return;
    said_add(&literal->moves, (int)act);
    literal->unclear |= directions->count > 0 && tactics_direction((Move)act) != SPOT_COUNT;
}

static void read_orders(const DuelRules *rules, const View *view, const GArray *orders,
                        Literal *literal) {
    (void)view;
    literal->directions = said_between(orders, TAG_DIR, TAG_ITEM);
    literal->items = said_between(orders, TAG_ITEM, TAG_ITEM + rules->tactics.item_count);
    Said acts = {0};
    for (unsigned i = 0; i < orders->len; i++) {
        Tag tag = g_array_index(orders, Token, i).tag;
        Skill skill = skill_said(tag, 0);
        if (skill != SKILL_COUNT || (tag >= TAG_ACT && tag < TAG_DIR))
            said_add(&acts, skill != SKILL_COUNT ? (int)skill : tag - TAG_ACT);
    }
    if (acts.count == 0 && literal->items.count > 0)
        said_add(&acts, ACT_BUY);
    for (int i = 0; i < acts.count; i++)
        note_forms((Act)acts.values[i], literal);
}

// Which item to buy, and where to put a trap, are the vocabulary's business.
static Move judged_as(Move move) {
    Act act = tactics_act(move);
    return act == ACT_BUY || act == ACT_W1 ? (Move)act : move;
}

static uint64_t parts_of(Move move) {
    Spot direction = tactics_direction(move);
    return part_bit(PART_ACT + tactics_act(move)) |
           (direction == SPOT_COUNT ? 0 : part_bit(PART_DIR + direction));
}

static bool propose_purchase(Proposal *proposal) {
    const Said *items = &proposal->literal->items;
    for (int i = 0; i < items->count; i++)
        proposal_add(proposal, action_of(tactics_buy(items->values[i])));
    for (int i = 0; items->count == 0 && i < proposal->rules->tactics.item_count; i++)
        if (view_self(proposal->view)->away == 0 ||
            proposal_is_legal(proposal, &(Action){tactics_buy(i)}))
            proposal_add(proposal, action_of(tactics_buy(i)));
    return items->count == 1;
}

static bool propose_each(Proposal *proposal, MoveSet forms) {
    while (forms)
        proposal_add(proposal, action_of(moves_pop(&forms)));
    return false;
}

static bool propose(Proposal *proposal, Move move) {
    Act act = tactics_act(move);
    if (act == ACT_BUY)
        return propose_purchase(proposal);
    Skill own = act <= ACT_R ? proposal_own_skill(proposal, (Skill)act) : (Skill)act;
    if ((int)own != (int)act) {
        proposal->reading.kind = READING_NO_SKILL;
        return propose_each(proposal, own == SKILL_COUNT ? 0 : move_bit((Move)own));
    }
    // A bare Q, W or E is the recast where that is open.
    if ((view_self(proposal->view)->recasts & tactics_skills(act) << 1) &&
        !tokens_have(proposal->sentence->tokens, TAG_SKILL + (int)act))
        move = (Move)(act + 1);
    // A trap or a shadow needs a spot.
    if (moves_have(proposal->rules->tactics.kits[view_self(proposal->view)->kit].misdirected,
                   move)) {
        MoveSet spots = tactics_forms(ACT_W1) & ~move_bit(move);
        move = literal_move(proposal->literal);
        if (!moves_have(spots, move))
            return propose_each(proposal, spots);
    }
    proposal_add(proposal, action_of(move));
    // No direction is filled in while a word is left over that may be one.
    return tactics_direction(move) == SPOT_COUNT || proposal->literal->directions.count > 0 ||
           !proposal_has_strange_word(proposal, 0, proposal->sentence->letters.count) ||
           propose_each(proposal, tactics_forms(act));
}

const ModeReading TACTICS_READING = {
    .read_orders = read_orders,
    .judged_as = judged_as,
    .parts_of = parts_of,
    .propose = propose,
};
