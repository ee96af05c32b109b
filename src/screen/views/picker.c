#include "screen/views/picker.h"

#include "core/duel/tactics/moves.h"
#include "text/describe.h"

static void show_offers(Screen *screen, const Brain *brain, const View *view) {
    Move moves[MAX_OFFERS];
    for (int i = 0, count = offers_pick(brain, view, moves); i < count; i++)
        offers_add(screen, brain->rules, view, &(Action){moves[i]});
    offers_add_aims(screen, brain->rules, view);
    screen_choice(screen, "/more",
                  word(screen->voice, "pick.more.%s", MODE_NAMES.all[view->known.mode]), NULL)
        ->brief = word(screen->voice, "pick.more");
}

static void show_every_action(Screen *screen, const DuelRules *rules, const View *view) {
    MoveSet shown = duel_legal(rules, &view->known, view->side);
    // The whole stock is worth seeing, to save up for.
    for (int i = 0; view_self(view)->away > 0 && i < rules->tactics.item_count; i++)
        shown |= move_bit(tactics_buy(i));
    for (Act act = 0; act < ACT_COUNT; act++)
        for (MoveSet forms = tactics_forms(act) & shown; forms;)
            offers_add(screen, rules, view, &(Action){moves_pop(&forms)});
}

// A step towards an action, which leads to the next list instead of playing it.
static Choice *add_step(Screen *screen, const DuelRules *rules, const View *view, const char *verb,
                        Action action, const char *about) {
    Choice *choice = offers_add(screen, rules, view, &action);
    choice->label = choice->brief;
    if (!choice->command)
        return choice;
    choice->command = format(screen->voice, "/%s %s", verb, offers_encode(screen->voice, &action));
    choice->detail = about ? about : choice->detail;
    return choice;
}

static void show_combos(Screen *screen, const DuelRules *rules, const View *view,
                        const Action *draft) {
    Voice *voice = screen->voice;
    Choice *play = offers_add(screen, rules, view, draft);
    play->label = play->brief = say(voice, "pick.play", "action", play->brief);
    for (Skill skill = 0; skill < SKILL_COUNT && draft->length < MAX_COMBO; skill++) {
        Action longer = *draft;
        longer.has_combo = true;
        longer.combo[longer.length++] = (uint8_t)skill;
        if (duel_check(rules, &view->known, view->side, &longer).kind != REFUSAL_NONE)
            continue;
        Choice *added = add_step(screen, rules, view, "combo", longer, NULL);
        added->label = added->brief =
            say(voice, draft->has_combo ? "pick.then" : "pick.begin", "skill",
                word(voice, "skill.%s.short", SKILL_NAMES.all[skill]));
    }
    if (!draft->has_combo && !main_attacks(intent_main(draft->move)))
        screen_choice(screen, format(voice, "/play %s:", offers_encode(voice, draft)),
                      word(voice, "pick.no_skills"), NULL);
}

void picker_show(const Picker *picker, Screen *screen, const Brain *brain, const View *view) {
    const DuelRules *rules = brain->rules;
    Voice *voice = screen->voice;
    switch (picker->stage) {
    case PICK_OFFER: show_offers(screen, brain, view); return;
    case PICK_ANY:
        if (view->known.mode == MODE_TACTICS)
            show_every_action(screen, rules, view);
        for (Main main = 0; view->known.mode == MODE_INTENT && main < MAIN_COUNT; main++)
            add_step(screen, rules, view, "sub", action_of(intent_move(main, SUB_NONE)),
                     word(voice, "main.%s.about", MAIN_NAMES.all[main]));
        break;
    case PICK_SUB:
        for (Sub sub = 0; sub < SUB_COUNT; sub++)
            add_step(screen, rules, view, "combo",
                     action_of(intent_move(intent_main(picker->draft.move), sub)),
                     describe_sub(voice, rules, sub));
        break;
    case PICK_COMBO: show_combos(screen, rules, view, &picker->draft); break;
    case PICK_READING:
        for (int i = 0; i < picker->reading.count; i++) {
            Choice *choice = offers_add(screen, rules, view, &picker->reading.candidates[i]);
            choice->label = choice->brief;
        }
    }
    screen_choice(screen, "/back", word(voice, "key.back"), NULL);
}

bool picker_command(Picker *picker, const DuelRules *rules, Mode mode, const char *verb,
                    const char *argument) {
    bool names_draft =
        mode == MODE_INTENT && (g_str_equal(verb, "sub") || g_str_equal(verb, "combo"));
    Action draft;
    if (g_str_equal(verb, "more"))
        picker->stage = PICK_ANY;
    else if (g_str_equal(verb, "back") && picker->stage != PICK_OFFER)
        picker->stage = PICK_OFFER;
    else if (names_draft && offers_decode(argument, mode, rules, &draft))
        *picker = (Picker){g_str_equal(verb, "sub") ? PICK_SUB : PICK_COMBO, draft};
    else
        return false;
    return true;
}
