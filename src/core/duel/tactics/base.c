#include "core/duel/tactics/base.h"

#include "core/duel/tactics/lane.h"
#include "core/duel/tactics/moves.h"

void base_recall(const TurnContext *context, Side side) {
    Champion *self = &context->duel->champion[side];
    self->recalls--;
    self->away = (uint8_t)context->rules->tactics.away_turns;
    self->cell = (uint8_t)lane_tower_cell(side);
    self->in_bush = false;
    self->timers = 0;
    self->hp = self->max_hp;
    self->energy = self->max_energy;
    turn_note(context->turn, EVENT_RECALLED, side, 0);
}

static void buy(const DuelRules *rules, Champion *self, int index) {
    const Item *item = &rules->tactics.items[index];
    self->gold = (int16_t)(self->gold - item->price);
    self->potions = (uint8_t)min_int(self->potions + item->potions, UINT8_MAX);
    self->items |= (uint16_t)((item->potions == 0) << index);
    champion_grow(rules, self, self->level, passives_add(self->passives, &item->passives));
}

void base_visit(const TurnContext *context, Side side, Move move) {
    Champion *self = &context->duel->champion[side];
    if (tactics_act(move) == ACT_BUY)
        buy(context->rules, self, tactics_item(move));
    if (--self->away == 0)
        turn_note(context->turn, EVENT_RETURNED, side, 0);
}

void base_earn_gold(Champion *champion, int gold) {
    champion->gold = (int16_t)min_int(champion->gold + gold, INT16_MAX);
}

void base_drink(const TurnContext *context, Side side) {
    context->duel->champion[side].potions--;
    champion_heal(context, side, context->rules->tactics.potion_heal);
}
