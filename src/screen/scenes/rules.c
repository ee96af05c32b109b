#include "screen/scenes/rules.h"

#include "ai/style.h"
#include "content/duel_data.h"
#include "content/duel_names.h"
#include "screen/scenes/matchmaking.h"
#include "screen/views/lessons.h"
#include "screen/views/rulebook.h"
#include "screen/views/styles.h"
#include "text/ability.h"

static void add_other_mode(Screen *screen, const char *page, Mode mode) {
    Voice *voice = screen->voice;
    const char *other = MODE_NAMES.all[MODE_COUNT - 1 - mode];
    screen_choice(screen, format(voice, "%s %s", page, other),
                  say(voice, "menu.switch_mode", "mode", word(voice, "mode.%s", other)),
                  word(voice, "mode.%s.about", other));
}

static void add_champions(Screen *screen, const DuelRules *rules, Mode mode) {
    Voice *voice = screen->voice;
    for (const Kit *kit = rules->kits[mode]; kit < rules->kits[mode] + rules->kit_count; kit++)
        screen_choice(screen, format(voice, "/champions %s %s", kit->id, MODE_NAMES.all[mode]),
                      describe_champion(voice, kit), describe_champion_about(voice, kit))
            ->portrait = format(voice, "champion.%s", kit->id);
}

static void rules_of_mode(Session *session, const char *argument, Screen *screen) {
    Voice *voice = screen->voice;
    const DuelRules *rules = &session_content(session)->duel;
    Mode mode = take_usual_mode(session, &argument);
    const char *id = MODE_NAMES.all[mode];
    rulebook_show(screen, rules, mode);
    screen_choice(screen, "/back", word(voice, "key.back"), NULL);
    add_other_mode(screen, "/rules", mode);
    screen_choice(screen, format(voice, "/tutorial %s", id),
                  say(voice, "menu.tutorial", "mode", word(voice, "mode.%s", id)), NULL);
    screen_choice(screen, format(voice, "/champions %s", id), word(voice, "rules.champions"),
                  word(voice, "rules.champions.about"));
    screen_choice(screen, format(voice, "/styles %s", id), word(voice, "styles.title"),
                  word(voice, "styles.about"));
}

static void champions_page(Session *session, const char *argument, Screen *screen) {
    Voice *voice = screen->voice;
    const DuelRules *rules = &session_content(session)->duel;
    const char *ids[MAX_KITS];
    Names champions = champion_names(rules, ids);
    int kit = take_name(&argument, &champions);
    Mode mode = take_usual_mode(session, &argument);
    if (kit < 0) {
        screen->title = word(voice, "rules.champions");
        add_champions(screen, rules, mode);
        return;
    }
    rulebook_show_champion(screen, rules, mode, kit);
    screen_choice(screen, "/back", word(voice, "key.back"), NULL);
    if (lesson_find(rules, ids[kit], mode))
        screen_choice(
            screen, format(voice, "/lesson %s %s", ids[kit], MODE_NAMES.all[mode]),
            say(voice, "lesson.title", "name", describe_champion(voice, &rules->kits[mode][kit])),
            word(voice, "lesson.about"));
    add_other_mode(screen, format(voice, "/champions %s", ids[kit]), mode);
}

static void list_styles(Screen *screen, const Brain *brain, Mode mode) {
    Voice *voice = screen->voice;
    screen->title = word(voice, "styles.title");
    block_line(screen_text(screen, ROLE_MAIN, NULL), TONE_PLAIN, word(voice, "styles.intro"));
    for (const Style *style = brain->styles; style < brain->styles + brain->style_count; style++)
        screen_choice(screen, format(voice, "/styles %s %s", MODE_NAMES.all[mode], style->id),
                      style_name(voice, style->id), style_about(voice, style->id))
            ->portrait = format(voice, "bot.%s", style->id);
}

static void styles_page(Session *session, const char *argument, Screen *screen) {
    Voice *voice = screen->voice;
    const Brain *brain = &session_content(session)->brain;
    Mode mode = take_usual_mode(session, &argument);
    const Style *style = style_find(brain, argument);
    if (!style) {
        list_styles(screen, brain, mode);
        return;
    }
    screen->title = style_name(voice, style->id);
    Block *tells = screen_text(screen, ROLE_MAIN, word(voice, "styles.tells"));
    tells->portrait = format(voice, "bot.%s", style->id);
    style_tells(voice, style, mode, tells->lines);
    style_show_table(screen, style, mode);
    screen_choice(screen, "/back", word(voice, "key.back"), NULL);
}

const Route RULES_ROUTES[] = {
    {"rules", .page = rules_of_mode},
    {"champions", .page = champions_page},
    {"styles", .page = styles_page},
    {0},
};
