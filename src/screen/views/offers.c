#include "screen/views/offers.h"

#include "ai/modes/belief.h"
#include "content/names.h"
#include "core/duel/duel.h"
#include "core/duel/effect.h"
#include "text/describe.h"

static int amount_of(const Turn *turn, EventKind kind, Side side) {
    int amount = 0;
    for (const Event *event = turn->events; event < turn->events + turn->event_count; event++)
        amount += event->kind == kind && event->side == side ? event->amount : 0;
    return amount;
}

// The HP that attacks cost a side in a turn, then or later. What it owed already is not their
// doing.
static int harm_to(Side side, const Duel *before, const Turn *turn, const Duel *after) {
    int lingering = amount_of(turn, EVENT_BURNED, side) + amount_of(turn, EVENT_BLED, side) +
                    amount_of(turn, EVENT_MARK_PAID, side) +
                    effects_damage_due(&after->champion[side]) -
                    effects_damage_due(&before->champion[side]);
    return amount_of(turn, EVENT_HURT, side) + amount_of(turn, EVENT_TRAPPED, side) +
           MAX(lingering, 0);
}

static void add_prospects(Screen *screen, const DuelRules *rules, const View *view,
                          const Action *action, Choice *choice) {
    Mode mode = (Mode)view->known.mode;
    Side foe = other_side(view->side);
    const Duel before = belief_of(rules, view);
    MoveSet answers = view_foe(view)->unseen || view_self(view)->away > 0
                          ? 0
                          : mode_view(mode)->answers_to(rules, view, action->move) &
                                duel_legal(rules, &before, foe);
    choice->prospects = screen_list(screen, sizeof(Prospect));
    while (answers) {
        Action actions[SIDE_COUNT];
        actions[view->side] = *action;
        actions[foe] = action_of(moves_pop(&answers));
        Duel after = before;
        Turn turn;
        duel_advance(rules, &after, actions, &turn);
        int dealt = harm_to(foe, &before, &turn, &after);
        int taken =
            harm_to(view->side, &before, &turn, &after) + amount_of(&turn, EVENT_SHOT, view->side);
        int cs = amount_of(&turn, EVENT_CS, view->side) - amount_of(&turn, EVENT_CS, foe);
        int lead = dealt != taken ? dealt - taken : cs;
        choice->damage = MAX(choice->damage, dealt);
        list_add(choice->prospects, Prospect, .dealt = dealt, .taken = taken, .cs = cs,
                 .answer = describe_move(screen->voice, rules, view_foe(view), actions[foe].move),
                 .emblem = MAIN_NAMES.all[duel_main_of(rules, mode, actions[foe].move)],
                 .tone = lead > 0   ? TONE_GOOD
                         : lead < 0 ? TONE_BAD
                                    : TONE_NOTE);
    }
}

Choice *offers_add(Screen *screen, const DuelRules *rules, const View *view, const Action *action) {
    Voice *voice = screen->voice;
    Mode mode = (Mode)view->known.mode;
    Refusal refusal = duel_check(rules, &view->known, view->side, action);
    const char *sentence = describe_offer(voice, rules, view_self(view), action->move);
    const char *name = describe_move(voice, rules, view_self(view), action->move);
    Choice *choice = screen_choice(screen, NULL, sentence ? sentence : name, NULL);
    choice->brief = name;
    choice->emblem = MAIN_NAMES.all[duel_main_of(rules, mode, action->move)];
    if (refusal.kind != REFUSAL_NONE) {
        offers_withdraw(choice, describe_refusal(voice, rules, view, refusal));
        return choice;
    }
    choice->command = offers_command(voice, action);
    choice->detail = describe_stakes(voice, rules, view, action);
    choice->cost = duel_cost(rules, &view->known, view->side, action);
    add_prospects(screen, rules, view, action, choice);
    return choice;
}

void offers_withdraw(Choice *choice, const char *reason) {
    choice->command = NULL;
    choice->label = choice->brief;
    choice->detail = reason;
    choice->prospects = NULL;
    choice->cost = choice->damage = 0;
}

const char *offers_command(Voice *voice, const Action *action) {
    const char *text = format(voice, "/play %d%s", action->move, action->has_combo ? ":" : "");
    for (int i = 0; i < action->length; i++)
        text = format(voice, "%s%d", text, action->combo[i]);
    return text;
}

bool offers_decode(const char *text, Mode mode, const DuelRules *rules, Action *action) {
    char *end;
    guint64 move = g_ascii_strtoull(text, &end, 10);
    if (end == text || move >= MAX_MOVES)
        return false;
    *action = (Action){.move = (Move)move, .has_combo = *end == ':'};
    for (end += action->has_combo;
         *end >= '0' && *end < '0' + SKILL_COUNT && action->length < MAX_COMBO; end++)
        action->combo[action->length++] = (uint8_t)(*end - '0');
    return !*end && mode_view(mode)->knows(rules, action);
}
