#include "text/ability.h"

#include "content/duel_names.h"
#include "core/duel/damage.h"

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
    const char *key = format(voice, "champion.%s", kit->id);
    return json_object_get(voice->catalogue, key) ? voice_line(voice, key, 0) : kit->id;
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

// The HP that an effect comes to, against a plain enemy of the same level.
static int effect_amount(const DuelRules *rules, const Champion *self, Skill skill,
                         EffectKind kind) {
    Champion target = {.level = self->level, .hp = 1, .max_hp = 1};
    int share = kit_share(champion_kit(rules, self), self->level, skill, kind);
    switch (kind) {
    case EFFECT_SHIELD:
    case EFFECT_HEAL:
        return passive_boost(&self->passives, PASSIVE_HEALING,
                             share_of(standard_hp(rules, self->level), share));
    case EFFECT_DAMAGE:
    case EFFECT_MAGIC: return damage_preview(rules, self, &target, skill_bit(skill), PERCENT);
    default: return damage_of_magic(rules, self, &target, share);
    }
}

static const char *describe_effect(Voice *voice, const DuelRules *rules, const Champion *self,
                                   Skill skill, EffectKind kind) {
    const Kit *kit = champion_kit(rules, self);
    const char *key = format(voice, "effect.%s", EFFECT_NAMES.all[kind]);
    const char *in_mode = format(voice, "%s.%s", key, MODE_NAMES.all[self->mode]);
    return say(voice, json_object_get(voice->catalogue, in_mode) ? in_mode : key, "n",
               number(voice, effect_amount(rules, self, skill, kind)), "percent",
               number(voice, share_of(PERCENT, kit_share(kit, self->level, skill, kind))), "turns",
               number(voice, kit->ability[skill].effect[kind].turns), "stacks",
               number(voice, rules->bleed_stacks));
}

// Intent mode has no cells and no aim, so there the table alone decides what lands.
static const char *describe_reach(Voice *voice, const Champion *self, const Ability *ability) {
    if (self->mode == MODE_INTENT || ability->delivery == DELIVERY_SELF)
        return NULL;
    return say(voice,
               format(voice, "delivery.%s%s", DELIVERY_NAMES.all[ability->delivery],
                      ability->range >= LAST_CELL ? ".anywhere" : ""),
               "n", number(voice, ability->range));
}

const char *describe_ability(Voice *voice, const DuelRules *rules, const Champion *champion,
                             Skill skill) {
    const Kit *kit = champion_kit(rules, champion);
    const Ability *ability = &kit->ability[skill];
    Champion self = *champion;
    if (skill != SKILL_AA)
        self.level = (uint8_t)max_int(self.level, kit_unlock_level(kit, skill_spell(skill)));
    // Both kinds of damage are one blow, told once.
    unsigned effects = ability->effects;
    if (ability_has(ability, EFFECT_DAMAGE))
        effects &= ~(1U << EFFECT_MAGIC);
    const char *text = describe_reach(voice, &self, ability);
    for (unsigned kinds = effects & ~kit->phase_effects[PHASE_CAST]; kinds;)
        text = join(voice, text, " ",
                    describe_effect(voice, rules, &self, skill, (EffectKind)bits_pop(&kinds)));
    for (unsigned kinds = effects & kit->phase_effects[PHASE_CAST]; kinds;)
        text = join(voice, text, " ",
                    describe_effect(voice, rules, &self, skill, (EffectKind)bits_pop(&kinds)));
    return text;
}
