// One turn of tactics mode.
#include "core/duel/damage.h"
#include "core/duel/mode.h"
#include "core/duel/tactics/aim.h"
#include "core/duel/tactics/base.h"
#include "core/duel/tactics/lane.h"
#include "core/duel/tactics/sight.h"

// One side's action as the turn unfolds.
typedef struct {
    Move move;
    Act act;
    Spot spot;
    SkillSet landed;
    int damage;
    bool ambush;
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

static Play declare(const Champion *self, Move move) {
    Act act = tactics_act(move);
    return (Play){move, act, aim_spot(move, self->slowed),
                  .ambush = self->unseen & tactics_attacks(act)};
}

static void take_aim(const TurnContext *step, Side side, Play *plays) {
    Play *play = &plays[side];
    const Champion *foe = &step->duel->champion[other_side(side)];
    bool hit = aim_hits(play->move, plays[other_side(side)].spot, lane_distance(step->duel)) &
               ((play->act != ACT_E2) | foe->caught_by_e);
    if (!hit)
        return;
    play->landed = tactics_skills(play->act);
    play->damage = damage_work_out(step, side, play->landed, PERCENT);
}

// An ambush lands before anything else, and a kill or a kick cancels its target's action.
static void spring_ambush(const TurnContext *step, Side side, Play *plays) {
    Champion *self = &step->duel->champion[side];
    Side foe = other_side(side);
    turn_note(step->turn, EVENT_AMBUSH, side, 0);
    take_aim(step, side, plays);
    damage_land(step, side, plays[side].landed, plays[side].damage);
    self->in_bush = false;
    self->cooldown[BUSH_COOLDOWN] = (uint8_t)step->rules->tactics.bush_lock;
    if (step->duel->champion[foe].hp == 0 || (plays[side].landed & CAST_R)) {
        plays[foe] = declare(&step->duel->champion[foe], ACT_WAIT);
        turn_note(step->turn, EVENT_CUT_OFF, foe, 0);
    }
}

static int extra_cost(const TacticsRules *rules, const Champion *self, Act act) {
    return rules->push_cost * (act == ACT_CS_PUSH) +
           rules->dodge_drain * ((act == ACT_MV_DODGE) & (self->dodges > 0));
}

static void pay_and_prepare(const TurnContext *step, Side side, const Play *play) {
    Champion *self = &step->duel->champion[side];
    bool dodges = play->act == ACT_MV_DODGE;
    int spent = champion_spend(self, extra_cost(&step->rules->tactics, self, play->act));
    turn_tally(step->turn, EVENT_DRAINED, side, spent * dodges);
    self->dodges = (uint8_t)(min_int(self->dodges + 1, UINT8_MAX) * dodges);
    if (play->act == ACT_FLASH)
        self->cooldown[SPELL_FLASH] = (uint8_t)step->pace->cooldown[SPELL_FLASH];
    champion_cast(step, side, tactics_skills(play->act));
    if (play->act == ACT_POTION) {
        self->potions--;
        champion_heal(step, side, step->rules->tactics.potion_heal);
    }
}

static void exchange_blows(const TurnContext *step, Play *plays) {
    for_each_side(side)
        if (plays[side].ambush)
            spring_ambush(step, side, plays);
    for_each_side(side)
        if (!plays[side].ambush)
            take_aim(step, side, plays);
    for_each_side(side)
        pay_and_prepare(step, side, &plays[side]);
    if (!(plays[SIDE_A].landed | plays[SIDE_B].landed))
        return;
    for_each_side(side)
        if (!plays[side].ambush)
            damage_land(step, side, plays[side].landed, plays[side].damage);
    for_each_side(side)
        damage_steal_life(step, side, plays[side].damage);
}

static void walk(const TurnContext *step, Side side, const Play *play) {
    Champion *self = &step->duel->champion[side];
    int cells = (play->spot == SPOT_FRONT) + (play->move == MOVE_FLASH_FRONT) -
                (play->spot == SPOT_BACK) - (play->move == MOVE_FLASH_BACK);
    bool leaves_bush = (cells != 0) | ((play->act == ACT_MV_OUT_BUSH) & !self->slowed);
    self->cell = (uint8_t)(self->cell + cells * lane_forward(side));
    self->in_bush = (self->in_bush & !leaves_bush) | (play->spot == SPOT_BUSH);
    if (step->turn && self->slowed && play->act >= ACT_MV_FWD && play->act <= ACT_MV_DODGE)
        turn_note(step->turn, EVENT_STUCK, side, 0);
}

// Both dashes, and both kicks, go by the same positions, so that neither side moves first.
static void dash(const TurnContext *step, const Play *plays) {
    Champion *champions = step->duel->champion;
    const Champion before[SIDE_COUNT] = {champions[SIDE_A], champions[SIDE_B]};
    for_each_side(side) {
        if (!(plays[side].landed & CAST_Q2))
            continue;
        champions[side].cell = before[other_side(side)].cell;
        champions[side].in_bush = before[other_side(side)].in_bush;
    }
}

static void kick(const TurnContext *step, const Play *plays) {
    Champion *champions = step->duel->champion;
    int a_to_b = sign_of(champions[SIDE_B].cell - champions[SIDE_A].cell);
    for_each_side(target) {
        if (!(plays[other_side(target)].landed & CAST_R))
            continue;
        int way = -lane_forward(target) * (a_to_b != 0 ? a_to_b : 1);
        champions[target].cell = (uint8_t)clamp_int(champions[target].cell + way, 0, LAST_CELL);
        champions[target].in_bush = false;
        turn_note(step->turn, EVENT_KICKED, target, 0);
    }
}

static void move_champions(const TurnContext *step, const Play *plays) {
    for_each_side(side)
        walk(step, side, &plays[side]);
    if ((plays[SIDE_A].landed | plays[SIDE_B].landed) & (CAST_Q2 | CAST_R)) {
        dash(step, plays);
        kick(step, plays);
    }
}

static void suffer(const TurnContext *step, Side side, Play *play) {
    int damage = damage_burn(step, side);
    if (play->spot != SPOT_GONE)
        damage += lane_shoot_diver(step, side, tactics_attacks(play->act));
    play->disturbed = damage > 0;
}

static void farm(const TurnContext *step, Side side, Act act) {
    const TacticsRules *rules = &step->rules->tactics;
    Champion *self = &step->duel->champion[side];
    bool last_hit =
        ((act == ACT_CS) | (act == ACT_CS_PUSH)) & lane_last_hit_due(rules, step->duel, side, 0);
    base_earn_gold(self, rules->gold_per_turn + rules->gold_per_cs * last_hit);
    champion_earn_cs(step, side, last_hit);
    if (self->lifesteal_turns > 0 && last_hit)
        damage_steal_life(step, side, damage_preview(step->rules, self, self, CAST_AA, PERCENT));
    if (act == ACT_AA_TOWER)
        lane_hurt_tower(step, other_side(side),
                        passive_boost(&self->passives, PASSIVE_PHYSICAL_DAMAGE, rules->tower_hit));
}

static bool recall_is_cancelled(const Duel *duel, Side side, const Play *plays) {
    const Play *enemy = &plays[other_side(side)];
    bool crowded = enemy->spot == SPOT_FRONT && lane_distance(duel) <= ADJACENT &&
                   duel->champion[side].cell != lane_tower_cell(side);
    return plays[side].disturbed || tactics_attacks(enemy->act) || crowded;
}

static void travel(const TurnContext *step, const Play *plays) {
    bool cancelled[SIDE_COUNT];
    for_each_side(side)
        cancelled[side] =
            plays[side].act == ACT_RECALL && recall_is_cancelled(step->duel, side, plays);
    for_each_side(side) {
        if (step->duel->champion[side].away > 0)
            base_visit(step, side, plays[side].move);
        else if (cancelled[side])
            turn_note(step->turn, EVENT_RECALL_CANCELLED, side, 0);
        else if (plays[side].act == ACT_RECALL)
            base_recall(step, side);
    }
}

// What this turn leaves open for the next.
static void carry_over(const TurnContext *step, Side side, const Play *plays) {
    Champion *self = &step->duel->champion[side];
    SkillSet taken = plays[other_side(side)].landed;
    SkillSet openers =
        (tactics_skills(plays[side].act) & (CAST_W1 | CAST_E1)) | (plays[side].landed & CAST_Q1);
    self->recasts = (uint8_t)(openers << 1);
    self->caught_by_e = (taken & CAST_E1) != 0;
    self->slowed = (taken & CAST_E2) != 0;
    if (step->turn) {
        step->turn->of[side].hit = plays[side].landed != 0;
        step->turn->of[side].damage = (int16_t)plays[side].damage;
        if (self->slowed)
            turn_note(step->turn, EVENT_SLOWED, side, 0);
    }
}

void tactics_resolve(const TurnContext *step, const Action actions[SIDE_COUNT]) {
    Champion *champions = step->duel->champion;
    Play plays[SIDE_COUNT];
    for_each_side(side) {
        plays[side] = declare(&champions[side], actions[side].move);
        champion_tick(&champions[side]);
        champions[side].last_move = actions[side].move;
    }
    exchange_blows(step, plays);
    move_champions(step, plays);
    for_each_side(side) {
        suffer(step, side, &plays[side]);
        farm(step, side, plays[side].act);
    }
    lane_advance(
        step, (const bool[]){plays[SIDE_A].act == ACT_CS_PUSH, plays[SIDE_B].act == ACT_CS_PUSH});
    travel(step, plays);
    for_each_side(side) {
        carry_over(step, side, plays);
        champion_regenerate(step->pace, &champions[side]);
    }
    sight_update(step->duel, step->turn);
}

Main tactics_main_of(const DuelRules *rules, Move move) {
    return (Main)rules->tactics.serves[tactics_act(move)];
}

// Skills come one a turn here, so this is what the next few turns can deal.
int tactics_threat(const DuelRules *rules, const Duel *duel, Side side) {
    const Champion *self = &duel->champion[side];
    SkillSet skills = CAST_AA | (self->recasts & CAST_Q2);
    if (champion_has(rules, self, SPELL_Q))
        skills |= CAST_Q1 | CAST_Q2;
    if (champion_has(rules, self, SPELL_E))
        skills |= CAST_E1;
    if (champion_has(rules, self, SPELL_R))
        skills |= CAST_R;
    return damage_preview(rules, self, &duel->champion[other_side(side)], skills, PERCENT);
}

int tactics_cost(const DuelRules *rules, const Duel *duel, Side side, const Action *action) {
    Act act = tactics_act(action->move);
    return rules->combo_cost[tactics_skills(act)] +
           extra_cost(&rules->tactics, &duel->champion[side], act);
}
