#include "screen/scenes/opponents.h"

#include "content/duel_data.h"
#include "game/profile.h"
#include "screen/scenes/matchmaking.h"
#include "screen/switches.h"
#include "screen/views/opponent_name.h"
#include "screen/views/styles.h"

enum { BY_MODE, BY_LEVEL, BY_CHAMPION, SWITCHES };

static const Names LEVEL_NUMBERS = NAMES("1", "2", "3", "4", "5", "6", "7", "8", "9", "10");

static void add_opponent(Screen *screen, const Switches *switches, const char *hero,
                         const char *bot, const char *label, const char *about) {
    Voice *voice = screen->voice;
    const char *rest = join(voice, switches_name(switches, BY_CHAMPION), " ", hero);
    screen_choice(
        screen, format(voice, "/pick /duel %s %s %s", switches_name(switches, BY_MODE), bot, rest),
        label, about)
        ->portrait = opponent_portrait(voice, format(voice, "bot.%s", bot));
}

void opponents_draw(Session *session, const char *argument, Screen *screen) {
    Voice *voice = screen->voice;
    const Content *content = session_content(session);
    const char *ids[MAX_KITS];
    const Names champions = champion_names(&content->duel, ids);
    const Switch all[SWITCHES] = {
        [BY_MODE] = {"mode", &MODE_NAMES, .words = "mode"},
        [BY_LEVEL] = {"level", &LEVEL_NUMBERS, .words = "level"},
        [BY_CHAMPION] = {"their_champion", &champions, .words = "champion", .optional = true}};
    Mode mode = take_usual_mode(session, &argument);
    int own_level = profile_level(session->lobby, session->player, mode);
    Switches switches = {all, SWITCHES, .value = {(int)mode, own_level - 1, SWITCH_UNSET}};
    switches_take(&switches, &argument);
    int level = switches.value[BY_LEVEL] + 1;
    const char *plain = format(voice, "%s", bot_name((Bot){.level = level}).text);

    screen->title =
        say(voice, "opponents.title", "mode", word(voice, "mode.%s", MODE_NAMES.all[mode]));
    Block *block = screen_text(screen, ROLE_MAIN, NULL);
    block_line(block, TONE_NOTE, say(voice, "opponents.own_level", "n", number(voice, own_level)));
    block_line(block, TONE_PLAIN, *argument ? word(voice, "opponents.hero") : NULL);
    switches_show(&switches, screen, argument);
    screen->first_choice = (int)screen->choices->len;
    screen_group(screen, "styles", word(voice, "opponents.styles"));
    add_opponent(screen, &switches, argument, format(voice, "secret:%d", level),
                 word(voice, "bot.secret"), word(voice, "bot.secret.about"));
    add_opponent(screen, &switches, argument, plain,
                 opponent_name(voice, format(voice, "bot.%s", plain)),
                 word(voice, "opponents.plain"));
    for (int i = 0; i < content->brain.style_count; i++) {
        const char *id = content->brain.styles[i].id;
        add_opponent(screen, &switches, argument, format(voice, "%s:%d", id, level),
                     style_name(voice, id), style_about(voice, id));
    }
    add_opponent(screen, &switches, argument, "random", word(voice, "bot.random"),
                 word(voice, "bot.random.about"));
}
