#include "ai/fitness.h"

#include "core/duel/damage.h"
#include "core/duel/tactics/lane.h"
#include "core/duel/tactics/moves.h"

enum { SENSELESS = 0, POOR = 2, FAIR = 10, GOOD = 40, URGENT = 200, Q_RANGE = 2 };

typedef struct {
    const DuelRules *rules;
    const Duel *duel;
    const Champion *self, *foe;
    Side side;
    int hp_percent;
    int depth, wave_depth; // from its own tower
    int foe_distance;      // LANE_CELLS if there is nobody to fight
    bool diving;           // in the enemy tower's cell, without minions or with its owner about
} Moment;

static Moment moment_of(const DuelRules *rules, const View *view) {
    const Champion *self = view_self(view);
    Moment now = {rules,          &view->known, self,
                  view_foe(view), view->side,   .hp_percent = self->hp * PERCENT / self->max_hp};
    now.depth = lane_depth(now.side, self->cell);
    now.wave_depth = lane_depth(now.side, now.duel->lane.wave_cell);
    now.foe_distance = now.foe->unseen ? LANE_CELLS : lane_distance(now.duel);
    now.diving =
        now.depth == LAST_CELL && (!lane_besieges(&now.duel->lane, now.side) || now.foe->away == 0);
    return now;
}

static bool is_low(const Moment *now) { return now->hp_percent < 35; }

static int finisher(const Moment *now, SkillSet skills, int otherwise) {
    int damage = damage_preview(now->rules, now->self, now->foe, skills, PERCENT);
    return damage >= now->foe->hp + now->foe->shield ? URGENT : otherwise;
}

static int step_forward(const Moment *now) {
    if (now->depth < now->wave_depth - ADJACENT)
        return URGENT;
    if (now->depth == LAST_CELL - 1)
        return now->wave_depth == LAST_CELL && now->foe->away > 1 ? GOOD : SENSELESS;
    bool foe_ahead = lane_depth(now->side, now->foe->cell) > now->depth;
    return now->foe_distance > ADJACENT && foe_ahead && now->depth <= now->wave_depth ? FAIR
                                                                                      : SENSELESS;
}

static int step_back(const Moment *now) {
    if (now->depth > now->wave_depth + ADJACENT)
        return URGENT;
    if (is_low(now) && now->foe_distance <= Q_RANGE)
        return GOOD;
    return now->foe_distance <= ADJACENT && now->depth >= now->wave_depth ? FAIR : SENSELESS;
}

// To punish a recall, or to keep a siege off its own tower.
static int push(const Moment *now) {
    if (now->foe->away > 0 || now->wave_depth == 0)
        return URGENT;
    return now->wave_depth < BUSH_CELL ? GOOD : POOR;
}

static int recall(const Moment *now) {
    if (!is_low(now) || now->self->burn > 0)
        return SENSELESS;
    return now->foe_distance > Q_RANGE || now->self->unseen ? URGENT : FAIR;
}

static int fighting_fitness(const Moment *now, Act act) {
    bool threatened = now->foe_distance <= Q_RANGE;
    switch (act) {
    case ACT_Q1: return finisher(now, CAST_Q1, FAIR);
    case ACT_Q2:
        return now->foe->cell == lane_tower_cell(other_side(now->side))
                   ? finisher(now, CAST_Q2, SENSELESS)
                   : finisher(now, CAST_Q2, GOOD);
    case ACT_W1: return !threatened ? SENSELESS : (now->foe->recasts & CAST_Q2) ? GOOD : FAIR;
    case ACT_W2: return now->hp_percent < 80 ? FAIR : SENSELESS;
    case ACT_E1: return finisher(now, CAST_E1, 2 * FAIR);
    case ACT_E2: return now->foe->caught ? POOR : SENSELESS;
    case ACT_R: return finisher(now, CAST_R, GOOD);
    case ACT_IGNITE: return now->foe->hp < now->foe->max_hp / 2 ? GOOD : POOR;
    default: return finisher(now, CAST_AA, FAIR);
    }
}

static int moving_fitness(const Moment *now, Move move) {
    switch (tactics_act(move)) {
    case ACT_MV_FWD: return step_forward(now);
    case ACT_MV_BACK: return step_back(now);
    case ACT_MV_BUSH: return is_low(now) ? GOOD : FAIR;
    case ACT_MV_OUT_BUSH: return is_low(now) && now->self->recalls > 0 ? POOR : GOOD;
    case ACT_MV_DODGE:
        return now->foe_distance <= Q_RANGE && now->foe->cooldown[SPELL_Q] == 0 ? FAIR : SENSELESS;
    default:
        return move == MOVE_FLASH_BACK && is_low(now) && now->foe_distance <= ADJACENT ? GOOD
                                                                                       : SENSELESS;
    }
}

int fitness_of(const DuelRules *rules, const View *view, Move move) {
    const TacticsRules *tactics = &rules->tactics;
    Moment now = moment_of(rules, view);
    Act act = tactics_act(move);
    // Under their tower there is only the killing blow, or the way out.
    if (now.diving)
        return act == ACT_MV_BACK ? URGENT : finisher(&now, tactics_skills(act), SENSELESS);
    switch (act) {
    case ACT_CS: return URGENT;
    case ACT_CS_PUSH: return push(&now);
    case ACT_AA_TOWER: return GOOD;
    case ACT_RECALL: return recall(&now);
    case ACT_POTION:
        return now.self->max_hp - now.self->hp < tactics->potion_heal ? SENSELESS
               : is_low(&now)                                         ? URGENT
                                                                      : FAIR;
    case ACT_BUY: return tactics->items[tactics_item(move)].price;
    case ACT_WAIT:
        return now.self->away == 0 && lane_near_wave(now.duel, now.side) ? POOR : SENSELESS;
    default: return act <= ACT_AA_CHAMP ? fighting_fitness(&now, act) : moving_fitness(&now, move);
    }
}
