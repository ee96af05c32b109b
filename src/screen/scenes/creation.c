#include "screen/scenes/creation.h"

#include "content/adventure_data.h"
#include "core/adventure/relic.h"
#include "game/lobby.h"
#include "screen/scenes/heroes.h"
#include "screen/views/sheet.h"
#include "text/chronicle.h"
#include "text/describe.h"

typedef enum { STEP_HEIRLOOM, STEP_RACE, STEP_CLASS, STEP_STATS, STEP_NAME, STEPS } CreationStep;

typedef struct {
    Scene scene;
    CreationStep first_step, step;
    const AdventureRules *rules;
    KeptHero forebear; // its `rules` are NULL for the first of a line
    int heirloom;
    int origin[ORIGIN_KINDS];
    uint64_t first_seed;
    unsigned rerolls; // each roll is of the next seed, so undoing one is a step back
    char *refused_name;
} Creation;

static Hero rolled_hero(const Creation *creation) {
    Hero hero =
        roster_roll(creation->rules, creation->origin, creation->first_seed + creation->rerolls);
    if (creation->forebear.rules)
        adventure_inherit(creation->rules, &hero, &creation->forebear.saved.hero,
                          creation->heirloom);
    return hero;
}

static OriginKind origin_kind(const Creation *creation) {
    return creation->step == STEP_RACE ? ORIGIN_RACE : ORIGIN_CLASS;
}

static void draw_heirlooms(const Creation *creation, Screen *screen) {
    Voice *voice = screen->voice;
    const AdventureRules *rules = creation->rules;
    const SavedHero *forebear = &creation->forebear.saved;
    Block *block = screen_text(screen, ROLE_MAIN, NULL);
    block_line(block, TONE_PLAIN, say(voice, "create.heir", "name", forebear->name));
    block_line(block, TONE_STORY, chronicle_realm(voice, rules, forebear->hero.generation + 1));
    for (int i = 0; i < rules->relic_count; i++) {
        const Relic *relic = &rules->relics[i];
        if (!relic_is_owned(&forebear->hero, i))
            continue;
        Choice *choice = screen_choice(screen, format(voice, "/pick %s", relic->id),
                                       chronicle_name(voice, "relic", relic->id),
                                       chronicle_perks(voice, &relic->perks));
        choice->about = chronicle_detail(voice, "relic", relic->id, "about");
        choice->portrait = format(voice, "relic.%s", relic->id);
    }
    if (screen->choices->len == 0)
        screen_choice(screen, "/pick", word(voice, "create.no_heirloom"), NULL);
}

static void draw_origins(const Creation *creation, Screen *screen) {
    Voice *voice = screen->voice;
    const AdventureRules *rules = creation->rules;
    OriginKind kind = origin_kind(creation);
    for (int i = 0; i < rules->origins[kind].count; i++) {
        const Origin *origin = &rules->origins[kind].all[i];
        Choice *choice = screen_choice(screen, format(voice, "/pick %s", origin->id),
                                       chronicle_origin(voice, rules, kind, i),
                                       join(voice, describe_passives(voice, &origin->passives),
                                            "; ", chronicle_modifiers(voice, origin)));
        choice->about = chronicle_detail(voice, ORIGIN_NAMES.all[kind], origin->id, "about");
        choice->portrait =
            kind == ORIGIN_RACE
                ? format(voice, "hero.%s", origin->id)
                : sheet_portrait(voice, rules, (const int[]){creation->origin[ORIGIN_RACE], i});
    }
}

static void draw_roll(const Creation *creation, Screen *screen) {
    Voice *voice = screen->voice;
    Hero hero = rolled_hero(creation);
    sheet_show_stats(screen, ROLE_MAIN, creation->rules, &hero);
    if (creation->step == STEP_NAME) {
        screen->prompt = word(voice, "create.prompt");
        screen->draft = creation->refused_name;
        if (creation->forebear.rules)
            block_line(screen_text(screen, ROLE_MAIN, NULL), TONE_BAD,
                       say(voice, "create.retires", "name", creation->forebear.saved.name));
        return;
    }
    int total = 0;
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        total += hero.stats[stat];
    screen_choice(screen, "/keep", word(voice, "create.keep"),
                  say(voice, "create.total", "n", number(voice, total)))
        ->style = CHOICE_PRIMARY;
    screen_choice(screen, "/reroll", word(voice, "create.reroll"), NULL);
    screen_choice(screen, creation->rerolls > 0 ? "/undo" : NULL, word(voice, "create.undo"),
                  creation->rerolls > 0 ? NULL : word(voice, "create.no_undo"));
}

static void draw(Session *session, Scene *scene, Screen *screen) {
    static const char *const TITLES[STEPS] = {[STEP_HEIRLOOM] = "create.heirloom",
                                              [STEP_RACE] = "create.race",
                                              [STEP_CLASS] = "create.class",
                                              [STEP_STATS] = "create.stats",
                                              [STEP_NAME] = "create.name"};
    const Creation *creation = (Creation *)scene;
    (void)session;
    screen->title = word(screen->voice, "%s", TITLES[creation->step]);
    if (creation->forebear.rules)
        screen->address = format(screen->voice, "/heir %s", creation->forebear.saved.name);
    if (creation->step == STEP_HEIRLOOM)
        draw_heirlooms(creation, screen);
    else if (creation->step < STEP_STATS)
        draw_origins(creation, screen);
    else
        draw_roll(creation, screen);
}

static bool pick(Creation *creation, const char *id) {
    if (creation->step == STEP_HEIRLOOM) {
        int relic = creation->heirloom = relic_find(creation->rules, id);
        return relic == NO_INDEX ? !*id : relic_is_owned(&creation->forebear.saved.hero, relic);
    }
    int origin =
        creation->step < STEP_STATS ? origin_find(creation->rules, origin_kind(creation), id) : -1;
    if (origin >= 0)
        creation->origin[origin_kind(creation)] = origin;
    return origin >= 0;
}

static bool command(Session *session, Scene *scene, const char *verb, const char *argument) {
    Creation *creation = (Creation *)scene;
    (void)session;
    if ((g_str_equal(verb, "pick") && pick(creation, argument)) ||
        (g_str_equal(verb, "keep") && creation->step == STEP_STATS))
        creation->step++;
    else if (g_str_equal(verb, "back") && creation->step > creation->first_step)
        creation->step--;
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
    Hero hero = rolled_hero(creation);
    SavedHero saved;
    GError *error = NULL;
    if (creation->forebear.rules
            ? roster_retire(&roster, &creation->forebear, text, &hero, &saved, &error)
            : heroes_have_room(session, &error) &&
                  roster_create(&roster, text, &hero, &saved, &error)) {
        scene_go(session, NULL);
        scene_run(session, "/heroes");
        scene_run(session, "/watch %s", saved.name);
        if (creation->forebear.rules)
            notify(session, TONE_GOOD,
                   say(session->voice, "create.retired", "name", creation->forebear.saved.name,
                       "heir", saved.name));
    }
    g_free(creation->refused_name);
    creation->refused_name = text_made_safe(text);
    report(session, &error);
}

static void leave(Session *session, Scene *scene) {
    (void)session;
    kept_hero_clear(&((Creation *)scene)->forebear);
    g_free(((Creation *)scene)->refused_name);
}

static Creation *begin(Session *session, CreationStep step, const AdventureRules *rules) {
    static const SceneKind CREATION = {
        .name = "create", .draw = draw, .command = command, .text = take_text, .leave = leave};
    Creation *creation = g_new(Creation, 1);
    *creation = (Creation){.scene = {&CREATION},
                           .first_step = step,
                           .step = step,
                           .rules = rules,
                           .first_seed = lobby_seed(session->lobby)};
    scene_push(session, &creation->scene);
    return creation;
}

static void creation_command(Session *session, const char *argument) {
    GError *error = NULL;
    (void)argument;
    if (heroes_have_room(session, &error))
        begin(session, STEP_RACE, &session_content(session)->adventure);
    report(session, &error);
}

static void heir_command(Session *session, const char *name) {
    Roster roster = lobby_roster(session->lobby, session->player);
    g_auto(KeptHero) forebear = {0};
    GError *error = NULL;
    if (!roster_peek(&roster, name, &forebear, &error))
        report(session, &error);
    else if (forebear.saved.hero.level < TOP_LEVEL)
        notify(session, TONE_BAD, word(session->voice, "hero.retire.early"));
    else
        kept_hero_move(&begin(session, STEP_HEIRLOOM, forebear.rules)->forebear, &forebear);
}

const Route CREATION_ROUTES[] = {
    {"create", .open = creation_command},
    {"heir", .open = heir_command},
    {0},
};
