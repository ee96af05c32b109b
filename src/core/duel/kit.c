#include "core/duel/kit.h"

Need kit_need(const Kit *kit, Skill skill, EffectKind kind) {
    const Ability *ability = &kit->ability[skill];
    bool on_self = ability->delivery == DELIVERY_SELF;
    if (on_self && effect_phase(kind) != PHASE_CAST)
        return NEEDS_TARGET;
    if ((kind == EFFECT_TRAP || kind == EFFECT_SHADOW) && (skill != SKILL_W1 || !on_self))
        return NEEDS_OWN_W1;
    if (kind == EFFECT_SHADOW && ability_has(ability, EFFECT_TRAP)) // it would show the trap's spot
        return NEEDS_OWN_W1;
    if (kind == EFFECT_SWAP &&
        (skill != SKILL_W2 || !ability_has(&kit->ability[SKILL_W1], EFFECT_SHADOW)))
        return NEEDS_SHADOW;
    if ((kind == EFFECT_EXECUTE || kind == EFFECT_RUPTURE) &&
        !ability_has(ability, EFFECT_DAMAGE) && !ability_has(ability, EFFECT_MAGIC))
        return NEEDS_BLOW;
    return NEEDS_NOTHING;
}

static bool suits_skill(const Kit *kit, const Technique *technique) {
    const Ability *ability = &kit->ability[technique->skill];
    int cost = ability->cost + technique->cost;
    int cooldown = ability->cooldown + technique->cooldown;
    for (int i = 0; i < technique->effect_count; i++)
        if (ability_has(ability, technique->effects[i].kind) ||
            kit_need(kit, technique->skill, technique->effects[i].kind) != NEEDS_NOTHING)
            return false;
    return ability->delivery != DELIVERY_NONE && cost >= 0 && cost <= MAX_COST && cooldown >= 0 &&
           cooldown <= UINT8_MAX &&
           (technique->range == 0 ||
            (ability->delivery != DELIVERY_SELF && ability->range < technique->range));
}

bool kit_suits(const Kit *kit, const Technique *technique) {
    for (int i = 0; i < kit->technique_count; i++)
        if (strcmp(kit->techniques[i].id, technique->id) == 0)
            return false;
    return kit->technique_count < MAX_TECHNIQUES &&
           (technique->kind != TECHNIQUE_SKILL || suits_skill(kit, technique));
}

void kit_learn(Kit *kit, const Technique *technique) {
    kit->riders |= (TechniqueSet)(technique->kind == TECHNIQUE_RIDER) << kit->technique_count;
    kit->techniques[kit->technique_count++] = *technique;
    if (technique->kind != TECHNIQUE_SKILL)
        return;
    Ability *ability = &kit->ability[technique->skill];
    ability->cost += technique->cost;
    ability->cooldown += technique->cooldown;
    ability->range = max_int(ability->range, technique->range);
    for (int i = 0; i < technique->effect_count; i++) {
        ability->effects |= 1U << technique->effects[i].kind;
        ability->effect[technique->effects[i].kind] = technique->effects[i].size;
    }
}

static int rank_at(const Kit *kit, Skill skill, int level) {
    Spell spell = skill_spell(skill);
    if (kit->ability[skill].delivery == DELIVERY_NONE)
        return 0;
    if ((int)spell >= RANKED_SPELLS)
        return 1;
    int rank = 0;
    for (int i = 0; i < level; i++)
        rank += kit->skill_order[i] == (int)spell;
    return min_int(rank, MAX_RANK);
}

static Blow blow_at(const Kit *kit, int level, Skill skill, int scale) {
    int physical = kit_share(kit, level, skill, EFFECT_DAMAGE);
    int magic = kit_share(kit, level, skill, EFFECT_MAGIC);
    return (Blow){.physical = (int16_t)(physical * scale / WHOLE_SHARE),
                  .magic = (int16_t)(magic * scale / WHOLE_SHARE),
                  .execute = (int16_t)kit_share(kit, level, skill, EFFECT_EXECUTE),
                  .rupture = (int16_t)kit_share(kit, level, skill, EFFECT_RUPTURE)};
}

static void prepare_level(Kit *kit, int number) {
    Level *level = &kit->level[number];
    level->learned = 1U << SPELL_FLASH;
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        level->rank[skill] = (uint8_t)rank_at(kit, skill, number);
        level->blow[skill] = blow_at(kit, number, skill, WHOLE_SHARE * (level->rank[skill] > 0));
        if (skill != SKILL_AA && level->rank[skill] > 0)
            level->learned |= (uint8_t)(1U << skill_spell(skill));
    }
    level->blow[__builtin_ctz(CAST_SECOND_AA)] = level->blow[SKILL_AA];
    level->blow[__builtin_ctz(CAST_ECHO)] =
        blow_at(kit, number, SKILL_Q1, kit_share(kit, number, SKILL_W1, EFFECT_SHADOW));
}

static void sort_skill(Kit *kit, Skill skill) {
    const Ability *ability = &kit->ability[skill];
    SkillSet bits = skill == SKILL_AA ? CAST_AA | CAST_SECOND_AA : skill_bit(skill);
    if (ability->delivery == DELIVERY_NONE)
        return;
    kit->skills |= bits;
    kit->attacks |= ability->delivery == DELIVERY_SELF ? 0 : bits;
    for (unsigned effects = ability->effects; effects;) {
        EffectKind kind = (EffectKind)bits_pop(&effects);
        kit->with[kind] |= bits;
        kit->in_phase[effect_phase(kind)] |= bits;
        kit->phase_effects[effect_phase(kind)] |= 1U << kind;
    }
}

void kit_prepare(Kit *kit) {
    kit->skills = kit->attacks = 0;
    memset(kit->with, 0, sizeof kit->with);
    memset(kit->in_phase, 0, sizeof kit->in_phase);
    memset(kit->phase_effects, 0, sizeof kit->phase_effects);
    for (Skill skill = 0; skill < SKILL_COUNT; skill++)
        sort_skill(kit, skill);
    for (int level = 1; level <= MAX_LEVEL; level++)
        prepare_level(kit, level);
    for (SkillSet skills = 1; skills < CAST_AA; skills++) {
        SkillSet rest = skills;
        Skill skill = (Skill)bits_pop(&rest);
        const Ability *ability = &kit->ability[skill];
        kit->cost[skills] = (int16_t)(kit->cost[rest] + ability->cost);
        kit->cooldowns_started[skills] =
            kit->cooldowns_started[rest] | bytes_with(skill_spell(skill), ability->cooldown);
    }
}

int kit_unlock_level(const Kit *kit, Spell spell) {
    int level = 1;
    while (level < MAX_LEVEL && !(kit->level[level].learned >> spell & 1))
        level++;
    return level;
}
