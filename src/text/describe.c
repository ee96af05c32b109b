#include "text/describe.h"

#include "content/hero_json.h"
#include "core/duel/duel.h"
#include "core/duel/intent/combo.h"
#include "core/duel/tactics/moves.h"

// "trade", "trade.zone", "CS", "Q1.left": the end of each key that is about a move.
static const char *move_key(Voice *voice, Mode mode, Move move) {
    if (mode == MODE_INTENT)
        return join(voice, MAIN_NAMES.all[intent_main(move)], ".",
                    intent_sub(move) == SUB_NONE ? NULL : SUB_NAMES.all[intent_sub(move)]);
    Spot direction = tactics_direction(move);
    return join(voice, ACT_NAMES.all[tactics_act(move)], ".",
                direction == SPOT_COUNT ? NULL : AIM_NAMES.all[direction]);
}

static const char *item_name(Voice *voice, const DuelRules *rules, Mode mode, Move move) {
    bool buys = mode == MODE_TACTICS && tactics_act(move) == ACT_BUY;
    return buys ? word(voice, "item.%s", rules->tactics.items[tactics_item(move)].id) : "";
}

const char *describe_move(Voice *voice, const DuelRules *rules, Mode mode, Move move) {
    if (move == NO_MOVE)
        return word(voice, "move.unseen");
    if (mode == MODE_TACTICS)
        return say(voice, format(voice, "move.%s", move_key(voice, mode, move)), "item",
                   item_name(voice, rules, mode, move));
    return join(voice, word(voice, "main.%s", MAIN_NAMES.all[intent_main(move)]), " + ",
                intent_sub(move) == SUB_NONE
                    ? NULL
                    : word(voice, "sub.%s", SUB_NAMES.all[intent_sub(move)]));
}

const char *describe_combo(Voice *voice, const Action *action) {
    const char *combo = NULL;
    for (int i = 0; i < action->length; i++)
        combo = join(voice, combo, " ",
                     word(voice, "skill.%s.short", SKILL_NAMES.all[action->combo[i]]));
    return combo;
}

const char *describe_action(Voice *voice, const DuelRules *rules, Mode mode, const Action *action) {
    const char *move = describe_move(voice, rules, mode, action->move);
    return action->length > 0 ? format(voice, "%s (%s)", move, describe_combo(voice, action))
                              : move;
}

static const char *tactics_stakes(Voice *voice, const DuelRules *rules, const View *view,
                                  Move move) {
    if (move == ACT_RECALL && view_self(view)->burn > 0)
        return word(voice, "stakes.burning");
    if (tactics_act(move) != ACT_BUY)
        return NULL;
    const Item *item = &rules->tactics.items[tactics_item(move)];
    const char *effect = item->potions > 0 ? say(voice, "stakes.potion", "n",
                                                 number(voice, rules->tactics.potion_heal))
                                           : describe_passives(voice, &item->passives);
    return join(voice, effect, ", ", say(voice, "stakes.gold", "n", number(voice, item->price)));
}

const char *describe_stakes(Voice *voice, const DuelRules *rules, const View *view,
                            const Action *action) {
    const char *stakes = NULL;
    SkillSet skills;
    if (view->known.mode == MODE_INTENT) {
        skills = duel_skills(rules, &view->known, view->side, action);
        Action usual = action_with_skills(action->move, skills);
        stakes = describe_combo(voice, action->length > 0 ? action : &usual);
        if (intent_main(action->move) == MAIN_FARM)
            stakes = join(voice,
                          say(voice, "stakes.cs", "n",
                              number(voice, rules->intent.farm_cs[view_self(view)->stance])),
                          ", ", stakes);
    } else {
        skills = tactics_skills(tactics_act(action->move));
        stakes = tactics_stakes(voice, rules, view, action->move);
    }
    int damage = damage_preview(rules, view_self(view), view_foe(view), skills, PERCENT);
    int cost = duel_cost(rules, &view->known, view->side, action);
    if (damage > 0)
        stakes = join(voice, stakes, ", ", say(voice, "stakes.damage", "n", number(voice, damage)));
    if (cost > 0)
        stakes = join(voice, stakes, ", ", say(voice, "stakes.energy", "n", number(voice, cost)));
    return stakes;
}

const char *describe_offer(Voice *voice, const DuelRules *rules, Mode mode, Move move) {
    const char *key = format(voice, "offer.%s", move_key(voice, mode, move));
    if (!json_object_get(voice->catalogue, key))
        return NULL;
    return say(voice, key, "item", item_name(voice, rules, mode, move));
}

const char *describe_sub(Voice *voice, const DuelRules *rules, Sub sub) {
    const IntentRules *intent = &rules->intent;
    return say(voice, format(voice, "sub.%s.about", SUB_NAMES.all[sub]), "cost",
               number(voice, intent->sub_cost[sub]), "percent",
               number(voice, intent->percent.dodge_ready), "cs", number(voice, intent->side_cs),
               "hit_cs", number(voice, intent->side_cs_under_fire), "baiter",
               number(voice, intent->percent.baiter), "baited",
               number(voice, intent->percent.baited));
}

static const char *spell_name(Voice *voice, Spell spell) {
    return word(voice, "cooldown.%s", SPELL_NAMES.all[spell]);
}

const char *describe_refusal(Voice *voice, const DuelRules *rules, const View *view,
                             Refusal refusal) {
    const Champion *self = view_self(view);
    int amount = refusal.kind == REFUSAL_NOT_LEARNED ? kit_unlock_level(champion_kit(rules, self), refusal.spell)
                                                     : refusal.amount;
    return say(voice, format(voice, "refusal.%s", REFUSAL_NAMES.all[refusal.kind]), "spell",
               spell_name(voice, refusal.spell), "n", number(voice, amount), "have",
               number(voice, refusal.kind == REFUSAL_GOLD ? self->gold : self->energy));
}

const char *describe_error(Voice *voice, const GError *error) {
    static const char *const KEYS[] = {[ERROR_NO_HERO] = "error.no_hero",
                                       [ERROR_BAD_NAME] = "error.bad_name",
                                       [ERROR_NAME_TAKEN] = "error.name_taken",
                                       [ERROR_TOO_MANY_HEROES] = "error.too_many_heroes",
                                       [ERROR_NO_MATCH] = "error.no_match",
                                       [ERROR_MOVED_ON] = "error.moved_on",
                                       [ERROR_TOO_MANY_MATCHES] = "error.too_many_matches"};
    g_autofree char *message = text_made_safe(error->message);
    if (error->domain != FEINT_ERROR || !KEYS[error->code])
        return format(voice, "%s", message);
    return say(voice, KEYS[error->code], "name", message, "n", number(voice, MAX_NAME_CHARACTERS));
}

const char *describe_passives(Voice *voice, const Passives *passives) {
    const char *list = NULL;
    for (PassiveKind kind = 0; kind < PASSIVE_COUNT; kind++)
        if (passives->percent[kind] > 0)
            list = join(voice, list, ", ",
                        say(voice, format(voice, "passive.%s", PASSIVE_NAMES.all[kind]), "n",
                            number(voice, passives->percent[kind])));
    return list;
}

const char *describe_cooldowns(Voice *voice, const DuelRules *rules, Mode mode,
                               const Champion *champion) {
    const char *ready = NULL;
    const char *waiting = NULL;
    for (Spell spell = 0; spell < (mode == MODE_INTENT ? SPELL_FLASH : SPELL_COUNT); spell++) {
        if (champion_has(rules, champion, spell))
            ready = join(voice, ready, " ", spell_name(voice, spell));
        else if (champion_knows(rules, champion, spell))
            waiting =
                join(voice, waiting, " ",
                     format(voice, "%s(%d)", spell_name(voice, spell), champion->cooldown[spell]));
    }
    return join(voice, ready ? say(voice, "cooldown.ready", "spells", ready) : NULL, "  ",
                waiting ? say(voice, "cooldown.waiting", "spells", waiting) : NULL);
}
