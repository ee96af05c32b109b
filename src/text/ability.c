#include "text/ability.h"

#include "content/duel_names.h"

const char *kit_key(Voice *voice, const Kit *kit, const char *key, const char *otherwise) {
    const char *own = format(voice, "champion.%s.%s", kit->id, key);
    if (json_object_get(voice->catalogue, own))
        return own;
    return g_str_equal(kit->id, "monk") && json_object_get(voice->catalogue, key) ? key : otherwise;
}

const char *kit_word(Voice *voice, const Kit *kit, const char *key, const char *otherwise) {
    key = kit_key(voice, kit, key, otherwise);
    return key ? entry_line(json_object_get(voice->catalogue, key), 0) : NULL;
}

const char *describe_champion(Voice *voice, const Kit *kit) {
    return word_for(voice, "champion", kit->id);
}

const char *describe_champion_about(Voice *voice, const Kit *kit) {
    return kit_word(voice, kit, "about", NULL);
}

const char *describe_skill(Voice *voice, const Kit *kit, Skill skill) {
    const char *name = format(voice, "skill.%s", SKILL_NAMES.all[skill]);
    const char *plain = skill >= SKILL_IGNITE ? name : format(voice, "%s.short", name);
    return kit_word(voice, kit, name, plain);
}

const char *describe_slot(Voice *voice, const Kit *kit, Skill skill) {
    const char *slot = word(voice, "skill.%s.short", SKILL_NAMES.all[skill]);
    const char *name = describe_skill(voice, kit, skill);
    return join(voice, skill == SKILL_AA || g_str_equal(name, slot) ? NULL : slot, " ", name);
}
