// One turn of tactics mode.
#include "core/duel/effect.h"
#include "core/duel/mode.h"
#include "core/duel/tactics/base.h"
#include "core/duel/tactics/facts.h"
#include "core/duel/tactics/lane.h"
#include "core/duel/tactics/sight.h"

// One side's action as the turn unfolds.
typedef struct {
    const MoveFacts *move;
    Spot spot;
    SkillSet landed;
    int damage;
    bool slowed, ambush;
    bool disturbed; // by anything that would cancel a recall
} Play;

void tactics_start(const DuelRules *rules, Duel *duel) {
    duel->lane = lane_new(&rules->tactics);
    for_each_side(side) {
        Champion *self = &duel->champion[side];
        self->cell = (uint8_t)(lane_tower_cell(side) + lane_forward(side));
        self->gold = (int16_t)rules->tactics.start_gold;
        self->potions = (uint8_t)rules->tactics.potions;
        self->recalls = (uint8_t)rules->tactics.recalls;
    }
}

static Play declare(const DuelRules *rules, const Champion *self, Move move) {
    const MoveFacts *facts = facts_of(rules, self, move);
    return (Play){.move = facts, .spot = (Spot)facts->spot[self->slowed], .slowed = self->slowed};
}

// Works out what of a side's attack catches its enemy, and for how much.
static void aim(const TurnContext *context, Side side, Play *plays) {
    Play *play = &plays[side];
    const MoveFacts *move = play->move;
    Spot spot = plays[other_side(side)].spot;
    const Champion *self = &context->duel->champion[side];
    const Champion *foe = &context->duel->champion[other_side(side)];
    SkillSet lost = context->rules->tactics.kits[self->kit].need_catch * !foe->caught;
    bool echoes = self->shadow_turns > 0 && move->act == ACT_Q1 && self->shadow_spot == spot;
    play->landed = (move->skills & ~lost) * facts_catch(move, spot, lane_distance(context->duel)) |
                   CAST_ECHO * (SkillSet)echoes;
    play->damage = damage_work_out(context, side, play->landed, PERCENT);
    if (echoes)
        turn_note(context->turn, EVENT_ECHOED, side, 0);
}

// An ambush lands before anything else, and a kill or a kick cancels its target's action.
static void spring_ambush(const TurnContext *context, Side side, Play *plays) {
    Champion *self = &context->duel->champion[side];
    Side foe = other_side(side);
    turn_note(context->turn, EVENT_AMBUSH, side, 0);
    aim(context, side, plays);
    damage_land(context, side, plays[side].damage);
    self->in_bush = false;
    self->cooldown[BUSH_COOLDOWN] = (uint8_t)context->rules->tactics.bush_lock;
    if (context->duel->champion[foe].hp == 0 ||
        (plays[side].landed & context->kit[side]->with[EFFECT_PUSH])) {
        plays[foe] = declare(context->rules, &context->duel->champion[foe], ACT_WAIT);
        turn_note(context->turn, EVENT_CUT_OFF, foe, 0);
    }
}

static int dodge_drain(const TacticsRules *rules, const Champion *self, const MoveFacts *move) {
    return rules->dodge_drain * (move->dodges & (self->dodges > 0));
}

// The enemy sees that a trap was laid, but not where.
static void place(const TurnContext *context, Side side, Spot spot) {
    Champion *self = &context->duel->champion[side];
    if (context->kit[side]->with[EFFECT_SHADOW])
        self->shadow_spot = (uint8_t)spot;
    if (!context->kit[side]->with[EFFECT_TRAP])
        return;
    self->trap_spot = (uint8_t)spot;
    if (context->turn)
        context->turn->of[side].secret_spot = true;
}

static void pay(const TurnContext *context, Side side, const MoveFacts *move) {
    Champion *self = &context->duel->champion[side];
    int drain = dodge_drain(&context->rules->tactics, self, move);
    turn_tally(context->turn, EVENT_DRAINED, side, min_int(drain, self->energy));
    champion_pay(self, move->cost + drain, move->cooldowns);
    self->dodges = (uint8_t)((self->dodges + (self->dodges < UINT8_MAX)) * move->dodges);
}

static void prepare(const TurnContext *context, const Play *plays) {
    for_each_side(side) {
        const MoveFacts *move = plays[side].move;
        pay(context, side, move);
        if (move->act == ACT_POTION)
            base_drink(context, side);
        if (move->act == ACT_W1 && move->direction != SPOT_COUNT)
            place(context, side, (Spot)move->direction);
    }
    effects_play(context, PHASE_CAST,
                 (const SkillSet[]){plays[SIDE_A].move->skills, plays[SIDE_B].move->skills});
}

static void walk(const TurnContext *context, Side side, const Play *play) {
    Champion *self = &context->duel->champion[side];
    Act act = (Act)play->move->act;
    int cells = (int)play->move->cells[play->slowed];
    bool leaves_bush = (cells != 0) | ((act == ACT_MV_OUT_BUSH) & !play->slowed);
    self->cell = (uint8_t)(self->cell + cells * lane_forward(side));
    self->in_bush = (self->in_bush & !leaves_bush) | (play->spot == SPOT_BUSH);
    if (context->turn && play->slowed && act >= ACT_MV_FWD && act <= ACT_MV_DODGE)
        turn_note(context->turn, EVENT_STUCK, side, 0);
}

static void land_blows(const TurnContext *context, const Play *plays) {
    const SkillSet landed[] = {plays[SIDE_A].landed, plays[SIDE_B].landed};
    for_each_side(side)
        if (!plays[side].ambush)
            damage_land(context, side, plays[side].damage);
    effects_follow(context, landed);
    for_each_side(side)
        damage_steal_life(context, side, plays[side].damage);
}

// Returns whether anything lands.
static bool attack(const TurnContext *context, Play *plays) {
    for_each_side(side)
        plays[side].ambush = context->duel->champion[side].unseen & plays[side].move->attacks;
    for_each_side(side)
        if (plays[side].ambush)
            spring_ambush(context, side, plays);
    for_each_side(side)
        if (!plays[side].ambush)
            aim(context, side, plays);
    return (plays[SIDE_A].landed | plays[SIDE_B].landed) != 0;
}

static void fight(const TurnContext *context, Play *plays) {
    bool any_lands =
        (plays[SIDE_A].move->attacks | plays[SIDE_B].move->attacks) && attack(context, plays);
    prepare(context, plays);
    for_each_side(side)
        walk(context, side, &plays[side]);
    if (any_lands)
        land_blows(context, plays);
}

// A trap is armed from the turn after it is laid, and lets an unseen champion pass. In a view
// its spot is `stay`, which stands for unknown.
static bool steps_in_trap(const Duel *duel, Side side, const Play *plays) {
    const Champion *trapper = &duel->champion[other_side(side)];
    return trapper->trap_turns > 0 && trapper->trap_spot == plays[side].spot &&
           plays[side].spot != SPOT_STAY && plays[other_side(side)].move->act != ACT_W1 &&
           !duel->champion[side].unseen;
}

static void suffer(const TurnContext *context, Side side, Play *plays) {
    if (steps_in_trap(context->duel, side, plays)) {
        context->duel->champion[other_side(side)].trap_turns = 0;
        effects_spring_trap(context, side);
    }
    int damage = effects_linger(context, side);
    if (plays[side].spot != SPOT_GONE)
        damage += lane_shoot_diver(context, side, plays[side].move->attacks);
    plays[side].disturbed = damage > 0;
}

static void last_hit(const TurnContext *context, Side side) {
    const TacticsRules *rules = &context->rules->tactics;
    Champion *self = &context->duel->champion[side];
    base_earn_gold(self, rules->gold_per_cs);
    champion_earn_cs(context, side, 1);
    if (self->lifesteal_turns > 0)
        damage_steal_life(context, side,
                          damage_preview(context->rules, self, self, CAST_AA, PERCENT));
}

static void farm(const TurnContext *context, Side side, Act act) {
    const TacticsRules *rules = &context->rules->tactics;
    Champion *self = &context->duel->champion[side];
    base_earn_gold(self, rules->gold_per_turn);
    if ((act == ACT_CS || act == ACT_CS_PUSH) && lane_last_hit_due(rules, context->duel, side, 0))
        last_hit(context, side);
    if (act == ACT_AA_TOWER)
        lane_hurt_tower(context, other_side(side),
                        passive_boost(&self->passives, PASSIVE_PHYSICAL_DAMAGE, rules->tower_hit));
}

static bool recall_is_cancelled(const Duel *duel, Side side, const Play *plays) {
    const Play *enemy = &plays[other_side(side)];
    bool crowded = enemy->spot == SPOT_FRONT && lane_distance(duel) <= ADJACENT &&
                   duel->champion[side].cell != lane_tower_cell(side);
    return plays[side].disturbed || enemy->move->attacks || crowded;
}

static void travel(const TurnContext *context, const Play *plays) {
    bool cancelled[SIDE_COUNT];
    for_each_side(side)
        cancelled[side] =
            plays[side].move->act == ACT_RECALL && recall_is_cancelled(context->duel, side, plays);
    for_each_side(side) {
        if (context->duel->champion[side].away > 0)
            base_visit(context, side, context->duel->champion[side].last_move);
        else if (cancelled[side])
            turn_note(context->turn, EVENT_RECALL_CANCELLED, side, 0);
        else if (plays[side].move->act == ACT_RECALL)
            base_recall(context, side);
    }
}

// What this turn leaves open for the next. A swap stays open as long as there is a shadow.
static void carry_over(const TurnContext *context, Side side, const Play *plays) {
    Champion *self = &context->duel->champion[side];
    const Kit *kit = context->kit[side];
    const Play *play = &plays[side];
    SkillSet openers =
        play->landed | (play->move->skills & context->rules->tactics.kits[self->kit].open_on_cast);
    SkillSet open = openers << 1 | kit->with[EFFECT_SWAP] * (self->shadow_turns > 0);
    self->recasts = (uint8_t)(open & kit->skills & CAST_RECASTS);
    self->caught = plays[other_side(side)].landed != 0;
    if (context->turn) {
        context->turn->of[side].hit = play->landed != 0;
        context->turn->of[side].damage = (int16_t)play->damage;
    }
}

Casts tactics_resolve(const TurnContext *context, const Action actions[SIDE_COUNT]) {
    Champion *champions = context->duel->champion;
    Play plays[SIDE_COUNT];
    for_each_side(side) {
        plays[side] = declare(context->rules, &champions[side], actions[side].move);
        champion_begin_turn(&champions[side]);
        champions[side].last_move = actions[side].move;
    }
    fight(context, plays);
    for_each_side(side)
        suffer(context, side, plays);
    for_each_side(side)
        farm(context, side, (Act)plays[side].move->act);
    lane_advance(context, (const bool[]){plays[SIDE_A].move->act == ACT_CS_PUSH,
                                         plays[SIDE_B].move->act == ACT_CS_PUSH});
    travel(context, plays);
    for_each_side(side) {
        champion_end_turn(context->pace, &champions[side]);
        carry_over(context, side, plays);
    }
    sight_update(context->duel, context->turn);
    return (Casts){{plays[SIDE_A].move->skills, plays[SIDE_B].move->skills},
                   (plays[SIDE_A].landed | plays[SIDE_B].landed) != 0};
}

Main tactics_main_of(const DuelRules *rules, Move move) {
    return (Main)rules->tactics.serves[tactics_act(move)];
}

SkillSet tactics_skills_of(const DuelRules *rules, const Duel *duel, Side side,
                           const Action *action) {
    return facts_of(rules, &duel->champion[side], action->move)->skills;
}

// Skills come one a turn here, so this is what the next few turns can deal.
int tactics_threat(const DuelRules *rules, const Duel *duel, Side side) {
    const Champion *self = &duel->champion[side];
    SkillSet openers = 0;
    for (unsigned spells = champion_spells(rules, self) % (1 << RANKED_SPELLS); spells;)
        openers |= skill_bit(spell_skill((Spell)bits_pop(&spells)));
    SkillSet skills = CAST_AA | openers | (openers << 1 & CAST_RECASTS) | self->recasts;
    return damage_preview(rules, self, &duel->champion[other_side(side)], skills, PERCENT);
}

int tactics_cost(const DuelRules *rules, const Duel *duel, Side side, const Action *action) {
    const Champion *self = &duel->champion[side];
    const MoveFacts *move = facts_of(rules, self, action->move);
    return move->cost + dodge_drain(&rules->tactics, self, move);
}
