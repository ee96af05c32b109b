#include "text/describe.h"

#include "content/duel_names.h"
#include "content/hero_json.h"
#include "core/duel/damage.h"
#include "core/duel/duel.h"
#include "text/modes/mode_words.h"

const char *describe_move(Voice *voice, const DuelRules *rules, const Champion *who, Move move) {
    return move == NO_MOVE ? word(voice, "move.unseen")
                           : mode_words(who->mode)->move_name(voice, rules, who, move);
}

const char *describe_combo(Voice *voice, const Action *action) {
    const char *combo = NULL;
    for (int i = 0; i < action->length; i++)
        combo = join(voice, combo, " ",
                     word(voice, "skill.%s.short", SKILL_NAMES.all[action->combo[i]]));
    return combo;
}

const char *describe_action(Voice *voice, const DuelRules *rules, const Champion *who,
                            const Action *action) {
    const char *move = describe_move(voice, rules, who, action->move);
    return action->length > 0 ? format(voice, "%s (%s)", move, describe_combo(voice, action))
                              : move;
}

// All that the skills' burns would deal, if they ran their course.
static int burn_of(const DuelRules *rules, const View *view, SkillSet skills) {
    const Champion *self = view_self(view);
    const Kit *kit = champion_kit(rules, self);
    int most = 0;
    for (SkillSet burning = skills & kit->with[EFFECT_BURN] % CAST_SECOND_AA; burning;) {
        Skill skill = (Skill)bits_pop(&burning);
        int tick = damage_of_magic(rules, self, view_foe(view),
                                   kit_share(kit, self->level, skill, EFFECT_BURN));
        most = max_int(most, tick * kit->ability[skill].effect[EFFECT_BURN].turns);
    }
    return most;
}

static const char *add_stake(Voice *voice, const char *stakes, const char *key, int amount) {
    return join(voice, stakes, ", ",
                amount > 0 ? say(voice, key, "n", number(voice, amount)) : NULL);
}

const char *describe_stakes(Voice *voice, const DuelRules *rules, const View *view,
                            const Action *action) {
    SkillSet skills = duel_skills(rules, &view->known, view->side, action);
    const char *stakes = mode_words(view->known.mode)->stakes(voice, rules, view, action, &skills);
    stakes = add_stake(voice, stakes, "stakes.damage",
                       damage_preview(rules, view_self(view), view_foe(view), skills, PERCENT));
    stakes = add_stake(voice, stakes, "stakes.burn", burn_of(rules, view, skills));
    return add_stake(voice, stakes, "stakes.energy",
                     duel_cost(rules, &view->known, view->side, action));
}

const char *describe_offer(Voice *voice, const DuelRules *rules, const Champion *who, Move move) {
    return mode_words(who->mode)->offer(voice, rules, who, move);
}

static const char *spell_name(Voice *voice, Spell spell) {
    return word(voice, "cooldown.%s", SPELL_NAMES.all[spell]);
}

const char *describe_refusal(Voice *voice, const DuelRules *rules, const View *view,
                             Refusal refusal) {
    const Champion *self = view_self(view);
    int amount = refusal.kind == REFUSAL_NOT_LEARNED
                     ? kit_unlock_level(champion_kit(rules, self), refusal.spell)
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
    for (Spell spell = 0; spell < duel_traits(mode).spells; spell++) {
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
