#include "content/names.h"

#include "core/duel/tactics/rules.h"

#include <glib.h>

const Names MODE_NAMES = NAMES("intent", "tactics");
const Names SIDE_NAMES = NAMES("a", "b");
const Names MAIN_NAMES = NAMES("all_in", "trade", "poke", "dodge", "farm", "defend");
const Names SUB_NAMES = NAMES("none", "poke_ready", "dodge_ready", "farm_side", "bait", "zone");
const Names SKILL_NAMES = NAMES("Q1", "Q2", "W1", "W2", "E1", "E2", "R", "IGNITE", "AA");
const Names SPELL_NAMES = NAMES("Q", "W", "E", "R", "IGNITE", "FLASH");
const Names STANCE_NAMES = NAMES("mid", "melee", "far", "behind_minions");
const Names ENDING_NAMES = NAMES("none", "kill", "tower", "cs", "time", "forfeit");
const Names METER_NAMES = NAMES("evasion", "critical", "multi_attack");
const Names TABLE_NAMES = NAMES("MISS", "TRADE", "P_HIT", "E_HIT", "P_ADV", "E_ADV", "PUNISH(P)",
                                "PUNISH(E)", "SHIELD", "FARM_BOTH");
const Names OUTCOME_NAMES = NAMES("MISS", "TRADE", "P_HIT", "E_HIT", "P_ADV", "E_ADV", "PUNISH",
                                  "PUNISH", "SHIELD", "FARM_BOTH", "BAIT_SUCCESS");
const Names EVENT_NAMES =
    NAMES("shielded", "absorbed", "hurt", "healed", "burned", "shot", "slowed", "stuck", "kicked",
          "drained", "cs", "level_up", "passive", "ambush", "cut_off", "recalled",
          "recall_cancelled", "returned", "wave", "tower_hurt", "died");
const Names REFUSAL_NAMES =
    NAMES("none", "over", "not_learned", "cooldown", "energy", "no_opener", "second_spell",
          "far_stance", "slowed", "combo_length", "repeated_skill", "poke_reach", "away",
          "not_away", "no_target", "range", "no_last_hit", "no_minions", "far_from_wave", "in_bush",
          "not_in_bush", "far_from_bush", "bush_locked", "lane_end", "far_from_tower", "no_recalls",
          "no_potions", "gold", "owned");
const Names ACT_NAMES = NAMES("Q1", "Q2", "W1", "W2", "E1", "E2", "R", "IGNITE", "AA_CHAMP", "CS",
                              "CS_PUSH", "MV_FWD", "MV_BACK", "MV_BUSH", "MV_OUT_BUSH", "MV_DODGE",
                              "RECALL", "FLASH", "POTION", "WAIT", "AA_TOWER", "BUY");
static const char *const SPOTS[] = {"stay", "left", "right", "back", "front", "bush", "gone"};
const Names SPOT_NAMES = {SPOTS, SPOT_COUNT};
const Names AIM_NAMES = {SPOTS, AIM_COUNT};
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
