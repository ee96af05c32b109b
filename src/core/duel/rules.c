#include "core/duel/rules.h"

#include "core/duel/intent/combo.h"
#include "core/duel/intent/exchange.h"
#include "core/duel/mode.h"
#include "core/duel/tactics/moves.h"

static int rank_at(const DuelRules *rules, Spell spell, int level) {
    if ((int)spell >= RANKED_SPELLS)
        return 1;
    int rank = 0;
    for (int i = 0; i < level; i++)
        rank += rules->skill_order[i] == (int)spell;
    return min_int(rank, MAX_RANK);
}

static Level level_stats(const DuelRules *rules, int level) {
    Level stats = {.hp = rules->base_hp + rules->hp_per_level * (level - 1)};
    for (Spell spell = 0; spell < SPELL_COUNT; spell++)
        stats.learned |= (unsigned)(rank_at(rules, spell, level) > 0) << spell;
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        int rank = rank_at(rules, skill_spell(skill), level);
        stats.power[skill] = rank > 0 ? rules->power[skill][rank - 1] : 0;
    }
    return stats;
}

static int combo_cost(const DuelRules *rules, SkillSet skills) {
    int cost = 0;
    for (Skill skill = 0; skill < SKILL_COUNT; skill++)
        cost += (skills & skill_bit(skill)) ? rules->cost[skill] : 0;
    return cost;
}

static void prepare_pace(DuelRules *rules, Mode mode, int move_count) {
    Pace *pace = &rules->pace[mode];
    for (SkillSet skills = 0; skills < CAST_AA; skills++) {
        uint8_t started[sizeof(Bytes)] = {0};
        for (Spell spell = 0; spell <= SPELL_IGNITE; spell++)
            started[spell] =
                (uint8_t)((skills & skill_bit(spell_skill(spell))) ? pace->cooldown[spell] : 0);
        pace->cooldowns_started[skills] = bytes_load(started);
    }
    for (int move = 0; move < move_count; move++) {
        Needs needs = IN_MODE(mode, needs(rules, (Move)move));
        for (unsigned spells = 0; spells < 1 << SPELL_COUNT; spells++)
            pace->needing_spells[spells] |= (MoveSet)(spells >> needs.spell & 1) << move;
        for (int energy = 0; energy < needs.energy; energy++)
            pace->too_dear[energy] |= move_bit(move);
    }
}

void duel_rules_prepare(DuelRules *rules) {
    prepare_pace(rules, MODE_INTENT, INTENT_MOVES);
    prepare_pace(rules, MODE_TACTICS, TACTICS_MOVES);
    for (int level = 1; level <= MAX_LEVEL; level++)
        rules->level[level] = level_stats(rules, level);
    for (SkillSet skills = 0; skills < SKILL_SETS; skills++)
        rules->combo_cost[skills] = (int16_t)combo_cost(rules, skills);
    for (Move a = 0; a < INTENT_MOVES; a++) {
        rules->intent.form[a] = combo_form(&rules->intent, a);
        for (Move b = 0; b < INTENT_MOVES; b++)
            rules->intent.exchange[a][b] = exchange_of(&rules->intent, a, b);
    }
}

int duel_rules_unlock_level(const DuelRules *rules, Spell spell) {
    int level = 1;
    while (level < MAX_LEVEL && rank_at(rules, spell, level) == 0)
        level++;
    return level;
}
