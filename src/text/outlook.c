#include "text/outlook.h"

#include "content/duel_names.h"
#include "core/duel/duel.h"
#include "text/ability.h"
#include "text/modes/mode_words.h"

enum { STREAK = 3, LAST_TURNS = 5, LAST_CS_PERCENT = 15 };

static void weigh_champion(Shortlist *list, Side side) {
    const DuelRules *rules = list->rules;
    const Duel *duel = &list->view->known;
    const Champion *self = &duel->champion[side];
    const Kit *kit = champion_kit(rules, self);
    // A player knows their own means well enough.
    Weight means = side == list->view->side ? WEIGHT_BACKDROP : WEIGHT_TIMELY;
    bool facing = !view_foe(list->view)->unseen && view_self(list->view)->away == 0;
    int target = rules->pace[duel->mode].cs_target;
    int lead = self->cs - duel->champion[other_side(side)].cs;
    bool closing = (target - self->cs) * PERCENT <= target * LAST_CS_PERCENT;
    const struct {
        const char *key;
        bool holds;
        Weight weight;
        int n;
    } facts[] = {
        {"in_kill_range",
         facing && self->hp + self->shield <= duel_threat(rules, duel, other_side(side)),
         WEIGHT_VITAL, self->hp},
        {"closing", closing, WEIGHT_URGENT, target - self->cs},
        {"marked", self->mark_turns > 0, WEIGHT_URGENT, self->mark_turns},
        {"slowed", self->slowed, WEIGHT_URGENT},
        {"bleeding", self->bleed > 1, WEIGHT_TIMELY, self->bleed},
        {"burning", self->burn > 0, WEIGHT_TIMELY, self->burn},
        {"trap", self->trap_turns > 0, means, self->trap_turns},
        {"shadow", self->shadow_turns > 0, means, self->shadow_turns},
        {"q_down", self->cooldown[SPELL_Q] > 0, means, self->cooldown[SPELL_Q]},
        {"drained", self->energy < kit->ability[SKILL_Q1].cost, means, self->energy},
        {"ultimate", champion_has(rules, self, SPELL_R), means},
        {"level_lead", facing && self->level > duel->champion[other_side(side)].level,
         WEIGHT_BACKDROP, self->level},
        {"cs_lead", !closing && lead > 1, WEIGHT_BACKDROP, lead},
    };
    const char *ultimate = describe_skill(list->voice, kit, SKILL_R);
    for (size_t i = 0; i < G_N_ELEMENTS(facts); i++)
        shortlist_weigh(list, facts[i].holds, facts[i].weight,
                        (Fact){facts[i].key, side, facts[i].n, ultimate});
}

// How many turns running, up to now, the enemy has served the same main.
static void weigh_streak(Shortlist *list) {
    Main main = 0;
    int streak = 0;
    for (int i = list->count - 1; i >= 0 && list->seen[i] != NO_MOVE; i--, streak++) {
        Main served = duel_main_of(list->rules, (Mode)list->view->known.mode, list->seen[i]);
        if (streak > 0 && served != main)
            break;
        main = served;
    }
    shortlist_weigh(list, streak >= STREAK, WEIGHT_TIMELY,
                    (Fact){format(list->voice, "streak.%s", MAIN_NAMES.all[main]), NOBODY, streak});
}

static const char *say_fact(Voice *voice, const View *view, const Fact *fact) {
    const char *party = fact->side == NOBODY ? "" : fact->side == view->side ? "you." : "foe.";
    return say_variant(voice, format(voice, "outlook.%s%s", party, fact->key), view->known.turn,
                       "n", number(voice, fact->n), "skill", fact->skill);
}

const char *outlook_tell(Voice *voice, const DuelRules *rules, const View *view, const Move *seen,
                         int count) {
    const Duel *duel = &view->known;
    if (duel_is_over(duel))
        return NULL;
    Shortlist list = {.voice = voice, .rules = rules, .view = view, .seen = seen, .count = count};
    int turns_left = rules->pace[duel->mode].turn_limit - duel->turn;
    shortlist_weigh(&list, duel->turn == 0, WEIGHT_VITAL, (Fact){"opening", NOBODY});
    shortlist_weigh(&list, turns_left <= LAST_TURNS, WEIGHT_URGENT,
                    (Fact){"time", NOBODY, turns_left});
    weigh_champion(&list, view->side);
    // What was last seen of an unseen enemy may no longer be true.
    if (!view_foe(view)->unseen)
        weigh_champion(&list, other_side(view->side));
    weigh_streak(&list);
    mode_words(duel->mode)->look_around(&list);
    shortlist_weigh(&list, list.best[0].rank == 0, WEIGHT_BACKDROP, (Fact){"calm", NOBODY});

    const char *text = NULL;
    for (int i = 0; i < SHORTLIST_LENGTH && list.best[i].rank > 0; i++)
        text = join(voice, text, " ", say_fact(voice, view, &list.best[i]));
    return text;
}
