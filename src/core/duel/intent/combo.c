#include "core/duel/intent/combo.h"

enum { POKE_SKILLS = 1, MOST_ATTACKS = 6 };

Form combo_form(const IntentRules *rules, Move move) {
    const int by_main[MAIN_COUNT] = {MAX_COMBO, rules->trade_skills, POKE_SKILLS};
    const int by_sub[SUB_COUNT] = {[SUB_BAIT] = rules->bait_skills, [SUB_POKE_READY] = POKE_SKILLS};
    Main main = intent_main(move);
    Sub sub = intent_sub(move);
    return (Form){
        (int16_t)rules->sub_cost[sub], (uint8_t)(main_attacks(main) ? by_main[main] : by_sub[sub]),
        main_attacks(main) ? main == MAIN_POKE : sub == SUB_POKE_READY, main == MAIN_DEFEND};
}

// Only Q1 and the basic attack can poke from outside melee.
static bool reaches_up_close(const IntentRules *rules, const Champion *champion, Move move) {
    return !rules->form[move].pokes | (champion->stance == STANCE_MELEE);
}

// A combo ranked by its damage, then by thrift, packed so that one comparison picks the better.
typedef int64_t Ranked;

static const Ranked IMPOSSIBLE = INT64_MIN / 8;

static Ranked ranked(SkillSet skills, int weight) { return (Ranked)weight * SKILL_SETS + skills; }
static Ranked better(Ranked a, Ranked b) { return a > b ? a : b; }
static Ranked only_if(bool possible, Ranked combo) {
    return combo + (IMPOSSIBLE & ((Ranked)possible - 1));
}

static SkillSet strongest_attacks(const DuelRules *rules, const Champion *self, const Champion *foe,
                                  Move move, int energy) {
    bool up_close = reaches_up_close(&rules->intent, self, move);
    int limit = min_int(rules->intent.form[move].attacks, MOST_ATTACKS);
    Ranked q1 = only_if(champion_has(rules, self, SPELL_Q),
                        ranked(CAST_Q1, damage_weight(rules, self, foe, SKILL_Q1)));
    Ranked e1 = only_if(champion_has(rules, self, SPELL_E) & up_close,
                        ranked(CAST_E1, damage_weight(rules, self, foe, SKILL_E1)));
    Ranked r = only_if(champion_has(rules, self, SPELL_R) & up_close,
                       ranked(CAST_R, damage_weight(rules, self, foe, SKILL_R)));
    Ranked q2 = ranked(CAST_Q2, damage_weight(rules, self, foe, SKILL_Q2));
    Ranked aa = ranked(CAST_AA, damage_weight(rules, self, foe, SKILL_AA));
    Ranked two_aa = 2 * aa + CAST_SECOND_AA - CAST_AA;

    // Try each mix of the skills that cost energy, and fill the room left with the free ones.
    Ranked all_free = better(two_aa, two_aa + r);
    const Ranked fillers[] = {
        IMPOSSIBLE, IMPOSSIBLE, IMPOSSIBLE, 0,       better(aa, r), better(two_aa, aa + r),
        all_free,   all_free,   all_free,   all_free};
    const Ranked *filler = fillers + limit; // by how many of the three paid skills are left out
    const int16_t *cost = rules->combo_cost;
    Ranked best = filler[3];
    best = better(best, only_if(cost[CAST_Q1] <= energy, q1 + filler[2]));
    best = better(best, only_if(cost[CAST_E1] <= energy, e1 + filler[2]));
    best = better(best, only_if(cost[CAST_Q1 | CAST_Q2] <= energy, q1 + q2 + filler[1]));
    best = better(best, only_if(cost[CAST_Q1 | CAST_E1] <= energy, q1 + e1 + filler[1]));
    best = better(best,
                  only_if(cost[CAST_Q1 | CAST_Q2 | CAST_E1] <= energy, q1 + q2 + e1 + filler[0]));
    return (SkillSet)(best & (SKILL_SETS - 1));
}

SkillSet combo_usual_guard(const DuelRules *rules, const Champion *self, Move move) {
    int energy = self->energy - rules->intent.form[move].price;
    return (rules->intent.form[move].guards & champion_has(rules, self, SPELL_W) &
            (energy >= rules->cost[SKILL_W1])) *
           (SkillSet)CAST_W1;
}

SkillSet combo_usual(const DuelRules *rules, const Duel *duel, Side side, Move move) {
    const Champion *self = &duel->champion[side];
    SkillSet guard = combo_usual_guard(rules, self, move);
    int energy = self->energy - rules->intent.form[move].price - rules->combo_cost[guard];
    return guard | strongest_attacks(rules, self, &duel->champion[other_side(side)], move, energy);
}

SkillSet combo_of(const DuelRules *rules, const Duel *duel, Side side, const Action *action) {
    bool usual =
        !action->has_combo || (action->length == 0 && main_attacks(intent_main(action->move)));
    return usual ? combo_usual(rules, duel, side, action->move) : action_skills(action);
}

Refusal combo_check(const DuelRules *rules, const Champion *champion, const Action *action) {
    const MoveSet it = 1;
    Gate gate = {.open = it, .asked = it};
    bool attacking = main_attacks(intent_main(action->move));
    SkillSet reach = reaches_up_close(&rules->intent, champion, action->move)
                         ? ~(SkillSet)CAST_GUARDS
                         : CAST_Q1 | CAST_AA;
    if (intent_main(action->move) != MAIN_POKE)
        reach |= CAST_GUARDS;

    int casts[SKILL_COUNT] = {0};
    int counted = 0;
    for (int i = 0; i < action->length; i++) {
        Skill skill = (Skill)action->combo[i];
        Spell spell = skill_spell(skill);
        counted += attacking || spell != SPELL_W; // a counter's shield is no attack
        gate_require(&gate, ++casts[skill] <= (skill == SKILL_AA ? 2 : 1), it,
                     refusal_of(REFUSAL_REPEATED_SKILL, 0));
        if (skill_is_recast(skill))
            gate_require(&gate, casts[skill_opener(skill)] > 0, it,
                         (Refusal){REFUSAL_NO_OPENER, spell, 0});
        else if (skill != SKILL_AA)
            gate_require(&gate, champion_has(rules, champion, spell), it,
                         champion_lacks(rules, champion, spell));
    }
    // One attack may always be named as a counter, even where it can never fire.
    int limit = max_int(rules->intent.form[action->move].attacks, POKE_SKILLS);
    SkillSet skills = action_skills(action);
    gate_require(&gate, counted <= limit, it, refusal_of(REFUSAL_COMBO_LENGTH, limit));
    gate_require(&gate, !(skills & ~reach), it, refusal_of(REFUSAL_POKE_REACH, 0));
    int cost = rules->intent.form[action->move].price + rules->combo_cost[skills];
    gate_require(&gate, champion->energy >= cost, it, refusal_of(REFUSAL_ENERGY, cost));
    return gate.refusal;
}
