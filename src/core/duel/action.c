#include "core/duel/action.h"

#include <stddef.h>

SkillSet action_skills(const Action *action) {
    SkillSet skills = 0;
    for (int i = 0; i < action->length; i++) {
        SkillSet bit = skill_bit((Skill)action->combo[i]);
        skills |= (skills & bit & CAST_AA) ? CAST_SECOND_AA : bit;
    }
    return skills;
}

Action action_with_skills(Move move, SkillSet skills) {
    static const struct {
        SkillSet bit;
        Skill skill;
    } ORDER[] = {
        {CAST_W1, SKILL_W1}, {CAST_W2, SKILL_W2},         {CAST_Q1, SKILL_Q1}, {CAST_AA, SKILL_AA},
        {CAST_E1, SKILL_E1}, {CAST_SECOND_AA, SKILL_AA},  {CAST_E2, SKILL_E2}, {CAST_R, SKILL_R},
        {CAST_Q2, SKILL_Q2}, {CAST_IGNITE, SKILL_IGNITE},
    };
    Action action = {.move = move, .has_combo = true};
    for (size_t i = 0; i < sizeof ORDER / sizeof *ORDER; i++)
        if (skills & ORDER[i].bit)
            action.combo[action.length++] = (uint8_t)ORDER[i].skill;
    return action;
}
