#include "core/duel/intent/combo.h"

enum { NO_LIMIT = MAX_COMBO, POKE_SKILLS = 1, FREE_SKILLS = 3 };

// How many attacks an intent can land.
static int attack_limit(const IntentRules *rules, Move move) {
    const int by_main[MAIN_COUNT] = {NO_LIMIT, rules->trade_skills, POKE_SKILLS};
    const int by_sub[SUB_COUNT] = {[SUB_BAIT] = rules->bait_skills, [SUB_POKE_READY] = POKE_SKILLS};
    Main main = intent_main(move);
    return by_main[main] + by_sub[intent_sub(move)] * !main_attacks(main);
}

// Only Q1 and the basic attack can poke from outside melee.
static SkillSet skills_in_reach(const Champion *champion, Move move) {
    Main main = intent_main(move);
    bool pokes = (main == MAIN_POKE) | (!main_attacks(main) & (intent_sub(move) == SUB_POKE_READY));
    bool limited = pokes & (champion->stance != STANCE_MELEE);
    return limited ? CAST_Q1 | CAST_AA : ~(SkillSet)CAST_GUARDS;
}

// A combo ranked by its damage, then by thrift, packed so that one comparison picks the better.
typedef int64_t Ranked;

static Ranked ranked(SkillSet skills, int weight) { return (Ranked)weight * SKILL_SETS + skills; }
static SkillSet ranked_skills(Ranked combo) { return (SkillSet)(combo & (SKILL_SETS - 1)); }
static Ranked better(Ranked a, Ranked b) { return a > b ? a : b; }

static SkillSet strongest_attacks(const DuelRules *rules, const Champion *self, const Champion *foe,
                                  Move move, int energy) {
    SkillSet reach = skills_in_reach(self, move);
    SkillSet usable = reach & (champion_has(rules, self, SPELL_Q) * (SkillSet)(CAST_Q1 | CAST_Q2) |
                               champion_has(rules, self, SPELL_E) * (SkillSet)CAST_E1 |
                               champion_has(rules, self, SPELL_R) * (SkillSet)CAST_R);
    Ranked q1 = ranked(CAST_Q1, damage_weight(rules, self, foe, SKILL_Q1));
    Ranked q2 = ranked(CAST_Q2, damage_weight(rules, self, foe, SKILL_Q2));
    Ranked e1 = ranked(CAST_E1, damage_weight(rules, self, foe, SKILL_E1));
    Ranked r = ranked(CAST_R, damage_weight(rules, self, foe, SKILL_R)) * !!(usable & CAST_R);
    Ranked aa = ranked(CAST_AA, damage_weight(rules, self, foe, SKILL_AA));
    Ranked two_aa = aa + ranked(CAST_SECOND_AA, damage_weight(rules, self, foe, SKILL_AA));

    // Try each mix of the skills that cost energy, and fill the room left with the free ones.
    const Ranked filler[FREE_SKILLS + 1] = {0, better(aa, r), better(two_aa, aa + r), two_aa + r};
    const struct {
        Ranked combo;
        int length;
    } paid[] = {{0, 0}, {q1, 1}, {e1, 1}, {q1 + q2, 2}, {q1 + e1, 2}, {q1 + q2 + e1, 3}};
    int limit = attack_limit(&rules->intent, move);
    Ranked best = 0;
    for (unsigned i = 0; i < sizeof paid / sizeof *paid; i++) {
        SkillSet skills = ranked_skills(paid[i].combo);
        int room = limit - paid[i].length;
        bool possible = (room >= 0) & !(skills & ~usable) & (rules->combo_cost[skills] <= energy);
        best = better(best, (paid[i].combo + filler[clamp_int(room, 0, FREE_SKILLS)]) * possible);
    }
    return ranked_skills(best);
}

SkillSet combo_usual(const DuelRules *rules, const Duel *duel, Side side, Move move) {
    const Champion *self = &duel->champion[side];
    int energy = self->energy - rules->intent.sub_cost[intent_sub(move)];
    bool shields = (intent_main(move) == MAIN_DEFEND) & champion_has(rules, self, SPELL_W) &
                   (energy >= rules->cost[SKILL_W1]);
    SkillSet guard = shields * (SkillSet)CAST_W1;
    return guard | strongest_attacks(rules, self, &duel->champion[other_side(side)], move,
                                     energy - rules->combo_cost[guard]);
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
    SkillSet reach = skills_in_reach(champion, action->move);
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
            gate_require_spell(&gate, rules, champion, spell, it);
    }
    // One attack may always be named as a counter, even where it can never fire.
    int limit = max_int(attack_limit(&rules->intent, action->move), POKE_SKILLS);
    SkillSet skills = action_skills(action);
    gate_require(&gate, counted <= limit, it, refusal_of(REFUSAL_COMBO_LENGTH, limit));
    gate_require(&gate, !(skills & ~reach), it, refusal_of(REFUSAL_POKE_REACH, 0));
    gate_require_energy(
        &gate, champion,
        rules->intent.sub_cost[intent_sub(action->move)] + rules->combo_cost[skills], it);
    return gate.refusal;
}
