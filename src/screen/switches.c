#include "screen/switches.h"

void switches_take(Switches *switches, const char **argument) {
    for (int i = 0; i < switches->count; i++) {
        int value = take_name(argument, switches->all[i].values);
        if (value >= 0)
            switches->value[i] = value;
    }
}

const char *switches_text(Voice *voice, const Switches *switches) {
    const char *text = NULL;
    for (int i = 0; i < switches->count; i++)
        if (switches_name(switches, i))
            text = join(voice, text, " ", switches_name(switches, i));
    return text ? text : "";
}

void switches_show(const Switches *switches, Screen *screen, const char *rest) {
    Voice *voice = screen->voice;
    for (int i = 0; i < switches->count; i++) {
        const Switch *row = &switches->all[i];
        screen_group(screen, row->id, word(voice, "switch.%s", row->id));
        for (int value = 0; value < row->values->count; value++) {
            bool on = value == switches->value[i];
            Switches pressed = *switches;
            pressed.value[i] = on && row->optional ? SWITCH_UNSET : value;
            const char *command = format(voice, "/%s %s%s%s", screen->scene,
                                         switches_text(voice, &pressed), *rest ? " " : "", rest);
            screen_choice(screen, command, word_for(voice, row->words, row->values->all[value]),
                          NULL)
                ->style = on ? CHOICE_ON : CHOICE_OFF;
        }
    }
    screen_group(screen, NULL, NULL);
}
