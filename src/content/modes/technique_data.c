#include "content/modes/technique_data.h"

#include "content/duel_names.h"
#include "content/effect_data.h"
#include "core/duel/intent/rules.h"

const Names OCCASION_NAMES = ENUM_NAMES(
    OCCASION_COUNT, [OCCASION_ALWAYS] = "always", [OCCASION_LOW] = "low",
    [OCCASION_FOE_LOW] = "foe_low", [OCCASION_BEHIND] = "behind", [OCCASION_LANDS] = "lands",
    [OCCASION_STRUCK] = "struck", [OCCASION_UNHURT] = "unhurt", [OCCASION_REPEATS] = "repeats",
    [OCCASION_MATCHES] = "matches");

const Names SENSE_NAMES =
    ENUM_NAMES(SENSE_COUNT, [SENSE_MAIN] = "main", [SENSE_SUB] = "sub", [SENSE_WHETHER] = "whether",
               [SENSE_ABSENT] = "absent", [SENSE_ODDS] = "odds", [SENSE_STYLE] = "style");

// These mean something only as part of a skill.
static const unsigned SKILLS_ONLY = 1U << EFFECT_TRAP | 1U << EFFECT_SHADOW | 1U << EFFECT_SWAP |
                                    1U << EFFECT_MAGIC | 1U << EFFECT_EXECUTE |
                                    1U << EFFECT_RUPTURE;

// A list of mains and subs.
static Intents read_intents(Node list) {
    Intents intents = {0};
    int count = node_is_set(list) ? node_count(list, 1, MAIN_COUNT + SUB_COUNT) : 0;
    for (int i = 0; i < count; i++) {
        int sub = names_find(&SUB_NAMES, node_string(node_item(list, i)));
        if (sub >= 0)
            intents.subs |= 1U << sub;
        else
            intents.mains |= 1U << node_name(node_item(list, i), &MAIN_NAMES);
    }
    return intents;
}

static Trigger read_trigger(Node node, const char *own, const char *enemy, int occasions) {
    Node when = node_get(node, "when");
    return (Trigger){.own = read_intents(node_get(node, own)),
                     .enemy = enemy ? read_intents(node_get(node, enemy)) : (Intents){0},
                     .occasion =
                         node_is_set(when)
                             ? (Occasion)node_name(when, &(Names){OCCASION_NAMES.all, occasions})
                             : OCCASION_ALWAYS,
                     .every = node_int_or(node, "every", 2, MAX_EFFECT_TURNS, 0),
                     .until = node_int_or(node, "until", 1, MAX_EFFECT_TURNS, 0)};
}

static void read_effects(Node effects, Technique *technique) {
    for (EffectKind kind = 0; node_is_set(effects) && kind < EFFECT_COUNT; kind++) {
        Node node = node_get(effects, EFFECT_NAMES.all[kind]);
        TechniqueEffect effect = {.kind = kind};
        if (!effect_read(node, MODE_INTENT, kind, &effect.size))
            continue;
        if (technique->kind == TECHNIQUE_RIDER && (SKILLS_ONLY >> kind & 1))
            node_fault(node, "needs a technique with a \"skill\"");
        else if (effect.size.share[0] != effect.size.share[MAX_RANK - 1])
            node_fault(node, "has one amount in a technique, not one for each rank");
        else if (technique->effect_count == MAX_TECHNIQUE_EFFECTS)
            node_fault(node, "is one too many: a technique can have %d effects",
                       MAX_TECHNIQUE_EFFECTS);
        else
            technique->effects[technique->effect_count++] = effect;
    }
}

static void read_skill_change(Node node, Technique *technique) {
    Skill skill = (Skill)node_name(node_get(node, "skill"), &SKILL_NAMES);
    if (skill == SKILL_IGNITE)
        node_fault(node_get(node, "skill"), "is the same for every champion");
    technique->skill = skill;
    technique->range = node_int_or(node, "range", 1, LANE_CELLS, 0);
    if (skill != SKILL_AA)
        technique->cost = node_int_or(node, "cost", -MAX_COST, MAX_COST, 0);
    if (skill != SKILL_AA && !skill_is_recast(skill))
        technique->cooldown = node_int_or(node, "cooldown", -MAX_EFFECT_TURNS, MAX_EFFECT_TURNS, 0);
}

Technique technique_read(Node node) {
    Technique technique = {.kind = node_is_set(node_get(node, "sense"))   ? TECHNIQUE_SENSE
                                   : node_is_set(node_get(node, "skill")) ? TECHNIQUE_SKILL
                                                                          : TECHNIQUE_RIDER};
    node_id(node_get(node, "id"), technique.id);
    if (technique.kind == TECHNIQUE_SENSE) {
        technique.sense = (Sense)node_name(node_get(node, "sense"), &SENSE_NAMES);
        technique.trigger = read_trigger(
            node, "after", technique.sense == SENSE_WHETHER ? "of" : NULL, OCCASION_LANDS);
        return technique;
    }
    if (technique.kind == TECHNIQUE_SKILL)
        read_skill_change(node, &technique);
    else
        technique.trigger = read_trigger(node, "on", "against", OCCASION_COUNT);
    read_effects(node_get(node, "effects"), &technique);
    return technique;
}
