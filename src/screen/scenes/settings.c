#include "screen/scenes/settings.h"

#include "content/names.h"
#include "screen/phrasebook.h"

static const Names OFF_ON = NAMES("off", "on");
static const Names ON_OFF = NAMES("on", "off");

// Each setting's first value is its default.
static const Names KEYS = NAMES("language", "mode", "read", "animation");
static const Names *const VALUES[] = {&LANGUAGE_NAMES, &MODE_NAMES, &OFF_ON, &ON_OFF};

enum { KEY_LANGUAGE, KEY_MODE };

static int current_value(const Session *session, int key) {
    if (key == KEY_LANGUAGE)
        return (int)session->language;
    return MAX(names_find(VALUES[key], setting(session, KEYS.all[key], NULL)), 0);
}

Mode settings_mode(const Session *session) { return (Mode)current_value(session, KEY_MODE); }

static void settings_page(Session *session, const char *argument, Screen *screen) {
    Voice *voice = screen->voice;
    (void)argument;
    screen->title = word(voice, "menu.settings");
    for (int key = 0; key < KEYS.count; key++) {
        const Names *values = VALUES[key];
        int value = current_value(session, key);
        screen_choice(
            screen,
            format(voice, "/set %s %s", KEYS.all[key], values->all[(value + 1) % values->count]),
            word(voice, "setting.%s", KEYS.all[key]),
            word(voice, "%s.%s", key == KEY_MODE ? "mode" : "setting", values->all[value]));
    }
    if (session->lobby->online)
        screen_choice(screen, "/me", word(voice, "menu.me"), word(voice, "menu.me.about"));
    if (phrasebook_size(session) > 0)
        screen_choice(screen, "/forget",
                      say(voice, "reading.forget", "n", number(voice, phrasebook_size(session))),
                      NULL)
            ->style = CHOICE_GRAVE;
}

static void settings_command(Session *session, const char *argument) {
    int key = take_name(&argument, &KEYS);
    int value = key < 0 ? -1 : take_name(&argument, VALUES[key]);
    if (value < 0) {
        page_push(session, settings_page, "");
        return;
    }
    setting_change(session, KEYS.all[key], VALUES[key]->all[value]);
    if (key == KEY_LANGUAGE)
        session->language = (Language)value;
}

static void forget_phrases(Session *session, const char *argument) {
    (void)argument;
    phrasebook_forget(session);
}

const Route SETTINGS_ROUTES[] = {
    {"settings", .page = settings_page},
    {"set", .run = settings_command},
    {"forget", .run = forget_phrases},
    {0},
};
