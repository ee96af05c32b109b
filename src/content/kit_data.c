#include "content/kit_data.h"

#include "content/duel_names.h"
#include "content/effect_data.h"
#include "content/modes/mode_data.h"

static void read_effects(Node node, Mode mode, Kit *kit, Skill skill) {
    static const char *const NEEDS[NEEDS_COUNT] = {
        [NEEDS_TARGET] = "an ability that hits the enemy",
        [NEEDS_OWN_W1] = "a W1 that hits \"self\" and places nothing else",
        [NEEDS_SHADOW] = "the W2 of a W1 with a shadow",
        [NEEDS_BLOW] = "damage or magic to add to"};
    Ability *ability = &kit->ability[skill];
    for (EffectKind kind = 0; kind < EFFECT_COUNT; kind++) {
        Node effect = node_in_mode(node, EFFECT_NAMES.all[kind], mode);
        if (!effect_read(effect, mode, kind, &ability->effect[kind]))
            continue;
        ability->effects |= 1U << kind;
        if (kit_need(kit, skill, kind) != NEEDS_NOTHING)
            node_fault(effect, "needs %s", NEEDS[kit_need(kit, skill, kind)]);
    }
}

static void read_ability(Node node, Mode mode, Kit *kit, Skill skill) {
    Ability *ability = &kit->ability[skill];
    Node hits = node_in_mode(node, "hits", mode);
    const Names deliveries = {DELIVERY_NAMES.all + 1, DELIVERY_COUNT - 1};
    ability->delivery = (Delivery)(1 + node_name(hits, &deliveries));
    if ((ability->delivery == DELIVERY_SKILLSHOT) != (skill == SKILL_Q1))
        node_fault(hits, "Q1 is a skillshot, and no other slot can be aimed");
    if (skill == SKILL_AA && ability->delivery == DELIVERY_SELF)
        node_fault(hits, "a basic attack must hit the enemy");
    if (skill_is_recast(skill) && kit->ability[skill_opener(skill)].delivery == DELIVERY_NONE)
        node_fault(node, "needs its opener, %s", SKILL_NAMES.all[skill_opener(skill)]);
    if (ability->delivery != DELIVERY_SELF)
        ability->range = node_int(node_in_mode(node, "range", mode), 0, LANE_CELLS);
    if (skill != SKILL_AA && node_is_set(node_get(node, "cost")))
        ability->cost = node_int(node_in_mode(node, "cost", mode), 0, MAX_COST);
    if (skill != SKILL_AA && !skill_is_recast(skill))
        ability->cooldown = node_int(node_in_mode(node, "cooldown", mode), 0, MAX_EFFECT_TURNS);
    read_effects(node_get(node, "effects"), mode, kit, skill);
}

void kit_read(Node root, Mode mode, Kit *kit) {
    const Names ranked_spells = {SPELL_NAMES.all, RANKED_SPELLS};
    kit->hp_percent = node_int(node_in_mode(root, "hp_percent", mode), 1, MAX_HP_PERCENT);
    Node order = node_in_mode(root, "skill_order", mode);
    for (int i = 0, count = node_count(order, MAX_LEVEL, MAX_LEVEL); i < count; i++)
        kit->skill_order[i] = node_name(node_item(order, i), &ranked_spells);
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        if (skill == SKILL_IGNITE)
            continue;
        Node slot = node_get(root, SKILL_NAMES.all[skill]);
        if (skill == SKILL_AA || node_is_set(slot))
            read_ability(slot, mode, kit, skill);
    }
    if (mode_data(mode)->complete_kit)
        mode_data(mode)->complete_kit(root, kit);
}
