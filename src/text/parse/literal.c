#include "text/parse/literal.h"

void said_add(Said *said, int value) {
    for (int i = 0; i < said->count; i++)
        if (said->values[i] == value)
            return;
    said->values[said->count++] = value;
}

Said said_between(const GArray *orders, int first, int end) {
    Said said = {0};
    for (unsigned i = 0; i < orders->len; i++) {
        int tag = g_array_index(orders, Token, i).tag;
        if (tag >= first && tag < end)
            said_add(&said, tag - first);
    }
    return said;
}

Skill skill_said(Tag tag, SkillSet open_recasts) {
    if (!tag_is_skill(tag))
        return SKILL_COUNT;
    if (tag < TAG_KEY)
        return (Skill)(tag - TAG_SKILL);
    Skill first = spell_skill((Spell)(tag - TAG_KEY));
    return (open_recasts & skill_bit(first + 1)) ? first + 1 : first;
}
