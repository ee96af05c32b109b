#include "screen/scenes/run_scene.h"

#include "game/runs.h"
#include "screen/scenes/matchmaking.h"
#include "screen/views/run_view.h"

// It holds no copy of the run, which another window may take further.
typedef struct {
    Scene scene;
    int64_t id;
    bool asks_to_give_up;
} RunScene;

static void draw(Session *session, Scene *scene, Screen *screen) {
    const RunScene *self = (RunScene *)scene;
    Voice *voice = screen->voice;
    GError *error = NULL;
    Run run;
    screen->address = format(voice, "/run %" G_GINT64_FORMAT, self->id);
    runs_load(session->lobby, session->player, self->id, &run, &error);
    if (!report(session, &error))
        return;
    if (self->asks_to_give_up) {
        screen->title = word(voice, "run.give_up.title");
        screen_choice(screen, "/back", word(voice, "duel.play_on"), NULL);
        screen_choice(screen, "/resign yes", word(voice, "run.give_up"), NULL)->style =
            CHOICE_GRAVE;
        return;
    }
    run_show(screen, session_content(session), &run);
    if (run.fate == FATE_OPEN && run.door == NO_DOOR)
        screen_shortcut(screen, 'r', "resign");
}

static bool bandage(const Content *content, Run *run, const char *argument) {
    (void)argument;
    return run_bandage(content, run);
}

static bool enter(const Content *content, Run *run, const char *argument) {
    return run_enter(content, run,
                     (int)CLAMP(g_ascii_strtoll(argument, NULL, 10), 0, INT8_MAX) - 1);
}

static bool give_up(const Content *content, Run *run, const char *argument) {
    (void)content;
    (void)argument;
    return run_give_up(run);
}

// The road is saved before its match is, so a match that is missing is simply begun again.
static void fight(Session *session, const Run *run) {
    GError *error = NULL;
    g_autoptr(Match) match = run_match(session->lobby->game, run, &error);
    if (report(session, &error) && !matchmaking_resume(session, NULL, match->plan.stake))
        matchmaking_begin(session, g_steal_pointer(&match));
}

static bool command(Session *session, Scene *scene, const char *verb, const char *argument) {
    RunScene *self = (RunScene *)scene;
    bool was_asking = self->asks_to_give_up;
    bool resigns = g_str_equal(verb, "resign");
    RunStep *step = g_str_equal(verb, "learn")                ? run_learn
                    : g_str_equal(verb, "bandage")            ? bandage
                    : g_str_equal(verb, "road")               ? enter
                    : resigns && g_str_equal(argument, "yes") ? give_up
                                                              : NULL;
    self->asks_to_give_up = resigns && !step;
    if (!step)
        return resigns || (was_asking && g_str_equal(verb, "back"));
    GError *error = NULL;
    Run run = {.id = self->id};
    bool stepped = runs_step(session->lobby, session->player, &run, step, argument, &error);
    if (!report(session, &error))
        return true;
    if (step == enter && run.door != NO_DOOR)
        fight(session, &run);
    else if (!stepped)
        notify(session, TONE_BAD, word(session->voice, "notice.pick"));
    return true;
}

static int progress(const Session *session, const Scene *scene) {
    Run run;
    return runs_load(session->lobby, session->player, ((const RunScene *)scene)->id, &run, NULL)
               ? run_steps(&run)
               : 0;
}

void run_scene_open(Session *session, const char *argument) {
    static const SceneKind RUN = {
        .name = "run", .draw = draw, .command = command, .progress = progress};
    GError *error = NULL;
    Run run;
    runs_load(session->lobby, session->player, g_ascii_strtoll(argument, NULL, 10), &run, &error);
    if (!report(session, &error))
        return;
    RunScene *scene = g_new(RunScene, 1);
    *scene = (RunScene){.scene.kind = &RUN, .id = run.id};
    scene_go(session, &scene->scene);
}
