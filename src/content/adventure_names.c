#include "content/adventure_names.h"

#include "core/adventure/journey.h"

const Names PASSIVE_NAMES = ENUM_NAMES(
    PASSIVE_COUNT, [PASSIVE_HP] = "hp", [PASSIVE_MP] = "mp",
    [PASSIVE_PHYSICAL_DAMAGE] = "physical_damage", [PASSIVE_MAGIC_DAMAGE] = "magic_damage",
    [PASSIVE_DEFENCE] = "defence", [PASSIVE_EVASION] = "evasion", [PASSIVE_CRITICAL] = "critical",
    [PASSIVE_EXPERIENCE] = "experience", [PASSIVE_FIRST_STRIKE] = "first_strike",
    [PASSIVE_MULTI_ATTACK] = "multi_attack", [PASSIVE_POST_COMBAT_HEAL] = "post_combat_heal",
    [PASSIVE_HEALING] = "healing");
const Names PERK_NAMES =
    ENUM_NAMES(PERK_COUNT, [PERK_PHYSICAL] = "physical", [PERK_MAGIC] = "magic", [PERK_HP] = "hp",
               [PERK_DEFENCE] = "defence", [PERK_HASTE] = "haste", [PERK_STRIDE] = "stride",
               [PERK_THORNS] = "thorns", [PERK_LEECH] = "leech", [PERK_FINISHER] = "finisher",
               [PERK_FURY] = "fury", [PERK_GREED] = "greed", [PERK_STUDY] = "study",
               [PERK_LUCK] = "luck", [PERK_BREW] = "brew");
const Names STAT_NAMES =
    ENUM_NAMES(STAT_COUNT, [STAT_STR] = "STR", [STAT_CON] = "CON", [STAT_DEX] = "DEX",
               [STAT_INT] = "INT", [STAT_WIS] = "WIS", [STAT_CHA] = "CHA");
const Names ORIGIN_NAMES =
    ENUM_NAMES(ORIGIN_KINDS, [ORIGIN_RACE] = "race", [ORIGIN_CLASS] = "class");
const Names BUILD_NAMES =
    ENUM_NAMES(BUILD_COUNT, [BUILD_PLAIN] = "plain", [BUILD_BRUTE] = "brute", [BUILD_TANK] = "tank",
               [BUILD_SWIFT] = "swift", [BUILD_CASTER] = "caster", [BUILD_SLIPPERY] = "slippery");
const Names TALENT_NAMES = ENUM_NAMES(
    TALENT_KINDS, [TALENT_PHYSICAL] = "physical", [TALENT_MAGIC] = "magic", [TALENT_HEAL] = "heal");
const Names DOING_NAMES =
    ENUM_NAMES(DOING_COUNT, [DOING_TRAVEL] = "travel", [DOING_FIGHT] = "fight",
               [DOING_MARKET] = "market", [DOING_DEAD] = "dead");
const Names QUEST_NAMES =
    ENUM_NAMES(QUEST_KINDS, [QUEST_HUNT] = "hunt", [QUEST_COLLECT] = "collect",
               [QUEST_PATROL] = "patrol", [QUEST_TRADE] = "trade", [QUEST_DELIVER] = "deliver");
const Names ORDER_NAMES = ENUM_NAMES(ORDER_KINDS, [ORDER_REGION] = "region",
                                     [ORDER_BOLDNESS] = "boldness", [ORDER_SPENDING] = "spending");
const Names BOLDNESS_NAMES = ENUM_NAMES(
    BOLDNESS_COUNT, [BOLD_CAREFUL] = "careful", [BOLD_STEADY] = "steady", [BOLD_BOLD] = "bold");
const Names SPENDING_NAMES = ENUM_NAMES(SPENDING_COUNT, [SPEND_GEAR] = "gear",
                                        [SPEND_TRAINING] = "training", [SPEND_CURIOS] = "curios");
const Names LOOK_NAMES =
    ENUM_NAMES(LOOK_COUNT, [LOOK_HAT] = "hat", [LOOK_GLASSES] = "glasses", [LOOK_CAPE] = "cape",
               [LOOK_PET] = "pet", [LOOK_HALO] = "halo", [LOOK_BADGE] = "badge");
const Names LEANING_NAMES =
    ENUM_NAMES(LEANING_COUNT, [LEANING_NONE] = "none", [LEANING_PROPER] = "proper",
               [LEANING_QUICK] = "quick", [LEANING_KIND] = "kind", [LEANING_SLY] = "sly");
const Names TALE_NAMES = ENUM_NAMES(
    TALE_STAGES, [TALE_QUIET] = "quiet", [TALE_OPEN] = "open", [TALE_ANSWERED] = "answered");
const Names NEWS_NAMES = ENUM_NAMES(
    NEWS_COUNT, [NEWS_FIGHT] = "fight", [NEWS_ATTACK] = "attack", [NEWS_STRUCK] = "struck",
    [NEWS_VICTORY] = "victory", [NEWS_VICTORY_HEAL] = "victory_heal",
    [NEWS_VICTORY_MP] = "victory_mp", [NEWS_EXPERIENCE] = "exp", [NEWS_POTION] = "potion",
    [NEWS_MP_POTION] = "mp_potion", [NEWS_HEAL_SKILL] = "heal_skill", [NEWS_LEVEL] = "level",
    [NEWS_LEARNED] = "learned", [NEWS_LOOT] = "loot", [NEWS_SOLD] = "sold",
    [NEWS_BOUGHT] = "bought", [NEWS_QUEST] = "quest", [NEWS_ACT] = "act", [NEWS_DEATH] = "death",
    [NEWS_RELIC] = "relic", [NEWS_LESSON] = "lesson", [NEWS_FORK] = "fork",
    [NEWS_ANSWER] = "answer", [NEWS_OUTCOME] = "outcome");

// These two are only lists: no rule tells one shape from another, or any slot but the first.
const Names SHAPE_NAMES =
    ENUM_NAMES(SHAPES, "bug", "blob", "ghost", "snake", "golem", "beast", "eye", "dragon");
const Names SLOT_NAMES =
    ENUM_NAMES(GEAR_SLOTS, [WEAPON_SLOT] = "weapon", "shield", "helm", "armour", "sleeves",
               "bracers", "gloves", "belt", "leggings", "boots", "charm");
