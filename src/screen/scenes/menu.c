#include "screen/scenes/menu.h"

#include "content/names.h"

// Its words are the catalogue's "menu.<name>" and "menu.<name>.about".
typedef struct {
    const char *name, *command;
    char key;
    bool online; // only a server has it
} Entry;

static const Entry QUICK_DUEL[] = {{"quick", "/pick /duel"}, {0}};

static const Entry HOME[] = {
    {"ladder", "/ladder", 'L'},
    {"games", "/games", 'G'},
    {"friend", "/friend", 'F', .online = true},
    {"club", "/club", 'C', .online = true},
    {"adventure", "/heroes", 'A'},
    {"profile", "/profile", 'P'},
    {"rules", "/rules", 'R'},
    {"settings", "/settings", 'S'},
    {0},
};

static const Entry GAMES[] = {
    {"custom", "/opponents"},
    {"puzzles", "/puzzles"},
    {"gauntlet", "/gauntlet"},
    {0},
};

static void add_entries(const Session *session, Screen *screen, const Entry *entry) {
    for (; entry->name; entry++)
        if (session->lobby->online || !entry->online)
            screen_choice(screen, entry->command, word(screen->voice, "menu.%s", entry->name),
                          word(screen->voice, "menu.%s.about", entry->name))
                ->key = entry->key;
}

static void offer_tutorial(const Session *session, Screen *screen, Mode mode) {
    Voice *voice = screen->voice;
    const char *id = MODE_NAMES.all[mode];
    if (!setting_is_on(session, format(voice, "taught_%s", id), false))
        screen_choice(screen, format(voice, "/tutorial %s", id),
                      say(voice, "menu.tutorial", "mode", word(voice, "mode.%s", id)),
                      word(voice, "mode.%s.about", id));
}

static void menu_page(Session *session, const char *argument, Screen *screen) {
    Voice *voice = screen->voice;
    (void)argument;
    screen->title = word(voice, "menu.title");
    block_line(screen_text(screen, ROLE_MAIN, NULL), TONE_STORY, word(voice, "menu.motto"));

    screen_group(screen, "start", NULL);
    offer_tutorial(session, screen, MODE_INTENT);
    add_entries(session, screen, QUICK_DUEL);
    g_array_index(screen->choices, Choice, 0).style = CHOICE_PRIMARY;

    screen_group(screen, "waiting", word(voice, "menu.waiting"));
    for (const Area *area = session->areas; area->routes; area++)
        if (area->waiting)
            area->waiting(session, screen);
    offer_tutorial(session, screen, MODE_TACTICS);

    screen_group(screen, "more", word(voice, "menu.more"));
    add_entries(session, screen, HOME);
}

static void games_page(Session *session, const char *argument, Screen *screen) {
    (void)argument;
    screen->title = word(screen->voice, "menu.games");
    add_entries(session, screen, GAMES);
}

const Route MENU_ROUTES[] = {
    {"menu", .page = menu_page},
    {"games", .page = games_page},
    {0},
};
