// Making a hero: race, class, stats with reroll and undo, and a name.
#include "content/adventure_data.h"
#include "game/roster.h"
#include "screen/scenes/scenes.h"
#include "screen/views/sheet.h"
#include "text/chronicle.h"
#include "text/describe.h"

typedef enum {
    STEP_RACE = ORIGIN_RACE,
    STEP_CLASS = ORIGIN_CLASS,
    STEP_STATS,
    STEP_NAME
} CreationStep;

typedef struct {
    Scene scene;
    CreationStep step;
    int origin[ORIGIN_KINDS];
    uint64_t first_seed;
    unsigned rerolls; // each roll is of the next seed, so undoing one is a step back
} Creation;

static Hero rolled_hero(const Session *session, const Creation *creation) {
    return roster_roll(&session_content(session)->adventure, creation->origin,
                       creation->first_seed + creation->rerolls);
}

static void draw_origins(const AdventureRules *rules, OriginKind kind, Screen *screen) {
    Voice *voice = screen->voice;
    for (int i = 0; i < rules->origins[kind].count; i++) {
        const Origin *origin = &rules->origins[kind].all[i];
        Choice *choice = screen_choice(screen, format(voice, "/pick %s", origin->id),
                                       chronicle_origin(voice, rules, kind, i),
                                       join(voice, describe_passives(voice, &origin->passives),
                                            "; ", chronicle_modifiers(voice, origin)));
        choice->preview = lines_new();
        lines_add(choice->preview, TONE_STORY,
                  word(voice, "%s.%s.about", ORIGIN_NAMES.all[kind], origin->id));
    }
}

static void draw(Session *session, Scene *scene, Screen *screen) {
    static const char *const STEPS[] = {"race", "class", "stats", "name"};
    Creation *creation = (Creation *)scene;
    Voice *voice = screen->voice;
    const AdventureRules *rules = &session_content(session)->adventure;
    screen->title = word(voice, "create.%s", STEPS[creation->step]);
    if (creation->step < STEP_STATS) {
        draw_origins(rules, (OriginKind)creation->step, screen);
        return;
    }
    Hero hero = rolled_hero(session, creation);
    sheet_show_page(screen, ROLE_MAIN, rules, &hero, PAGE_STATS);
    if (creation->step == STEP_NAME) {
        screen->prompt = word(voice, "create.prompt");
        return;
    }
    int total = 0;
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        total += hero.stats[stat];
    screen_choice(screen, "/keep", word(voice, "create.keep"),
                  say(voice, "create.total", "n", number(voice, total)));
    screen_choice(screen, "/reroll", word(voice, "create.reroll"), NULL);
    screen_choice(screen, creation->rerolls > 0 ? "/undo" : NULL, word(voice, "create.undo"),
                  creation->rerolls > 0 ? NULL : word(voice, "create.no_undo"));
}

static bool command(Session *session, Scene *scene, const char *verb, const char *argument) {
    Creation *creation = (Creation *)scene;
    CreationStep step = creation->step;
    int origin = step < STEP_STATS
                     ? origin_find(&session_content(session)->adventure, (OriginKind)step, argument)
                     : -1;
    if (g_str_equal(verb, "pick") && origin >= 0)
        creation->origin[creation->step++] = origin;
    else if (g_str_equal(verb, "back") && step > STEP_RACE)
        creation->step--;
    else if (g_str_equal(verb, "keep") && step == STEP_STATS)
        creation->step++;
    else if (g_str_equal(verb, "reroll"))
        creation->rerolls++;
    else if (g_str_equal(verb, "undo") && creation->rerolls > 0)
        creation->rerolls--;
    else
        return false;
    return true;
}

static void take_text(Session *session, Scene *scene, const char *text) {
    Creation *creation = (Creation *)scene;
    if (creation->step != STEP_NAME) {
        notify(session, TONE_BAD, word(session->voice, "notice.pick"));
        return;
    }
    Roster roster = lobby_roster(session->lobby, session->player);
    Hero hero = rolled_hero(session, creation);
    SavedHero saved;
    GError *error = NULL;
    if (heroes_have_room(session, &error) && roster_create(&roster, text, &hero, &saved, &error)) {
        scene_pop(session);
        watch_command(session, saved.name);
    }
    report(session, &error);
}

void creation_command(Session *session, const char *argument) {
    static const SceneKind CREATION = {draw, command, take_text};
    Creation *creation = g_new(Creation, 1);
    (void)argument;
    *creation = (Creation){{&CREATION}, .first_seed = fresh_seed()};
    scene_push(session, &creation->scene);
}
