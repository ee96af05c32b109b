#include "content/kit_data.h"

#include "content/duel_names.h"

enum { MAX_TURNS = 250, MAX_HP_PERCENT = 200 };

// An effect is `true`, a percent, or {"percent", "turns"}.
static const struct {
    int most_percent; // 0 if it has none
    bool lasts;
} SHAPES[EFFECT_COUNT] = {
    [EFFECT_SHIELD] = {.most_percent = 100, .lasts = true},
    [EFFECT_LIFESTEAL] = {.most_percent = 100, .lasts = true},
    [EFFECT_HEAL] = {.most_percent = 100},
    [EFFECT_TRAP] = {.most_percent = 100, .lasts = true},
    [EFFECT_SHADOW] = {.most_percent = 200, .lasts = true},
    [EFFECT_DAMAGE] = {.most_percent = 100},
    [EFFECT_MAGIC] = {.most_percent = 100},
    [EFFECT_EXECUTE] = {.most_percent = 200},
    [EFFECT_RUPTURE] = {.most_percent = 100},
    [EFFECT_BURN] = {.most_percent = 100, .lasts = true},
    [EFFECT_BLEED] = {.most_percent = 100, .lasts = true},
    [EFFECT_MARK] = {.most_percent = 200, .lasts = true},
};

static Node get(Node object, const char *key, Mode mode) {
    Node node = node_get(object, key);
    for (Mode each = 0; each < MODE_COUNT; each++)
        if (json_object_get(node.json, MODE_NAMES.all[each]))
            return node_get(node, MODE_NAMES.all[mode]);
    return node;
}

// One percent, or one for each rank. The last serves for any further ranks.
static void read_ranks(Node node, int most, int16_t shares[MAX_RANK]) {
    bool is_list = json_is_array(node.json);
    int count = is_list ? node_count(node, 1, MAX_RANK) : 1;
    for (int rank = 0; count > 0 && rank < MAX_RANK; rank++)
        shares[rank] =
            (int16_t)node_share(is_list ? node_item(node, MIN(rank, count - 1)) : node, most);
}

static void read_effect(Node node, Mode mode, EffectKind kind, Ability *ability) {
    Effect *effect = &ability->effect[kind];
    if (!node_is_set(node) || json_is_false(node.json))
        return;
    ability->effects |= 1U << kind;
    if (SHAPES[kind].lasts) {
        read_ranks(get(node, "percent", mode), SHAPES[kind].most_percent, effect->share);
        effect->turns = (uint8_t)node_int(get(node, "turns", mode), 1, MAX_TURNS);
    } else if (SHAPES[kind].most_percent > 0) {
        read_ranks(node, SHAPES[kind].most_percent, effect->share);
    } else {
        node_bool(node);
    }
}

// Why this effect could never happen in this slot, or NULL.
static const char *misplacement(const Kit *kit, Skill skill, EffectKind kind) {
    const Ability *ability = &kit->ability[skill];
    bool on_self = ability->delivery == DELIVERY_SELF;
    if (on_self && effect_phase(kind) != PHASE_CAST)
        return "needs an ability that hits the enemy";
    if ((kind == EFFECT_TRAP || kind == EFFECT_SHADOW) && (skill != SKILL_W1 || !on_self))
        return "needs a W1 that hits \"self\"";
    if (kind == EFFECT_SWAP &&
        (skill != SKILL_W2 || !ability_has(&kit->ability[SKILL_W1], EFFECT_SHADOW)))
        return "needs the W2 of a W1 with a shadow";
    if ((kind == EFFECT_EXECUTE || kind == EFFECT_RUPTURE) &&
        !ability_has(ability, EFFECT_DAMAGE) && !ability_has(ability, EFFECT_MAGIC))
        return "needs damage or magic to add to";
    return NULL;
}

static void read_effects(Node node, Mode mode, Kit *kit, Skill skill) {
    Ability *ability = &kit->ability[skill];
    for (EffectKind kind = 0; kind < EFFECT_COUNT; kind++) {
        Node effect = get(node, EFFECT_NAMES.all[kind], mode);
        read_effect(effect, mode, kind, ability);
        const char *fault = ability_has(ability, kind) ? misplacement(kit, skill, kind) : NULL;
        if (fault)
            node_fault(effect, "%s", fault);
    }
}

static void read_ability(Node node, Mode mode, Kit *kit, Skill skill) {
    Ability *ability = &kit->ability[skill];
    Node hits = get(node, "hits", mode);
    const Names deliveries = {DELIVERY_NAMES.all + 1, DELIVERY_COUNT - 1};
    ability->delivery = (Delivery)(1 + node_name(hits, &deliveries));
    if ((ability->delivery == DELIVERY_SKILLSHOT) != (skill == SKILL_Q1))
        node_fault(hits, "Q1 is a skillshot, and no other slot can be aimed");
    if (skill == SKILL_AA && ability->delivery == DELIVERY_SELF)
        node_fault(hits, "a basic attack must hit the enemy");
    if (skill_is_recast(skill) && kit->ability[skill_opener(skill)].delivery == DELIVERY_NONE)
        node_fault(node, "needs its opener, %s", SKILL_NAMES.all[skill_opener(skill)]);
    if (ability->delivery != DELIVERY_SELF)
        ability->range = node_int(get(node, "range", mode), 0, LANE_CELLS);
    if (skill != SKILL_AA && node_is_set(node_get(node, "cost")))
        ability->cost = node_int(get(node, "cost", mode), 0, MAX_COST);
    if (skill != SKILL_AA && !skill_is_recast(skill))
        ability->cooldown = node_int(get(node, "cooldown", mode), 0, MAX_TURNS);
    read_effects(node_get(node, "effects"), mode, kit, skill);
}

void kit_read(Node root, Mode mode, Kit *kit) {
    const Names ranked_spells = {SPELL_NAMES.all, RANKED_SPELLS};
    kit->hp_percent = node_int(get(root, "hp_percent", mode), 1, MAX_HP_PERCENT);
    Node order = get(root, "skill_order", mode);
    for (int i = 0, count = node_count(order, MAX_LEVEL, MAX_LEVEL); i < count; i++)
        kit->skill_order[i] = node_name(node_item(order, i), &ranked_spells);
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        if (skill == SKILL_IGNITE)
            continue;
        Node slot = node_get(root, SKILL_NAMES.all[skill]);
        if (skill == SKILL_AA || node_is_set(slot))
            read_ability(slot, mode, kit, skill);
    }
}
