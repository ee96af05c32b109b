#include "text/effects.h"

#include "content/duel_names.h"
#include "core/duel/damage.h"
#include "text/modes/mode_words.h"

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
    const ModeWords *mode = mode_words(self.mode);
    const char *text = mode->reach ? mode->reach(voice, ability) : NULL;
    for (unsigned kinds = effects & ~kit->phase_effects[PHASE_CAST]; kinds;)
        text = join(voice, text, " ",
                    describe_effect(voice, rules, &self, skill, (EffectKind)bits_pop(&kinds)));
    for (unsigned kinds = effects & kit->phase_effects[PHASE_CAST]; kinds;)
        text = join(voice, text, " ",
                    describe_effect(voice, rules, &self, skill, (EffectKind)bits_pop(&kinds)));
    return text;
}
