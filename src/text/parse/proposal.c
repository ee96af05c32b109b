#include "text/parse/proposal.h"

#include "core/duel/duel.h"
#include "text/parse/clues.h"

void proposal_add(Proposal *proposal, Action action) {
    Reading *reading = &proposal->reading;
    for (int i = 0; i < reading->count; i++)
        if (memcmp(&reading->candidates[i], &action, sizeof action) == 0)
            return;
    if (reading->count < MAX_CANDIDATES)
        reading->candidates[reading->count++] = action;
}

bool proposal_is_legal(const Proposal *proposal, const Action *action) {
    const View *view = proposal->view;
    return duel_check(proposal->rules, &view->known, view->side, action).kind == REFUSAL_NONE;
}

bool proposal_has_strange_word(const Proposal *proposal, int start, int end) {
    const Sentence *sentence = proposal->sentence;
    for (unsigned i = 0; i < sentence->words->len; i++) {
        const Word *word = &g_array_index(sentence->words, Word, i);
        if (!word->loose || word->mended || word->start < start || word->end > end)
            continue;
        g_autofree char *clue = clue_of_word(&sentence->letters, word);
        if (!g_hash_table_contains(proposal->weights, clue))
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

Skill proposal_own_skill(const Proposal *proposal, Skill slot) {
    if (slot > SKILL_R || (proposal->sentence->named >> skill_spell(slot) & 1) ||
        does_as_the_monks(&proposal->kit->ability[slot], slot))
        return slot;
    for (Skill skill = 0; skill <= SKILL_R; skill++)
        if (does_as_the_monks(&proposal->kit->ability[skill], slot))
            return skill;
    return SKILL_COUNT;
}
