#include "screen/views/picker.h"

#include "text/describe.h"

static void show_readings(Screen *screen, const DuelRules *rules, const View *view,
                          const Reading *reading) {
    for (int i = 0; i < reading->count; i++) {
        const Action *action = &reading->candidates[i];
        Choice *choice = offers_add(screen, rules, view, action);
        choice->label = choice->brief =
            describe_action(screen->voice, rules, view_self(view), action);
        choice->style = i == 0 ? CHOICE_PRIMARY : CHOICE_PLAIN;
    }
    screen_choice(screen, "/back", word(screen->voice, "key.back"), NULL);
}

void picker_show(const Picker *picker, Screen *screen, const Brain *brain, const View *view) {
    if (picker->stage == PICK_READING)
        show_readings(screen, brain->rules, view, &picker->reading);
    else
        mode_view((Mode)view->known.mode)
            ->show_choices(screen, brain->rules, view,
                           picker->stage == PICK_SHAPED ? picker->shape : 0);
    screen_group(screen, NULL, NULL);
}

bool picker_command(Picker *picker, const char *verb, const char *argument) {
    guint64 shape = 0;
    bool goes_back = g_str_equal(verb, "back") && picker->stage != PICK_OFFER;
    bool shapes = g_str_equal(verb, "shape") &&
                  g_ascii_string_to_unsigned(argument, 10, 0, G_MAXUINT16, &shape, NULL);
    if (!goes_back && !shapes)
        return false;
    *picker = (Picker){.stage = shape ? PICK_SHAPED : PICK_OFFER, .shape = (unsigned)shape};
    return true;
}
