#include "core/duel/intent/combo.h"

enum { POKE_SKILLS = 1, POKE_RANGE = 2, BASIC_ATTACKS = 2, RANKED_SET = (1 << RANKED_SPELLS) - 1 };

static ComboSize size_of(Move move) {
    switch (intent_main(move)) {
    case MAIN_ALL_IN: return SIZE_ALL_IN;
    case MAIN_TRADE: return SIZE_TRADE;
    case MAIN_POKE: return SIZE_POKE;
    default:
        return intent_sub(move) == SUB_BAIT         ? SIZE_BAIT
               : intent_sub(move) == SUB_POKE_READY ? SIZE_POKE
                                                    : SIZE_NONE;
    }
}

int combo_limit(const IntentRules *rules, ComboSize size) {
    const int limits[SIZE_COUNT] = {[SIZE_POKE] = POKE_SKILLS,
                                    [SIZE_TRADE] = rules->trade_skills,
                                    [SIZE_BAIT] = rules->bait_skills,
                                    [SIZE_ALL_IN] = MAX_COMBO};
    return limits[size];
}

SkillSet combo_filled(SkillSet skills, int limit) {
    int room = limit - __builtin_popcount(skills);
    return skills | (room > 0 ? CAST_AA : 0) | (room >= BASIC_ATTACKS ? CAST_SECOND_AA : 0);
}

SkillSet combo_echoed(const Kit *kit, const Champion *self, SkillSet skills) {
    bool has_shadow = (self->shadow_turns > 0) | ((skills & kit->with[EFFECT_SHADOW]) != 0);
    return skills | CAST_ECHO * (SkillSet)(has_shadow & ((skills & CAST_Q1) != 0));
}

static unsigned spells_of(SkillSet skills) {
    unsigned spells = 0;
    for (skills %= CAST_IGNITE; skills;)
        spells |= 1U << skill_spell((Skill)bits_pop(&skills));
    return spells;
}

// One order serves the whole match: that of the level which brings R, against half of the HP.
// The cheaper of two equal combos comes first.
static int64_t merit(const DuelRules *rules, int number, SkillSet skills) {
    Champion self = champion_new(rules, MODE_INTENT, &(Entrant){.kit = number});
    const Kit *kit = champion_kit(rules, &self);
    Champion target = {.hp = 1, .max_hp = 2};
    self.level = (uint8_t)max_int(self.level, kit_unlock_level(kit, SPELL_R));
    int64_t weight = damage_weight(rules, &self, &target, combo_echoed(kit, &self, skills));
    return (weight * INT16_MAX - kit_cost(kit, skills)) * SKILL_SETS - skills;
}

// Returns how many there are.
static int sort_combos(const DuelRules *rules, int number, int limit, uint16_t *combos) {
    const Kit *kit = &rules->kits[MODE_INTENT][number];
    int64_t merits[BUDGET_ITEMS];
    int count = 0;
    for (SkillSet spells = 0; spells < CAST_IGNITE; spells++) {
        SkillSet openers = (spells & CAST_RECASTS) >> 1;
        if ((spells & ~kit->skills) || (openers & ~spells) || __builtin_popcount(spells) > limit)
            continue;
        SkillSet combo = combo_filled(spells, limit);
        int64_t worth = merit(rules, number, combo);
        int place = count++;
        for (; place > 0 && merits[place - 1] < worth; place--) {
            merits[place] = merits[place - 1];
            combos[place] = combos[place - 1];
        }
        merits[place] = worth;
        combos[place] = (uint16_t)combo;
    }
    return count;
}

static SkillSet reach_of(const IntentKit *kit, ComboSize size, Stance stance) {
    return size == SIZE_POKE && stance != STANCE_MELEE ? kit->pokes_from_afar : ~0U;
}

static void rank_combos(DuelRules *rules, int number, ComboSize size) {
    IntentKit *kit = &rules->intent.kits[number];
    Ranking *ranking = &kit->rankings[size];
    int costs[BUDGET_ITEMS];
    int count = sort_combos(rules, number, combo_limit(&rules->intent, size), ranking->combos);
    for (int i = 0; i < count; i++) {
        SkillSet combo = ranking->combos[i];
        costs[i] = kit_cost(&rules->kits[MODE_INTENT][number], combo);
        for (unsigned ready = 0; ready <= RANKED_SET; ready++)
            ranking->ready[ready] |= (uint64_t) !(spells_of(combo) & ~ready) << i;
        for (Stance stance = 0; stance < STANCE_COUNT; stance++)
            ranking->in_reach[stance] |= (uint64_t) !(combo & ~reach_of(kit, size, stance)) << i;
    }
    budget_prepare(&ranking->budget, costs, count);
}

void combo_prepare(DuelRules *rules) {
    IntentRules *intent = &rules->intent;
    for (Move move = 0; move < INTENT_MOVES; move++)
        intent->form[move] = (Form){.price = (int16_t)intent->sub_cost[intent_sub(move)],
                                    .size = (uint8_t)size_of(move),
                                    .guards = intent_main(move) == MAIN_DEFEND};
    for (int number = 0; number < rules->kit_count; number++) {
        const Kit *kit = &rules->kits[MODE_INTENT][number];
        for (Skill skill = 0; skill < SKILL_COUNT; skill++)
            if (skill == SKILL_AA || kit->ability[skill].range >= POKE_RANGE)
                intent->kits[number].pokes_from_afar |= skill_bit(skill);
        for (ComboSize size = 0; size < SIZE_COUNT; size++)
            rank_combos(rules, number, size);
    }
}

SkillSet combo_usual(const DuelRules *rules, const Champion *self, Move move) {
    const Kit *kit = champion_kit(rules, self);
    Form form = rules->intent.form[move];
    unsigned spells = champion_spells(rules, self) & RANKED_SET;
    int energy = max_int(self->energy - form.price, 0);
    bool guards = form.guards & (spells >> SPELL_W & 1) & !(kit->attacks & CAST_W1) &
                  (energy >= kit->ability[SKILL_W1].cost);
    SkillSet guard = CAST_W1 * (SkillSet)guards;
    const Ranking *ranking = &rules->intent.kits[self->kit].rankings[form.size];
    uint64_t possible = ranking->ready[spells] & ranking->in_reach[self->stance] &
                        budget_affordable(&ranking->budget, energy - kit_cost(kit, guard));
    return guard | ranking->combos[__builtin_ctzll(possible)]; // basic attacks are always possible
}

SkillSet combo_of(const DuelRules *rules, const Champion *self, const Action *action) {
    bool usual =
        !action->has_combo || (action->length == 0 && main_attacks(intent_main(action->move)));
    return usual ? combo_usual(rules, self, action->move) : action_skills(action);
}

// The combo is the one move of this gate.
static void require(Gate *gate, bool holds, Refusal otherwise) {
    gate_require(gate, holds, gate->asked, otherwise);
}

static void skill_conditions(Gate *gate, const DuelRules *rules, const Champion *champion,
                             const Action *action) {
    int casts[SKILL_COUNT] = {0};
    for (int i = 0; i < action->length; i++) {
        Skill skill = (Skill)action->combo[i];
        Spell spell = skill_spell(skill);
        require(gate, (champion_kit(rules, champion)->skills & skill_bit(skill)) != 0,
                refusal_of(REFUSAL_NO_SKILL, 0));
        require(gate, ++casts[skill] <= (skill == SKILL_AA ? BASIC_ATTACKS : 1),
                refusal_of(REFUSAL_REPEATED_SKILL, 0));
        if (skill_is_recast(skill))
            require(gate, casts[skill_opener(skill)] > 0, (Refusal){REFUSAL_NO_OPENER, spell, 0});
        else if (skill != SKILL_AA)
            require(gate, champion_has(rules, champion, spell),
                    champion_lacks(rules, champion, spell));
    }
}

Refusal combo_check(const DuelRules *rules, const Champion *champion, const Action *action) {
    const Kit *kit = champion_kit(rules, champion);
    Form form = rules->intent.form[action->move];
    Main main = intent_main(action->move);
    SkillSet skills = action_skills(action);
    // A counter's guard takes no room, and one attack may be named even where it can never fire.
    SkillSet counted = main_attacks(main) ? skills : skills & kit->attacks;
    int limit = max_int(combo_limit(&rules->intent, (ComboSize)form.size), POKE_SKILLS);
    SkillSet reach =
        reach_of(&rules->intent.kits[champion->kit], (ComboSize)form.size, champion->stance);
    if (main == MAIN_POKE)
        reach &= kit->attacks;
    int cost = form.price + kit_cost(kit, skills);

    Gate gate = {.open = 1, .asked = 1};
    skill_conditions(&gate, rules, champion, action);
    require(&gate, __builtin_popcount(counted) <= limit, refusal_of(REFUSAL_COMBO_LENGTH, limit));
    require(&gate, !(counted & ~reach), refusal_of(REFUSAL_POKE_REACH, 0));
    require(&gate, champion->energy >= cost, refusal_of(REFUSAL_ENERGY, cost));
    return gate.refusal;
}
