#include "ai/features.h"

#include "ai/modes/mode_thinking.h"
#include "core/duel/effect.h"

#include <string.h>

// Each is what counts as 1.
enum {
    FULL_BLOW = WHOLE_SHARE / 4,
    LOW_HP_PARTS = 3, // the last third of HP, and of the way to the CS target, count again
};

static int blow_of(const Level *level, Skill skill) {
    return level->blow[skill].physical + level->blow[skill].magic;
}

static float *standing_features(const DuelRules *rules, const Duel *duel, const Champion *self,
                                float *next) {
    const Pace *pace = &rules->pace[duel->mode];
    int full_hp = standard_hp(rules, self->level);
    int hp = self->hp - effects_damage_due(self);
    *next++ = ratio(duel->turn, pace->turn_limit);
    *next++ = 2 * ratio(hp, full_hp) - 1;
    *next++ = ratio(max_int(full_hp - LOW_HP_PARTS * hp, 0), full_hp);
    *next++ = 2 * ratio(self->cs, pace->cs_target) - 1;
    *next++ = ratio(max_int(pace->cs_target - LOW_HP_PARTS * (pace->cs_target - self->cs), 0),
                    pace->cs_target);
    *next++ = ratio(self->energy, rules->energy);
    *next++ = ratio(self->level - rules->start_level, FULL_TURNS);
    return next;
}

static float *spell_features(const DuelRules *rules, const Champion *self, float *next) {
    const Level *level = champion_level(rules, self);
    unsigned ready = champion_spells(rules, self);
    int ready_damage = 0;
    for (Spell spell = 0; spell < SPELL_COUNT; spell++)
        *next++ = (float)(ready >> spell & 1);
    for (Spell spell = 0; (int)spell < RANKED_SPELLS; spell++) {
        *next++ = ratio(self->cooldown[spell], spell == SPELL_R ? 4 * FULL_TURNS : FULL_TURNS);
        ready_damage += (int)(ready >> spell & 1) * blow_of(level, spell_skill(spell));
    }
    *next++ = ratio(ready_damage, FULL_BLOW);
    return next;
}

static float *status_features(const DuelRules *rules, const Champion *self, float *next) {
    *next++ = self->slowed;
    *next++ = ratio(self->shield * FULL_TURNS, standard_hp(rules, self->level));
    *next++ = ratio(self->lifesteal_turns, FULL_TURNS);
    *next++ = ratio(self->bleed, rules->bleed_stacks);
    *next++ = ratio(self->mark_turns, 2);
    *next++ = at_most_1(self->trap_turns, FULL_TURNS);
    *next++ = at_most_1(self->shadow_turns, FULL_TURNS);
    return next;
}

int features_of_state(const DuelRules *rules, const Duel *duel, Side side, float *features) {
    const Champion *self = &duel->champion[side];
    float *next = standing_features(rules, duel, self, features);
    next = spell_features(rules, self, next);
    next = status_features(rules, self, next);
    next = mode_thinking(duel->mode)->add_features(rules, duel, side, next);
    return (int)(next - features);
}

static void features_of_kit(const Kit *kit, float *next) {
    static const EffectKind TELLING[] = {
        EFFECT_SHIELD, EFFECT_LIFESTEAL, EFFECT_HEAL,    EFFECT_TRAP, EFFECT_SHADOW,
        EFFECT_HOP,    EFFECT_EXECUTE,   EFFECT_RUPTURE, EFFECT_SLOW, EFFECT_BLEED,
        EFFECT_MARK,   EFFECT_DASH,      EFFECT_PUSH,    EFFECT_PULL};
    const Level *level = &kit->level[kit_unlock_level(kit, SPELL_R)];
    *next++ = 1;
    *next++ = ratio(blow_of(level, SKILL_AA), FULL_BLOW);
    *next++ = ratio(blow_of(level, SKILL_Q1) + blow_of(level, SKILL_Q2), FULL_BLOW);
    *next++ = ratio(blow_of(level, SKILL_E1) + blow_of(level, SKILL_E2), FULL_BLOW);
    *next++ = ratio(blow_of(level, SKILL_R), FULL_BLOW);
    *next++ = ratio(kit->ability[SKILL_AA].range - ADJACENT, 2);
    for (size_t i = 0; i < sizeof TELLING / sizeof *TELLING; i++)
        *next++ = kit->with[TELLING[i]] ? 0.25F : 0;
}

void features_of_side(const DuelRules *rules, const Duel *duel, Side side,
                      float features[SIDE_FEATURES]) {
    memset(features, 0, sizeof(float) * SIDE_FEATURES);
    features_of_state(rules, duel, side, features);
    features_of_kit(champion_kit(rules, &duel->champion[side]), features + STATE_FEATURES);
}
