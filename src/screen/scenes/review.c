#include "screen/scenes/review.h"

#include "screen/scenes/duel.h"
#include "screen/scenes/matchmaking.h"
#include "screen/views/advice.h"
#include "screen/views/board.h"
#include "screen/views/coach.h"

typedef struct {
    Scene scene;
    char match_id[MATCH_ID_SIZE]; // empty for a match that is not stored
    Match *match;
    Side side;
    Review review;
    Transcript transcript;
    int turn; // how many have been shown
    bool report;
} ReviewScene;

static bool has_coach(const ReviewScene *scene) { return scene->review.verdicts != NULL; }

static void draw_report(const ReviewScene *scene, Screen *screen) {
    Voice *voice = screen->voice;
    screen->title = word(voice, "result.review");
    coach_show_findings(screen, &scene->review);
    coach_offer_jumps(screen, &scene->review);
    screen_choice(screen, "/turn 1", word(voice, "review.step_through"), NULL);
}

static void offer_steps(const ReviewScene *scene, Screen *screen) {
    Voice *voice = screen->voice;
    int turning_point = has_coach(scene) ? coach_turning_point(&scene->review) + 1 : 0;
    screen_choice(screen, "/report", word(voice, "review.report"), NULL);
    if (scene->turn > 0)
        screen_choice(screen, "/retry", say(voice, "review.retry", "n", number(voice, scene->turn)),
                      NULL);
    if (turning_point > 0 && turning_point != scene->turn)
        screen_choice(screen, format(voice, "/turn %d", turning_point),
                      word(voice, "review.turning_point"),
                      say(voice, "coach.point", "n", number(voice, turning_point)));
    screen_shortcut(screen, '<', "previous");
    screen_shortcut(screen, '>', "next");
}

static void draw_turn(Session *session, ReviewScene *scene, Screen *screen) {
    Voice *voice = screen->voice;
    int index = scene->turn - 1;
    Memoir memoir = memoir_of(scene->match, scene->side);
    transcript_update(&scene->transcript, session->lobby->game, session->language, &memoir);
    transcript_show(&scene->transcript, screen, scene->turn);
    board_show(screen, &memoir, scene->turn);
    screen->status = say(voice, "board.turn", "n", number(voice, scene->turn), "limit",
                         number(voice, match_length(scene->match)));
    if (index >= 0 && has_coach(scene))
        advice_in_full(voice, &scene->review.turns[index], &scene->review.verdicts[index],
                       screen_text(screen, ROLE_MAIN, NULL)->lines);
    offer_steps(scene, screen);
}

static void draw(Session *session, Scene *base, Screen *screen) {
    ReviewScene *scene = (ReviewScene *)base;
    if (*scene->match_id)
        screen->address = format(screen->voice, "/review %s", scene->match_id);
    if (has_coach(scene))
        coach_show_chart(screen, &scene->review)->chart.cursor = scene->report ? -1 : scene->turn;
    if (scene->report && has_coach(scene))
        draw_report(scene, screen);
    else
        draw_turn(session, scene, screen);
}

// A retry is practice: it counts for no ladder and pays no hero, and a friend's seat goes to a bot.
static void retry(Session *session, const ReviewScene *scene) {
    Match *match = match_rewound(scene->match, scene->turn - 1, scene->side);
    match->plan.seed = lobby_seed(session->lobby);
    matchmaking_begin(session, match);
}

static void go_over_match(void *job) {
    ReviewScene *scene = job;
    scene->review = review_of(memoir_of(scene->match, scene->side));
}

// A plain replay does not wait for the coach, who is called only once the report is asked for.
static void call_coach(Session *session, ReviewScene *scene) {
    if (scene->report && !has_coach(scene))
        lobby_think(session->lobby, session->player,
                    &(Pondering){.work = go_over_match, .job = scene});
}

static bool command(Session *session, Scene *base, const char *verb, const char *argument) {
    ReviewScene *scene = (ReviewScene *)base;
    int turn = scene->turn;
    if (g_str_equal(verb, "retry") && turn > 0)
        retry(session, scene);
    else if (g_str_equal(verb, "next") || g_str_equal(verb, "previous"))
        turn += g_str_equal(verb, "next") ? 1 : -1;
    else if (g_str_equal(verb, "turn"))
        turn = list_start(argument);
    else if (!g_str_equal(verb, "report"))
        return false;
    scene->turn = CLAMP(turn, 0, match_length(scene->match));
    scene->report = g_str_equal(verb, "report");
    call_coach(session, scene);
    return true;
}

static void leave(Session *session, Scene *base) {
    ReviewScene *scene = (ReviewScene *)base;
    (void)session;
    transcript_clear(&scene->transcript);
    review_clear(&scene->review);
    match_free(scene->match);
}

void session_review(Session *session, Match *match, Side side, bool report) {
    static const SceneKind REVIEW = {
        .name = "review", .draw = draw, .command = command, .leave = leave};
    const Table *table = duel_scene_table(session);
    ReviewScene *scene = g_new(ReviewScene, 1);
    *scene = (ReviewScene){.scene.kind = &REVIEW,
                           .match = match,
                           .side = side,
                           .turn = MIN(match_length(match), 1),
                           .report = report};
    g_strlcpy(scene->match_id, table ? table->id : "", MATCH_ID_SIZE);
    scene_push(session, &scene->scene);
    call_coach(session, scene);
}

// The duel's scene knows whether this player may review the match, and takes the command if so.
static void open_review(Session *session, const char *id) {
    if (!*id)
        return;
    scene_run(session, "/open %s", id);
    scene_run(session, "/review");
}

const Route REVIEW_ROUTES[] = {
    {"review", .open = open_review},
    {0},
};
