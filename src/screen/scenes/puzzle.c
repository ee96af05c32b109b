#include "screen/scenes/puzzle.h"

#include "game/missed.h"
#include "screen/picking.h"
#include "screen/views/board.h"
#include "screen/views/puzzle.h"
#include "screen/views/transcript.h"

typedef enum { SOURCE_DAILY, SOURCE_ENDLESS, SOURCE_MISSED, SOURCE_SEED, SOURCE_COUNT } Source;

static const Names SOURCE_NAMES =
    ENUM_NAMES(SOURCE_COUNT, [SOURCE_DAILY] = "daily", [SOURCE_ENDLESS] = "endless",
               [SOURCE_MISSED] = "missed", [SOURCE_SEED] = "seed");

typedef struct {
    Scene scene;
    const Game *game;
    Source source;
    PuzzleOrder order;
    int day;       // of a daily
    bool was_over; // when it was opened, so there is only the solution to see
    int played;    // before this one, in the endless run
    MissedWins missed;
    Puzzle puzzle;
    Match *setting; // NULL if there is no puzzle
    Attempt attempt;
    Transcript transcript;
    Picker picker;
} PuzzleScene;

static void begin_attempt(PuzzleScene *scene) {
    attempt_begin(&scene->attempt, &scene->puzzle, scene->setting);
    transcript_clear(&scene->transcript);
    scene->picker = (Picker){0};
}

static void find_puzzle(void *job) {
    PuzzleScene *scene = job;
    MissedWins *missed = &scene->missed;
    if (scene->source == SOURCE_MISSED && missed_find(missed)) {
        scene->puzzle = missed->puzzle;
        scene->setting = match_rewound(missed->match, missed->turn, scene->puzzle.side);
    } else if (scene->source != SOURCE_MISSED &&
               prospect(&scene->game->content->duel, &scene->order, &scene->puzzle)) {
        scene->setting = attempt_setting(scene->game, &scene->puzzle);
    }
    if (scene->setting)
        begin_attempt(scene);
    if (scene->setting && scene->was_over)
        attempt_show(&scene->attempt);
}

// Only the first ending counts, or a daily's first three: the store knows which those are.
static bool note_ending(const Session *session, const PuzzleScene *scene, GError **error) {
    const Attempt *attempt = &scene->attempt;
    bool solved = attempt->stage == ATTEMPT_SOLVED;
    switch (scene->source) {
    case SOURCE_DAILY:
        return daily_note_try(session->lobby, session->player, scene->day, attempt->right_moves,
                              solved, error);
    case SOURCE_ENDLESS:
        return endless_note(session->lobby, session->player, scene->played, solved, error);
    case SOURCE_MISSED:
        return attempt->stage == ATTEMPT_FAILED ||
               missed_put_right(session->lobby, session->player, &scene->missed, error);
    default: return true;
    }
}

static View view_now(const PuzzleScene *scene) {
    return view_of(&scene->attempt.match->now, scene->puzzle.side);
}

static bool is_open(const PuzzleScene *scene) {
    return scene->setting && scene->attempt.stage == ATTEMPT_OPEN;
}

static void play(Session *session, PuzzleScene *scene, const Action *action) {
    GError *error = NULL;
    attempt_play(&scene->attempt, action);
    scene->picker = (Picker){0};
    if (!is_open(scene) && !note_ending(session, scene, &error))
        report(session, &error);
}

static Daily daily_of(Session *session, int day) {
    GError *error = NULL;
    Daily daily;
    daily_load(session->lobby, session->player, day, &daily, &error);
    report(session, &error);
    return daily;
}

static Endless endless_of(Session *session) {
    GError *error = NULL;
    Endless endless;
    endless_load(session->lobby, session->player, &endless, &error);
    report(session, &error);
    return endless;
}

// A daily's solution waits until its tries are used up.
static bool may_see_solution(Session *session, const PuzzleScene *scene) {
    Daily daily = scene->source == SOURCE_DAILY ? daily_of(session, scene->day) : (Daily){0};
    return scene->setting && (scene->source != SOURCE_DAILY || daily_is_over(&daily));
}

static void show_solution(Session *session, PuzzleScene *scene) {
    GError *error = NULL;
    begin_attempt(scene);
    attempt_show(&scene->attempt);
    if (!note_ending(session, scene, &error))
        report(session, &error);
}

static const char *daily_standing(Voice *voice, const Daily *daily) {
    const char *streak = say(voice, "puzzle.streak", "n", number(voice, daily->streak));
    const char *standing = daily->is_solved ? word(voice, "puzzle.daily.solved")
                           : daily_is_over(daily)
                               ? word(voice, "puzzle.daily.lost")
                               : say(voice, "puzzle.daily.tries", "n",
                                     number(voice, DAILY_TRIES - daily_tries_made(daily)));
    return join(voice, standing, ". ", daily->streak > 0 ? streak : NULL);
}

static const char *endless_standing(Voice *voice, const Endless *endless) {
    return say(voice, "puzzle.endless.standing", "run", number(voice, endless->run), "best",
               number(voice, endless->best_run));
}

static void draw_standing(Session *session, const PuzzleScene *scene, Screen *screen) {
    Voice *voice = screen->voice;
    const PuzzleOrder *order = &scene->order;
    const char *source = SOURCE_NAMES.all[scene->source];
    screen->title =
        say(voice, format(voice, "puzzle.%s", source), "n", number(voice, (int64_t)order->seed));
    screen->address = format(voice, "/puzzle %s", source);
    if (scene->source == SOURCE_DAILY) {
        Daily daily = daily_of(session, scene->day);
        screen->status = daily_standing(voice, &daily);
        if (daily_is_over(&daily) && scene->setting && !is_open(scene))
            screen->share_text = puzzle_share_text(voice, &scene->puzzle, scene->day, &daily);
    } else if (scene->source == SOURCE_ENDLESS) {
        Endless endless = endless_of(session);
        screen->status = endless_standing(voice, &endless);
    } else if (scene->source == SOURCE_SEED) {
        screen->address = format(voice, "/puzzle seed %s %s %s", PUZZLE_KIND_NAMES.all[order->kind],
                                 MODE_NAMES.all[order->mode], number(voice, (int64_t)order->seed));
    }
}

static void draw_ending(Session *session, const PuzzleScene *scene, Screen *screen) {
    Voice *voice = screen->voice;
    bool failed = scene->attempt.stage == ATTEMPT_FAILED;
    bool has_next = scene->source == SOURCE_ENDLESS || scene->source == SOURCE_MISSED;
    puzzle_show_outcome(screen, &scene->attempt);
    if (failed)
        screen_choice(screen, "/retry", word(voice, "puzzle.retry"), NULL);
    if (failed && may_see_solution(session, scene))
        screen_choice(screen, "/solution", word(voice, "key.solution"), NULL);
    if (!failed || scene->source == SOURCE_ENDLESS)
        screen_choice(screen, "/next", word(voice, has_next ? "puzzle.next" : "puzzle.more"), NULL);
    g_array_index(screen->choices, Choice, 0).style = CHOICE_PRIMARY;
    screen_choice(screen, "/menu", word(voice, "result.menu"), NULL);
}

static void draw(Session *session, Scene *base, Screen *screen) {
    PuzzleScene *scene = (PuzzleScene *)base;
    const Match *match = scene->attempt.match;
    Voice *voice = screen->voice;
    if (!match) {
        draw_standing(session, scene, screen);
        block_line(
            screen_text(screen, ROLE_MAIN, NULL), TONE_PLAIN,
            word(voice, scene->source == SOURCE_MISSED ? "puzzle.missed.none" : "puzzle.none"));
        screen_choice(screen, "/puzzles", word(voice, "menu.puzzles"), NULL);
        return;
    }
    Memoir memoir = memoir_of(match, scene->puzzle.side);
    transcript_update(&scene->transcript, scene->game, session->language, &memoir);
    transcript_show(&scene->transcript, screen, memoir.count);
    board_show(screen, &memoir, memoir.count);
    draw_standing(session, scene, screen);
    if (!is_open(scene)) {
        draw_ending(session, scene, screen);
        return;
    }
    View view = view_now(scene);
    puzzle_show_task(screen, &scene->attempt);
    picker_show(&scene->picker, screen, match->brain, &view);
    screen->prompt = word(voice, session->lobby->online ? "duel.prompt.brief" : "duel.prompt");
    screen_shortcut(screen, '?', "rules");
    if (may_see_solution(session, scene))
        screen_shortcut(screen, 's', "solution");
}

static Picking picking_in(Session *session, PuzzleScene *scene) {
    return (Picking){.session = session,
                     .picker = &scene->picker,
                     .rules = scene->setting->rules,
                     .view = view_now(scene)};
}

static bool pick(Session *session, PuzzleScene *scene, const char *verb, const char *argument) {
    Picking picking = picking_in(session, scene);
    bool is_own = picking_command(&picking, verb, argument);
    if (picking.has_chosen)
        play(session, scene, &picking.chosen);
    return is_own;
}

static bool command(Session *session, Scene *base, const char *verb, const char *argument) {
    PuzzleScene *scene = (PuzzleScene *)base;
    Source source = scene->source;
    if (g_str_equal(verb, "retry") && scene->setting && !is_open(scene)) {
        begin_attempt(scene);
    } else if (g_str_equal(verb, "solution") && may_see_solution(session, scene)) {
        show_solution(session, scene);
    } else if (g_str_equal(verb, "next")) {
        scene_pop(session);
        scene_run(session, "/puzzle %s", source == SOURCE_MISSED ? "missed" : "endless");
    } else if (g_str_equal(verb, "hint") || g_str_equal(verb, "solution")) {
        notify(session, TONE_STORY, word(session->voice, "puzzle.no_hints"));
    } else if (g_str_equal(verb, "rules") && !*argument && scene->setting) {
        scene_run(session, "/rules %s", MODE_NAMES.all[scene->setting->plan.mode]);
    } else {
        return is_open(scene) && pick(session, scene, verb, argument);
    }
    return true;
}

static void take_text(Session *session, Scene *base, const char *text) {
    PuzzleScene *scene = (PuzzleScene *)base;
    if (!is_open(scene)) {
        notify(session, TONE_BAD, word(session->voice, "notice.pick"));
        return;
    }
    Picking picking = picking_in(session, scene);
    picking_text(&picking, text);
    if (picking.has_chosen)
        play(session, scene, &picking.chosen);
}

static const char *preview(Session *session, Scene *base, Voice *voice, const char *text) {
    PuzzleScene *scene = (PuzzleScene *)base;
    if (!is_open(scene))
        return NULL;
    Picking picking = picking_in(session, scene);
    return picking_preview(&picking, voice, text);
}

static void leave(Session *session, Scene *base) {
    PuzzleScene *scene = (PuzzleScene *)base;
    (void)session;
    transcript_clear(&scene->transcript);
    attempt_clear(&scene->attempt);
    g_clear_pointer(&scene->setting, match_free);
    missed_clear(&scene->missed);
}

static const SceneKind PUZZLE = {.name = "puzzle",
                                 .draw = draw,
                                 .command = command,
                                 .text = take_text,
                                 .preview = preview,
                                 .leave = leave};

static PuzzleOrder order_in(const char *argument) {
    int kind = take_name(&argument, &PUZZLE_KIND_NAMES);
    int mode = take_name(&argument, &MODE_NAMES);
    PuzzleOrder order = puzzle_order_of(g_ascii_strtoull(argument, NULL, 10) & MAX_SEED);
    order.kind = kind < 0 ? order.kind : (PuzzleKind)kind;
    order.mode = mode < 0 ? order.mode : (Mode)mode;
    return order;
}

static void open_puzzle(Session *session, const char *argument) {
    int source = take_name(&argument, &SOURCE_NAMES);
    GError *error = NULL;
    PuzzleScene *scene = g_new(PuzzleScene, 1);
    *scene = (PuzzleScene){.scene.kind = &PUZZLE,
                           .game = session->lobby->game,
                           .source = source < 0 ? SOURCE_DAILY : (Source)source,
                           .day = puzzle_today(session->lobby->world)};
    if (scene->source == SOURCE_DAILY) {
        Daily daily = daily_of(session, scene->day);
        scene->order = puzzle_order_of((uint64_t)scene->day);
        scene->was_over = daily_is_over(&daily);
    } else if (scene->source == SOURCE_ENDLESS) {
        Endless endless = endless_of(session);
        scene->order = endless_order(&endless, session->player);
        scene->played = endless.played;
    } else if (scene->source == SOURCE_SEED) {
        scene->order = order_in(argument);
    } else if (!missed_load(session->lobby, session->player, &scene->missed, &error)) {
        report(session, &error);
    }
    scene_push(session, &scene->scene);
    lobby_think(session->lobby, session->player, &(Pondering){.work = find_puzzle, .job = scene});
}

static void offer_daily(Screen *screen, const Daily *daily) {
    screen_choice(screen, "/puzzle daily", word(screen->voice, "puzzle.daily"),
                  daily_standing(screen->voice, daily))
        ->portrait = "icon.puzzle";
}

void puzzles_waiting(Session *session, Screen *screen) {
    Daily daily = daily_of(session, puzzle_today(session->lobby->world));
    if (!daily_is_over(&daily))
        offer_daily(screen, &daily);
}

static void puzzles_page(Session *session, const char *argument, Screen *screen) {
    Voice *voice = screen->voice;
    Daily daily = daily_of(session, puzzle_today(session->lobby->world));
    Endless endless = endless_of(session);
    (void)argument;
    screen->title = word(voice, "menu.puzzles");
    block_line(screen_text(screen, ROLE_MAIN, NULL), TONE_STORY, word(voice, "puzzle.about"));
    offer_daily(screen, &daily);
    screen_choice(screen, "/puzzle endless", word(voice, "puzzle.endless"),
                  endless.played > 0 ? endless_standing(voice, &endless)
                                     : word(voice, "puzzle.endless.about"));
    screen_choice(screen, "/puzzle missed", word(voice, "puzzle.missed"),
                  word(voice, "puzzle.missed.about"));
}

const Route PUZZLE_ROUTES[] = {
    {"puzzles", .page = puzzles_page},
    {"puzzle", .open = open_puzzle},
    {0},
};
