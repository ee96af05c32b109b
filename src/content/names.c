#include "content/names.h"

#include <glib.h>

const Names BOT_NAMES =
    NAMES("aggressive", "calculated", "reactive", "easy", "normal", "random", "hard");
const Names SITUATION_NAMES =
    NAMES("kill_range", "in_danger", "hp_advantage", "hp_disadvantage", "hp_even", "last_hit_due",
          "cs_behind", "energy_low", "skills_on_cd", "level_advantage", "skills_ready",
          "player_aggressive", "player_farming", "player_passive", "default");
const Names GRADE_NAMES = NAMES("good", "inaccuracy", "mistake", "blunder");
#ifndef HAS_adventure_names
const Names PASSIVE_NAMES =
    NAMES("hp", "mp", "physical_damage", "magic_damage", "defence", "evasion", "critical",
          "experience", "first_strike", "multi_attack", "post_combat_heal", "healing");
const Names STAT_NAMES = NAMES("STR", "CON", "DEX", "INT", "WIS", "CHA");
const Names ORIGIN_NAMES = NAMES("race", "class");
const Names BUILD_NAMES = NAMES("plain", "brute", "tank", "swift", "caster", "slippery");
const Names SHAPE_NAMES = NAMES("bug", "blob", "ghost", "snake", "golem", "beast", "eye", "dragon");
const Names TALENT_NAMES = NAMES("physical", "magic", "heal");
const Names DOING_NAMES = NAMES("travel", "fight", "market", "dead");
const Names QUEST_NAMES = NAMES("hunt", "collect", "patrol", "trade", "deliver");
const Names SLOT_NAMES = NAMES("weapon", "shield", "helm", "armour", "sleeves", "bracers", "gloves",
                               "belt", "leggings", "boots", "charm");
const Names NEWS_NAMES = NAMES("fight", "attack", "struck", "victory", "victory_heal", "victory_mp",
                               "exp", "potion", "mp_potion", "heal_skill", "level", "learned",
                               "loot", "sold", "bought", "quest", "act", "death");
#endif

int names_find(const Names *names, const char *name) {
    for (int i = 0; name && i < names->count; i++)
        if (g_ascii_strcasecmp(names->all[i], name) == 0)
            return i;
    return -1;
}

char *names_list(const Names *names) {
    GString *list = g_string_new(NULL);
    for (int i = 0; i < names->count; i++)
        g_string_append_printf(list, "%s%s", i > 0 ? ", " : "", names->all[i]);
    return g_string_free(list, FALSE);
}

int id_find(const void *array, size_t stride, int count, const char *id) {
    for (int i = 0; id && i < count; i++)
        if (g_ascii_strcasecmp((const char *)array + (size_t)i * stride, id) == 0)
            return i;
    return -1;
}
