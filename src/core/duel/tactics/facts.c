#include "core/duel/tactics/facts.h"

enum { NEAR = 1 << SPOT_STAY | 1 << SPOT_LEFT | 1 << SPOT_RIGHT | 1 << SPOT_FRONT };

// Nothing catches the bush or a flash.
static unsigned spots_caught(const Ability *ability, Spot aim, int distance) {
    switch (ability->delivery) {
    case DELIVERY_SKILLSHOT: return 1U << aim;
    case DELIVERY_TARGETED: return NEAR | (unsigned)(distance < ability->range) << SPOT_BACK;
    case DELIVERY_AREA: return NEAR;
    default: return 0;
    }
}

static void describe_skill(MoveFacts *facts, const Kit *kit, Skill skill) {
    const Ability *ability = &kit->ability[skill];
    facts->skills = (uint16_t)skill_bit(skill);
    facts->attacks = (kit->attacks & facts->skills) != 0;
    facts->cost = (int16_t)ability->cost;
    facts->cooldowns = kit->cooldowns_started[facts->skills % CAST_AA];
    facts->spell = (uint8_t)(skill_is_recast(skill) ? SPELL_COUNT : skill_spell(skill));
    facts->spot[false] = facts->spot[true] = ability_has(ability, EFFECT_SWAP)  ? SPOT_GONE
                                             : ability_has(ability, EFFECT_HOP) ? SPOT_BACK
                                                                                : SPOT_STAY;
    for (int distance = 0; distance < LANE_CELLS; distance++)
        facts->catches[distance] = (uint8_t)spots_caught(ability, facts->direction, distance);
}

// A slowed champion's steps and dodges go nowhere.
static void describe_step(MoveFacts *facts, Spot spot) {
    facts->spot[false] = (uint8_t)spot;
    facts->cells[false] = (int8_t)((spot == SPOT_FRONT) - (spot == SPOT_BACK));
}

static void describe_flash(MoveFacts *facts, const Pace *pace) {
    facts->spell = SPELL_FLASH;
    facts->cooldowns = bytes_with(SPELL_FLASH, pace->flash_cooldown);
    facts->spot[false] = facts->spot[true] = SPOT_GONE;
    facts->cells[false] = facts->cells[true] = (int8_t)(facts->direction == SPOT_FRONT ? 1 : -1);
}

static void describe_push(MoveFacts *facts, const TacticsRules *rules, const Kit *kit) {
    Spell spell = (Spell)rules->push_spell;
    SkillSet spent = spell == SPELL_COUNT ? 0 : skill_bit(spell_skill(spell));
    facts->spell = (uint8_t)spell;
    facts->cost = (int16_t)(rules->push_cost + kit_cost(kit, spent));
    facts->cooldowns = kit->cooldowns_started[spent];
}

static MoveFacts describe(const DuelRules *rules, const Kit *kit, Move move) {
    Act act = tactics_act(move);
    Spot direction = tactics_direction(move);
    MoveFacts facts = {.act = (uint8_t)act,
                       .direction = (uint8_t)direction,
                       .spell = SPELL_COUNT,
                       .dodges = act == ACT_MV_DODGE};
    switch (act) {
    case ACT_MV_FWD: describe_step(&facts, SPOT_FRONT); break;
    case ACT_MV_BACK: describe_step(&facts, SPOT_BACK); break;
    case ACT_MV_BUSH: describe_step(&facts, SPOT_BUSH); break;
    case ACT_MV_DODGE: describe_step(&facts, direction); break;
    case ACT_FLASH: describe_flash(&facts, &rules->pace[MODE_TACTICS]); break;
    case ACT_CS_PUSH: describe_push(&facts, &rules->tactics, kit); break;
    default:
        if (act <= ACT_AA_CHAMP)
            describe_skill(&facts, kit, (Skill)act);
    }
    return facts;
}

// A skillshot opens its recast by hitting. Any other opener does so by being cast, but if it was
// an attack, then an attack that follows it reaches only an enemy whom it caught.
static void sort_recasts(TacticsKit *tactics, const Kit *kit) {
    for (SkillSet recasts = CAST_RECASTS & kit->skills; recasts;) {
        Skill recast = (Skill)bits_pop(&recasts);
        Delivery opener = kit->ability[skill_opener(recast)].delivery;
        if (opener != DELIVERY_SKILLSHOT)
            tactics->open_on_cast |= skill_bit(skill_opener(recast));
        if (opener == DELIVERY_TARGETED || opener == DELIVERY_AREA)
            tactics->need_catch |= skill_bit(recast);
    }
}

void facts_prepare(DuelRules *rules, int number) {
    const Kit *kit = &rules->kits[MODE_TACTICS][number];
    TacticsKit *tactics = &rules->tactics.kits[number];
    int costs[TACTICS_MOVES];
    for (Move move = 0; move < TACTICS_MOVES; move++) {
        MoveFacts facts = tactics->of[move] = describe(rules, kit, move);
        for (unsigned set = 0; set < 1 << SPELL_COUNT; set++)
            tactics->needing_spells[set] |= (MoveSet)(set >> facts.spell & 1) << move;
        costs[move] = facts.cost;
        tactics->absent |= (facts.skills & ~kit->skills) ? move_bit(move) : 0;
        if (!facts.attacks)
            continue;
        tactics->attacks |= move_bit(move);
        for (int distance = kit->ability[facts.act].range + 1; distance < LANE_CELLS; distance++)
            tactics->out_of_range[distance] |= move_bit(move);
    }
    bool places = kit->with[EFFECT_TRAP] || kit->with[EFFECT_SHADOW];
    tactics->misdirected = places ? move_bit(ACT_W1) : tactics_forms(ACT_W1) & ~move_bit(ACT_W1);
    sort_recasts(tactics, kit);
    budget_prepare(&tactics->costs, costs, TACTICS_MOVES);
}
