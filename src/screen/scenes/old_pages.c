// OLD: each page moves to the file that it belongs to.
#include "screen/scenes/scenes.h"
#include "screen/views/rulebook.h"

static const char *mode_name(Voice *voice, Mode mode) {
    return word(voice, "mode.%s", MODE_NAMES.all[mode]);
}

static void add_tutorial(Screen *screen, Mode mode) {
    Voice *voice = screen->voice;
    screen_choice(screen, format(voice, "/tutorial %s", MODE_NAMES.all[mode]),
                  say(voice, "menu.tutorial", "mode", mode_name(voice, mode)),
                  word(voice, "mode.%s.about", MODE_NAMES.all[mode]));
}

static Mode take_mode(const Session *session, const char **argument) {
    int mode = take_name(argument, &MODE_NAMES);
    return mode < 0 ? settings_mode(session) : (Mode)mode;
}

static void add_mode_switch(Screen *screen, const char *verb, Mode mode, const char *rest) {
    Voice *voice = screen->voice;
    Mode other = (Mode)(MODE_COUNT - 1 - mode);
    screen_choice(screen, format(voice, "/%s %s %s", verb, MODE_NAMES.all[other], rest),
                  say(voice, "menu.switch_mode", "mode", mode_name(voice, other)),
                  word(voice, "mode.%s.about", MODE_NAMES.all[other]));
}

void rules_page(Session *session, const char *argument, Screen *screen) {
    Mode mode = take_mode(session, &argument);
    rulebook_show(screen, &session_content(session)->duel, mode);
    screen_choice(screen, "/back", word(screen->voice, "key.back"), NULL);
    add_mode_switch(screen, "rules", mode, "");
    add_tutorial(screen, mode);
}
