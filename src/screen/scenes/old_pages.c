// OLD: each page moves to the file that it belongs to.
#include "screen/scenes/scenes.h"
#include "screen/views/rulebook.h"
#include "store/matches.h"

static const char *mode_name(Voice *voice, Mode mode) {
    return word(voice, "mode.%s", MODE_NAMES.all[mode]);
}

static void add_tutorial(Screen *screen, Mode mode) {
    Voice *voice = screen->voice;
    screen_choice(screen, format(voice, "/tutorial %s", MODE_NAMES.all[mode]),
                  say(voice, "menu.tutorial", "mode", mode_name(voice, mode)),
                  word(voice, "mode.%s.about", MODE_NAMES.all[mode]));
}

void old_waiting(Session *session, Screen *screen) {
    Voice *voice = screen->voice;
    GError *error = NULL;
    g_autoptr(json_t) open =
        matches_list(session->lobby->store,
                     &(MatchFilter){session->player, .only_unfinished = true, .count = 1}, &error);
    const json_t *latest = json_array_get(open, 0);
    report(session, &error);
    if (latest)
        screen_choice(screen, format(voice, "/open %s", row_text(latest, "id")),
                      word(voice, "menu.continue"),
                      say(voice, "menu.continue.about", "name",
                          word(voice, "%s", row_text(latest, "opponent")), "n",
                          number(voice, row_int(latest, "turns") + 1)));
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

void opponents_page(Session *session, const char *argument, Screen *screen) {
    static const char *const OPPONENTS[] = {"secret",     "easy",       "normal",   "hard",
                                            "aggressive", "calculated", "reactive", "random"};
    Voice *voice = screen->voice;
    Mode mode = take_mode(session, &argument);
    screen->title = say(voice, "opponents.title", "mode", mode_name(voice, mode));
    if (*argument)
        panel_line(screen_panel(screen, ROLE_MAIN, NULL), TONE_PLAIN,
                   word(voice, "opponents.hero"));
    for (size_t i = 0; i < G_N_ELEMENTS(OPPONENTS); i++)
        screen_choice(
            screen, format(voice, "/duel %s %s %s", MODE_NAMES.all[mode], OPPONENTS[i], argument),
            word(voice, "bot.%s", OPPONENTS[i]), word(voice, "bot.%s.about", OPPONENTS[i]));
    add_mode_switch(screen, "opponents", mode, argument);
}

void friend_page(Session *session, const char *argument, Screen *screen) {
    static const char *const PACES[] = {"live", "leisure"};
    Voice *voice = screen->voice;
    (void)argument;
    screen->title = word(voice, "menu.friend");
    panel_line(screen_panel(screen, ROLE_MAIN, NULL), TONE_PLAIN,
               word(voice, session->lobby->online ? "friend.about" : "friend.offline"));
    for (Mode mode = 0; session->lobby->online && mode < MODE_COUNT; mode++)
        for (size_t i = 0; i < G_N_ELEMENTS(PACES); i++)
            screen_choice(
                screen, format(voice, "/invite %s %s", MODE_NAMES.all[mode], PACES[i]),
                say(voice, format(voice, "friend.%s", PACES[i]), "mode", mode_name(voice, mode)),
                say(voice, format(voice, "friend.%s.about", PACES[i]), "start",
                    number(voice, CLOCK_START_MS / 1000), "gain",
                    number(voice, CLOCK_GAIN_MS / 1000)));
}

void rules_page(Session *session, const char *argument, Screen *screen) {
    Mode mode = take_mode(session, &argument);
    rulebook_show(screen, &session_content(session)->duel, mode);
    screen_choice(screen, "/back", word(screen->voice, "key.back"), NULL);
    add_mode_switch(screen, "rules", mode, "");
    add_tutorial(screen, mode);
}
