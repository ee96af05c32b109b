#include "core/duel/effect.h"

// Where a champion stood as a phase began. Both sides go by it, so that neither moves first.
typedef struct {
    int cell;
    bool in_bush;
} Place;

// One effect of one skill, as it happens.
typedef struct {
    const TurnContext *context;
    Side side;
    Champion *self, *foe;
    Place self_was, foe_was;
    int share, turns;
} Use;

static bool in_lane(const Use *use) { return use->context->duel->mode == MODE_TACTICS; }

static void note_self(const Use *use, EventKind kind, int amount) {
    turn_note(use->context->turn, kind, use->side, amount);
}

static void note_foe(const Use *use, EventKind kind, int amount) {
    turn_note(use->context->turn, kind, other_side(use->side), amount);
}

static int own_share(const Use *use) {
    return share_of(standard_hp(use->context->rules, use->self->level), use->share);
}

static int16_t tick_damage(const Use *use) {
    return (int16_t)damage_of_magic(use->context->rules, use->self, use->foe, use->share);
}

static void move_to(Champion *champion, int cell) {
    champion->cell = (uint8_t)clamp_int(cell, 0, LAST_CELL);
    champion->in_bush = false;
}

// Intent mode has no cells, so there distance closes the enemy's all-in and trade for a turn.
static void hold_off(const Use *use) {
    use->foe->held_off = true;
    note_foe(use, EVENT_HELD_OFF, 0);
}

static int count_of(const Use *use) { return use->share / PERCENT; }

// Shields and burns do not add up: the stronger stands.
static void shield(const Use *use) {
    int amount = passive_boost(&use->self->passives, PASSIVE_HEALING, own_share(use));
    if (amount < use->self->shield)
        return;
    use->self->shield = (int16_t)amount;
    use->self->shield_turns = (uint8_t)use->turns;
    turn_tally(use->context->turn, EVENT_SHIELDED, use->side, use->self->shield);
}

static void lifesteal(const Use *use) {
    use->self->lifesteal = (int16_t)use->share;
    use->self->lifesteal_turns = (uint8_t)use->turns;
}

static void heal(const Use *use) { champion_heal(use->context, use->side, own_share(use)); }

static void cleanse(const Use *use) {
    Champion *self = use->self;
    if (self->burn | self->bleed_turns | self->mark_turns)
        note_self(use, EVENT_CLEANSED, 0);
    self->burn = self->bleed = self->bleed_turns = self->mark_turns = 0;
}

static void energy(const Use *use) {
    int gain = min_int(count_of(use), use->self->max_energy - use->self->energy);
    use->self->energy = (int16_t)(use->self->energy + gain);
    turn_tally(use->context->turn, EVENT_ENERGISED, use->side, gain);
}

static void refresh(const Use *use) {
    int most = 0;
    for (int spell = 0; spell < RANKED_SPELLS; spell++) {
        int turns = min_int(count_of(use), use->self->cooldown[spell]);
        use->self->cooldown[spell] = (uint8_t)(use->self->cooldown[spell] - turns);
        most = max_int(most, turns);
    }
    turn_tally(use->context->turn, EVENT_REFRESHED, use->side, most);
}

static void cs(const Use *use) { champion_earn_cs(use->context, use->side, count_of(use)); }

static void trap(const Use *use) { use->self->trap_turns = (uint8_t)use->turns; }

static void shadow(const Use *use) {
    use->self->shadow_turns = (uint8_t)use->turns;
    use->self->shadow_cell = (uint8_t)(in_lane(use) ? use->self_was.cell : 0);
}

static void hop(const Use *use) {
    note_self(use, EVENT_HOPPED, 0);
    if (in_lane(use))
        move_to(use->self, use->self_was.cell - lane_forward(use->side));
    else
        hold_off(use);
}

// The shadow lasts out this turn, and no longer.
static void swap(const Use *use) {
    if (use->self->shadow_turns == 0)
        return;
    use->self->shadow_turns = 1;
    note_self(use, EVENT_SWAPPED, 0);
    if (in_lane(use))
        move_to(use->self, use->self->shadow_cell);
    else
        hold_off(use);
}

// A skill's damage is part of its blow. This is a technique's, which is dealt by itself.
static void strike(const Use *use) {
    damage_land(use->context, use->side,
                damage_of_share(use->context->rules, use->foe, use->share));
}

static void slow(const Use *use) {
    use->foe->slowed = true;
    note_foe(use, EVENT_SLOWED, 0);
}

static void burn(const Use *use) {
    if (use->turns * tick_damage(use) < use->foe->burn * use->foe->burn_damage)
        return;
    use->foe->burn = (uint8_t)use->turns;
    use->foe->burn_damage = tick_damage(use);
}

static void bleed(const Use *use) {
    use->foe->bleed = (uint8_t)min_int(use->foe->bleed + 1, use->context->rules->bleed_stacks);
    use->foe->bleed_turns = (uint8_t)use->turns;
    use->foe->bleed_damage = tick_damage(use);
    note_foe(use, EVENT_BLEEDING, use->foe->bleed);
}

// damage_land adds to what is owed.
static void mark(const Use *use) {
    use->foe->mark_damage = (int16_t)(use->foe->mark_damage * (use->foe->mark_turns > 0));
    use->foe->mark_turns = (uint8_t)use->turns;
    use->foe->mark_share = (int16_t)use->share;
    note_foe(use, EVENT_MARKED, 0);
}

static void sap(const Use *use) {
    int loss = min_int(count_of(use), use->foe->energy);
    use->foe->energy = (int16_t)(use->foe->energy - loss);
    turn_tally(use->context->turn, EVENT_SAPPED, other_side(use->side), loss);
}

static void jam(const Use *use) {
    int turns = champion_full_cooldown(use->context->rules, use->foe, SPELL_Q);
    if (turns > use->foe->cooldown[SPELL_Q])
        note_foe(use, EVENT_JAMMED, turns);
    use->foe->cooldown[SPELL_Q] = (uint8_t)turns;
}

static void dash(const Use *use) {
    if (in_lane(use)) {
        use->self->cell = (uint8_t)use->foe_was.cell;
        use->self->in_bush = use->foe_was.in_bush;
    } else {
        use->self->slowed = use->self->held_off = false;
    }
}

// From the same cell, it is towards the target's own tower.
static void push(const Use *use) {
    int away = sign_of(use->foe_was.cell - use->self_was.cell);
    note_foe(use, EVENT_KICKED, 0);
    if (in_lane(use))
        move_to(use->foe, use->foe_was.cell + (away != 0 ? away : lane_forward(use->side)));
    else
        hold_off(use);
}

static void pull(const Use *use) {
    note_foe(use, EVENT_PULLED, 0);
    if (in_lane(use))
        move_to(use->foe, use->foe_was.cell + sign_of(use->self_was.cell - use->foe_was.cell));
    else
        use->foe->hooked = true;
}

static void happen(const Use *use, EffectKind kind) {
    switch (kind) {
    case EFFECT_SHIELD: shield(use); break;
    case EFFECT_LIFESTEAL: lifesteal(use); break;
    case EFFECT_CLEANSE: cleanse(use); break;
    case EFFECT_HEAL: heal(use); break;
    case EFFECT_ENERGY: energy(use); break;
    case EFFECT_REFRESH: refresh(use); break;
    case EFFECT_CS: cs(use); break;
    case EFFECT_TRAP: trap(use); break;
    case EFFECT_SHADOW: shadow(use); break;
    case EFFECT_HOP: hop(use); break;
    case EFFECT_SWAP: swap(use); break;
    case EFFECT_DAMAGE: strike(use); break;
    case EFFECT_SLOW: slow(use); break;
    case EFFECT_BURN: burn(use); break;
    case EFFECT_BLEED: bleed(use); break;
    case EFFECT_MARK: mark(use); break;
    case EFFECT_SAP: sap(use); break;
    case EFFECT_JAM: jam(use); break;
    case EFFECT_DASH: dash(use); break;
    case EFFECT_PUSH: push(use); break;
    case EFFECT_PULL: pull(use); break;
    default: break; // part of the blow
    }
}

static void play_skills(Use *use, Phase phase, SkillSet skills) {
    const Kit *kit = use->context->kit[use->side];
    while (skills) {
        Skill skill = (Skill)min_int(bits_pop(&skills), SKILL_AA);
        for (unsigned kinds = kit->ability[skill].effects & kit->phase_effects[phase]; kinds;) {
            EffectKind kind = (EffectKind)bits_pop(&kinds);
            use->share = kit_share(kit, use->self->level, skill, kind);
            use->turns = kit->ability[skill].effect[kind].turns;
            happen(use, kind);
        }
    }
}

void effects_play(const TurnContext *context, Phase phase, const SkillSet skills[SIDE_COUNT]) {
    Champion *champions = context->duel->champion;
    SkillSet acting[SIDE_COUNT];
    Place was[SIDE_COUNT];
    for_each_side(side)
        acting[side] = skills[side] & context->kit[side]->in_phase[phase];
    if (!(acting[SIDE_A] | acting[SIDE_B]))
        return;
    for_each_side(side)
        was[side] = (Place){champions[side].cell, champions[side].in_bush};
    for (Side side = 0; side < SIDE_COUNT; side++)
        play_skills(&(Use){.context = context,
                           .side = side,
                           .self = &champions[side],
                           .foe = &champions[other_side(side)],
                           .self_was = was[side],
                           .foe_was = was[other_side(side)]},
                    phase, acting[side]);
}

void effects_follow(const TurnContext *context, const SkillSet landed[SIDE_COUNT]) {
    SkillSet any = 0;
    for_each_side(side) {
        const SkillSet *in_phase = context->kit[side]->in_phase;
        any |= landed[side] & (in_phase[PHASE_HIT] | in_phase[PHASE_CHASE] | in_phase[PHASE_SHOVE]);
    }
    for (Phase phase = PHASE_HIT; any && phase < PHASE_COUNT; phase++)
        effects_play(context, phase, landed);
}

static void play_riders(Use *use, Phase phase, TechniqueSet techniques) {
    while (techniques) {
        const Technique *technique =
            &use->context->kit[use->side]->techniques[bits_pop(&techniques)];
        for (int i = 0; i < technique->effect_count; i++) {
            const TechniqueEffect *effect = &technique->effects[i];
            use->share = effect->size.share[0];
            use->turns = effect->size.turns;
            if (effect_phase(effect->kind) == phase)
                happen(use, effect->kind);
        }
    }
}

void effects_ride(const TurnContext *context, const TechniqueSet riders[SIDE_COUNT]) {
    Champion *champions = context->duel->champion;
    for (Phase phase = 0; phase < PHASE_COUNT; phase++)
        for (Side side = 0; side < SIDE_COUNT; side++)
            play_riders(&(Use){.context = context,
                               .side = side,
                               .self = &champions[side],
                               .foe = &champions[other_side(side)]},
                        phase, riders[side]);
}

int effects_linger(const TurnContext *context, Side side) {
    const Champion *self = &context->duel->champion[side];
    if (!(self->burn | self->bleed_turns | self->mark_turns))
        return 0;
    int burned = self->burn_damage * (self->burn > 0);
    int bled = self->bleed_damage * self->bleed;
    int owed = self->mark_damage * (self->mark_turns == 1);
    damage_take(context, side, burned, EVENT_BURNED);
    damage_take(context, side, bled, EVENT_BLED);
    damage_take(context, side, owed, EVENT_MARK_PAID);
    return burned + bled + owed;
}

void effects_spring_trap(const TurnContext *context, Side side) {
    Champion *self = &context->duel->champion[side];
    const Champion *trapper = &context->duel->champion[other_side(side)];
    int share = kit_share(context->kit[other_side(side)], trapper->level, SKILL_W1, EFFECT_TRAP);
    damage_take(context, side, damage_of_magic(context->rules, trapper, self, share),
                EVENT_TRAPPED);
    self->slowed = true;
    turn_note(context->turn, EVENT_SLOWED, side, 0);
}
