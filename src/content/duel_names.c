#include "content/duel_names.h"

#include "core/duel/refusal.h"
#include "core/duel/rules.h"

const Names MODE_NAMES =
    ENUM_NAMES(MODE_COUNT, [MODE_INTENT] = "intent", [MODE_TACTICS] = "tactics");

const Names SIDE_NAMES = ENUM_NAMES(SIDE_COUNT, [SIDE_A] = "a", [SIDE_B] = "b");

const Names MAIN_NAMES =
    ENUM_NAMES(MAIN_COUNT, [MAIN_ALL_IN] = "all_in", [MAIN_TRADE] = "trade", [MAIN_POKE] = "poke",
               [MAIN_DODGE] = "dodge", [MAIN_FARM] = "farm", [MAIN_DEFEND] = "defend");

const Names SUB_NAMES = ENUM_NAMES(SUB_COUNT, [SUB_NONE] = "none", [SUB_POKE_READY] = "poke_ready",
                                   [SUB_DODGE_READY] = "dodge_ready", [SUB_FARM_SIDE] = "farm_side",
                                   [SUB_BAIT] = "bait", [SUB_ZONE] = "zone");

const Names SKILL_NAMES =
    ENUM_NAMES(SKILL_COUNT, [SKILL_Q1] = "Q1", [SKILL_Q2] = "Q2", [SKILL_W1] = "W1",
               [SKILL_W2] = "W2", [SKILL_E1] = "E1", [SKILL_E2] = "E2", [SKILL_R] = "R",
               [SKILL_IGNITE] = "IGNITE", [SKILL_AA] = "AA");

const Names SPELL_NAMES =
    ENUM_NAMES(SPELL_COUNT, [SPELL_Q] = "Q", [SPELL_W] = "W", [SPELL_E] = "E", [SPELL_R] = "R",
               [SPELL_IGNITE] = "IGNITE", [SPELL_FLASH] = "FLASH");

const Names STANCE_NAMES =
    ENUM_NAMES(STANCE_COUNT, [STANCE_MID] = "mid", [STANCE_MELEE] = "melee", [STANCE_FAR] = "far",
               [STANCE_BEHIND_MINIONS] = "behind_minions");

const Names ENDING_NAMES =
    ENUM_NAMES(END_COUNT, [END_NONE] = "none", [END_KILL] = "kill", [END_TOWER] = "tower",
               [END_CS] = "cs", [END_TIME] = "time", [END_FORFEIT] = "forfeit");

const Names METER_NAMES =
    ENUM_NAMES(METER_COUNT, [METER_EVASION] = "evasion", [METER_CRITICAL] = "critical",
               [METER_MULTI_ATTACK] = "multi_attack");

const Names OUTCOME_NAMES = ENUM_NAMES(
    OUTCOME_COUNT, [OUTCOME_MISS] = "MISS", [OUTCOME_TRADE] = "TRADE", [OUTCOME_P_HIT] = "P_HIT",
    [OUTCOME_E_HIT] = "E_HIT", [OUTCOME_P_ADV] = "P_ADV", [OUTCOME_E_ADV] = "E_ADV",
    [OUTCOME_P_PUNISH] = "PUNISH", [OUTCOME_E_PUNISH] = "PUNISH", [OUTCOME_SHIELD] = "SHIELD",
    [OUTCOME_FARM_BOTH] = "FARM_BOTH", [OUTCOME_BAIT_SUCCESS] = "BAIT_SUCCESS");

// The outcomes that a cell of the main table can have.
const Names TABLE_NAMES = ENUM_NAMES(
    OUTCOME_BAIT_SUCCESS, [OUTCOME_MISS] = "MISS", [OUTCOME_TRADE] = "TRADE",
    [OUTCOME_P_HIT] = "P_HIT", [OUTCOME_E_HIT] = "E_HIT", [OUTCOME_P_ADV] = "P_ADV",
    [OUTCOME_E_ADV] = "E_ADV", [OUTCOME_P_PUNISH] = "PUNISH(P)", [OUTCOME_E_PUNISH] = "PUNISH(E)",
    [OUTCOME_SHIELD] = "SHIELD", [OUTCOME_FARM_BOTH] = "FARM_BOTH");

const Names EVENT_NAMES = ENUM_NAMES(
    EVENT_COUNT, [EVENT_SHIELDED] = "shielded", [EVENT_ABSORBED] = "absorbed",
    [EVENT_HURT] = "hurt", [EVENT_HEALED] = "healed", [EVENT_BURNED] = "burned",
    [EVENT_SHOT] = "shot", [EVENT_SLOWED] = "slowed", [EVENT_STUCK] = "stuck",
    [EVENT_KICKED] = "kicked", [EVENT_DRAINED] = "drained", [EVENT_CS] = "cs",
    [EVENT_LEVEL_UP] = "level_up", [EVENT_PASSIVE] = "passive", [EVENT_AMBUSH] = "ambush",
    [EVENT_CUT_OFF] = "cut_off", [EVENT_RECALLED] = "recalled",
    [EVENT_RECALL_CANCELLED] = "recall_cancelled", [EVENT_RETURNED] = "returned",
    [EVENT_PULLED] = "pulled", [EVENT_HELD_OFF] = "held_off", [EVENT_HOPPED] = "hopped",
    [EVENT_SWAPPED] = "swapped", [EVENT_BLEEDING] = "bleeding", [EVENT_BLED] = "bled",
    [EVENT_MARKED] = "marked", [EVENT_MARK_PAID] = "mark_paid", [EVENT_TRAPPED] = "trapped",
    [EVENT_ECHOED] = "echoed", [EVENT_TECHNIQUE] = "technique", [EVENT_ENERGISED] = "energised",
    [EVENT_SAPPED] = "sapped", [EVENT_REFRESHED] = "refreshed", [EVENT_JAMMED] = "jammed",
    [EVENT_CLEANSED] = "cleansed", [EVENT_WAVE] = "wave", [EVENT_TOWER_HURT] = "tower_hurt",
    [EVENT_DIED] = "died");

const Names REFUSAL_NAMES = ENUM_NAMES(
    REFUSAL_COUNT, [REFUSAL_NONE] = "none", [REFUSAL_OVER] = "over",
    [REFUSAL_NOT_LEARNED] = "not_learned", [REFUSAL_COOLDOWN] = "cooldown",
    [REFUSAL_ENERGY] = "energy", [REFUSAL_NO_OPENER] = "no_opener",
    [REFUSAL_SECOND_SPELL] = "second_spell", [REFUSAL_FAR_STANCE] = "far_stance",
    [REFUSAL_SLOWED] = "slowed", [REFUSAL_COMBO_LENGTH] = "combo_length",
    [REFUSAL_REPEATED_SKILL] = "repeated_skill", [REFUSAL_POKE_REACH] = "poke_reach",
    [REFUSAL_AWAY] = "away", [REFUSAL_NOT_AWAY] = "not_away", [REFUSAL_NO_TARGET] = "no_target",
    [REFUSAL_RANGE] = "range", [REFUSAL_NO_LAST_HIT] = "no_last_hit",
    [REFUSAL_NO_MINIONS] = "no_minions", [REFUSAL_FAR_FROM_WAVE] = "far_from_wave",
    [REFUSAL_IN_BUSH] = "in_bush", [REFUSAL_NOT_IN_BUSH] = "not_in_bush",
    [REFUSAL_FAR_FROM_BUSH] = "far_from_bush", [REFUSAL_BUSH_LOCKED] = "bush_locked",
    [REFUSAL_LANE_END] = "lane_end", [REFUSAL_FAR_FROM_TOWER] = "far_from_tower",
    [REFUSAL_NO_RECALLS] = "no_recalls", [REFUSAL_NO_POTIONS] = "no_potions",
    [REFUSAL_GOLD] = "gold", [REFUSAL_OWNED] = "owned", [REFUSAL_NO_SKILL] = "no_skill",
    [REFUSAL_HELD_OFF] = "held_off", [REFUSAL_HOOKED] = "hooked",
    [REFUSAL_NEEDS_SPOT] = "needs_spot", [REFUSAL_TAKES_NO_SPOT] = "takes_no_spot");

const Names ACT_NAMES = ENUM_NAMES(
    ACT_COUNT, [ACT_Q1] = "Q1", [ACT_Q2] = "Q2", [ACT_W1] = "W1", [ACT_W2] = "W2", [ACT_E1] = "E1",
    [ACT_E2] = "E2", [ACT_R] = "R", [ACT_IGNITE] = "IGNITE", [ACT_AA_CHAMP] = "AA_CHAMP",
    [ACT_CS] = "CS", [ACT_CS_PUSH] = "CS_PUSH", [ACT_MV_FWD] = "MV_FWD", [ACT_MV_BACK] = "MV_BACK",
    [ACT_MV_BUSH] = "MV_BUSH", [ACT_MV_OUT_BUSH] = "MV_OUT_BUSH", [ACT_MV_DODGE] = "MV_DODGE",
    [ACT_RECALL] = "RECALL", [ACT_FLASH] = "FLASH", [ACT_POTION] = "POTION", [ACT_WAIT] = "WAIT",
    [ACT_AA_TOWER] = "AA_TOWER", [ACT_BUY] = "BUY");

const Names SPOT_NAMES = ENUM_NAMES(
    SPOT_COUNT, [SPOT_STAY] = "stay", [SPOT_LEFT] = "left", [SPOT_RIGHT] = "right",
    [SPOT_BACK] = "back", [SPOT_FRONT] = "front", [SPOT_BUSH] = "bush", [SPOT_GONE] = "gone");

const Names AIM_NAMES =
    ENUM_NAMES(AIM_COUNT, [SPOT_STAY] = "stay", [SPOT_LEFT] = "left", [SPOT_RIGHT] = "right",
               [SPOT_BACK] = "back", [SPOT_FRONT] = "front");

const Names DELIVERY_NAMES = ENUM_NAMES(
    DELIVERY_COUNT, [DELIVERY_NONE] = "none", [DELIVERY_SKILLSHOT] = "skillshot",
    [DELIVERY_TARGETED] = "targeted", [DELIVERY_AREA] = "area", [DELIVERY_SELF] = "self");

const Names EFFECT_NAMES = ENUM_NAMES(
    EFFECT_COUNT, [EFFECT_SHIELD] = "shield", [EFFECT_LIFESTEAL] = "lifesteal",
    [EFFECT_HEAL] = "heal", [EFFECT_TRAP] = "trap", [EFFECT_SHADOW] = "shadow",
    [EFFECT_HOP] = "hop", [EFFECT_SWAP] = "swap", [EFFECT_DAMAGE] = "damage",
    [EFFECT_MAGIC] = "magic", [EFFECT_EXECUTE] = "execute", [EFFECT_RUPTURE] = "rupture",
    [EFFECT_SLOW] = "slow", [EFFECT_BURN] = "burn", [EFFECT_BLEED] = "bleed",
    [EFFECT_MARK] = "mark", [EFFECT_DASH] = "dash", [EFFECT_PUSH] = "push", [EFFECT_PULL] = "pull",
    [EFFECT_CLEANSE] = "cleanse", [EFFECT_ENERGY] = "energy", [EFFECT_REFRESH] = "refresh",
    [EFFECT_CS] = "cs", [EFFECT_SAP] = "sap", [EFFECT_JAM] = "jam");

Node node_in_mode(Node object, const char *key, Mode mode) {
    Node node = node_get(object, key);
    for (Mode each = 0; each < MODE_COUNT; each++)
        if (json_object_get(node.json, MODE_NAMES.all[each]))
            return node_get(node, MODE_NAMES.all[mode]);
    return node;
}
