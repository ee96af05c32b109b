#include "screen/scenes/tutorial.h"

#include "screen/scenes/matchmaking.h"
#include "screen/views/lessons.h"
#include "text/ability.h"
#include "text/describe.h"

// Holds the address of the lesson that was left unfinished, and then how many turns were played.
#define BOOKMARK "lesson"

static const Lesson *lesson_at(const DuelScene *duel) { return duel->table->program->context; }

static const char *address_of(Voice *voice, const Lesson *lesson) {
    const char *mode = MODE_NAMES.all[lesson->mode];
    return lesson->champion ? format(voice, "/lesson %s %s", lesson->champion, mode)
                            : format(voice, "/tutorial %s", mode);
}

// It has a line for each turn, and one to end with.
static const char *text_key(Voice *voice, const Lesson *lesson) {
    const char *mode = MODE_NAMES.all[lesson->mode];
    return lesson->champion ? format(voice, "champion.%s.lesson.%s", lesson->champion, mode)
                            : format(voice, "tutorial.%s", mode);
}

static int last_line(Voice *voice, const Lesson *lesson) {
    return entry_variants(json_object_get(voice->catalogue, text_key(voice, lesson))) - 1;
}

static int length_of(Voice *voice, const Lesson *lesson, const Match *match) {
    return min_int(lesson_length(match->rules, lesson, &match->start), last_line(voice, lesson));
}

static const char *say_answer(Voice *voice, const DuelScene *duel, const char *key) {
    const Match *match = duel->table->match;
    Action actions[SIDE_COUNT];
    lesson_actions(lesson_at(duel), match_length(match), actions);
    return say(
        voice, key, "action",
        describe_action(voice, match->rules, &match->now.champion[SIDE_A], &actions[SIDE_A]));
}

static bool is_finished(Voice *voice, const DuelScene *duel) {
    const Match *match = duel->table->match;
    return match_length(match) >= length_of(voice, lesson_at(duel), match);
}

static const char *hint(Session *session, DuelScene *duel) {
    Voice *voice = session->voice;
    return is_finished(voice, duel) ? word(voice, "tutorial.done")
                                    : say_answer(voice, duel, "lesson.hint");
}

static bool allow(Session *session, DuelScene *duel, const Action *action) {
    Voice *voice = session->voice;
    const Lesson *lesson = lesson_at(duel);
    const Match *match = duel->table->match;
    int played = match_length(match) + 1;
    if (is_finished(voice, duel)) {
        notify(session, TONE_NOTE, word(voice, "notice.pick"));
        return false;
    }
    if (!lesson_accepts(match->rules, lesson, &match->now, action)) {
        notify(session, TONE_BAD, say_answer(voice, duel, "tutorial.not_that"));
        return false;
    }
    bool last = played == length_of(voice, lesson, match);
    setting_change(session, BOOKMARK,
                   last ? "" : format(voice, "%s %d", address_of(voice, lesson), played));
    if (last && !lesson->champion)
        setting_change(session, format(voice, "taught_%s", MODE_NAMES.all[lesson->mode]), "on");
    return true;
}

static void offer_what_is_next(Screen *screen, const Lesson *lesson, const Kit *kit) {
    Voice *voice = screen->voice;
    const char *mode = MODE_NAMES.all[lesson->mode];
    Lesson twin = {.champion = lesson->champion, .mode = (Mode)(MODE_COUNT - 1 - lesson->mode)};
    const char *other = word(voice, "mode.%s", MODE_NAMES.all[twin.mode]);
    screen_choice(screen, format(voice, "%s/duel %s", lesson->champion ? "/pick " : "", mode),
                  word(voice, "menu.quick"), word(voice, "menu.quick.about"))
        ->style = CHOICE_PRIMARY;
    screen_choice(screen, address_of(voice, &twin),
                  lesson->champion ? say(voice, "lesson.in_mode", "name",
                                         describe_champion(voice, kit), "mode", other)
                                   : say(voice, "menu.tutorial", "mode", other),
                  NULL);
    screen_choice(screen, format(voice, "/champions %s", mode), word(voice, "rules.champions"),
                  word(voice, "rules.champions.about"));
}

static bool draw(Session *session, DuelScene *duel, Screen *screen) {
    Voice *voice = screen->voice;
    const Lesson *lesson = lesson_at(duel);
    const Match *match = duel->table->match;
    const Kit *kit = champion_kit(match->rules, &match->now.champion[SIDE_A]);
    const char *key = text_key(voice, lesson);
    int turn = match_length(match);
    (void)session;
    screen->address = address_of(voice, lesson);
    screen->title = lesson->champion
                        ? say(voice, "lesson.title", "name", describe_champion(voice, kit))
                        : say(voice, "menu.tutorial", "mode",
                              word(voice, "mode.%s", MODE_NAMES.all[lesson->mode]));
    if (is_finished(voice, duel)) {
        block_line(screen_text(screen, ROLE_MAIN, word(voice, "tutorial.done")), TONE_GOOD,
                   voice_line(voice, key, (uint64_t)last_line(voice, lesson)));
        offer_what_is_next(screen, lesson, kit);
    } else if (duel_is_over(&match->now)) {
        block_line(screen_text(screen, ROLE_MAIN, word(voice, "lesson.stopped")), TONE_PLAIN,
                   word(voice, "lesson.stopped.about"));
        screen_choice(screen, screen->address, word(voice, "lesson.resume"), NULL);
    } else {
        block_line(screen_text(screen, ROLE_MAIN,
                               say(voice, "tutorial.step", "n", number(voice, turn + 1), "of",
                                   number(voice, length_of(voice, lesson, match)))),
                   TONE_GOOD, voice_line(voice, key, (uint64_t)turn));
        return false;
    }
    screen_choice(screen, "/menu", word(voice, "result.menu"), NULL);
    return true;
}

// Takes a lesson up where it was left.
static void begin(Session *session, const Lesson *lesson) {
    static const Script SCRIPT = {.allow = allow, .draw = draw, .hint = hint};
    Voice *voice = session->voice;
    MatchPlan plan = {
        .mode = lesson->mode,
        .seats[SIDE_B] = {.controller = CONTROLLER_PROGRAM, .title = "lesson.partner"},
        .stake = "lesson"};
    g_strlcpy(plan.seats[SIDE_A].champion, lesson->champion ? lesson->champion : "", ID_SIZE);
    Match *match = match_new(session->lobby->game, &plan);
    Duel start = lesson_start(match->rules, lesson);
    match_start_from(match, &start);
    const char *bookmark = setting(session, BOOKMARK, "");
    const char *address = address_of(voice, lesson);
    int played = g_str_has_prefix(bookmark, address) ? list_start(bookmark + strlen(address)) : 0;
    while (match_length(match) < min_int(played, length_of(voice, lesson, match) - 1)) {
        Action actions[SIDE_COUNT];
        lesson_actions(lesson, match_length(match), actions);
        Played turn = match_resolve(match, actions);
        match_append(match, &turn);
    }
    matchmaking_practise(session, match, lesson_partner(lesson), &SCRIPT);
}

static void open_tutorial(Session *session, const char *argument) {
    Mode mode = (Mode)max_int(take_name(&argument, &MODE_NAMES), 0);
    begin(session, lesson_find(&session_content(session)->duel, NULL, mode));
}

static void open_lesson(Session *session, const char *argument) {
    const DuelRules *rules = &session_content(session)->duel;
    const char *ids[MAX_KITS];
    Names champions = champion_names(rules, ids);
    int kit = take_name(&argument, &champions);
    Mode mode = take_usual_mode(session, &argument);
    const Lesson *lesson = kit < 0 ? NULL : lesson_find(rules, ids[kit], mode);
    if (lesson)
        begin(session, lesson);
    else
        scene_run(session, "/champions %s", kit < 0 ? "" : ids[kit]);
}

const Route TUTORIAL_ROUTES[] = {
    {"tutorial", .open = open_tutorial},
    {"lesson", .open = open_lesson},
    {0},
};
