// Replay and review: a report, and the match turn by turn with the coach beside it.
#include "screen/scenes/review.h"

#include "screen/scenes/scenes.h"
#include "screen/views/board.h"
#include "screen/views/coach.h"
#include "screen/views/transcript.h"

typedef struct {
    Scene scene;
    Match *match;
    Side side;
    Verdict *verdicts;
    Transcript transcript;
    int turn; // how many have been shown
    bool report;
} ReviewScene;

static void draw_report(const ReviewScene *review, Screen *screen) {
    Voice *voice = screen->voice;
    screen->title = word(voice, "result.review");
    coach_show_report(screen, review->match, review->side, review->verdicts);
    screen_choice(screen, "/turn 1", word(voice, "review.step_through"), NULL);
    for (int i = 0; i < match_length(review->match); i++)
        if (coach_singles_out(review->match, review->verdicts, i))
            screen_choice(screen, format(voice, "/turn %d", i + 1),
                          say(voice, "review.go_to", "n", number(voice, i + 1)), NULL);
}

static void draw_turn(Session *session, ReviewScene *review, Screen *screen) {
    Voice *voice = screen->voice;
    int length = match_length(review->match);
    transcript_update(&review->transcript, session->lobby->game, session->language, review->match,
                      review->side);
    transcript_show(&review->transcript, screen, review->turn);
    board_show(screen, review->match, review->turn, review->side);
    screen->status =
        say(voice, "board.turn", "n", number(voice, review->turn), "limit", number(voice, length));
    screen->reveal.turn = 0;
    screen->graph_cursor = review->turn;
    if (review->turn > 0) {
        Line comment =
            coach_comment(voice, review->match, review->side, review->verdicts, review->turn - 1);
        panel_line(screen_panel(screen, ROLE_MAIN, NULL), comment.tone, comment.text);
    }
    screen_choice(screen, review->turn < length ? "/next" : NULL, word(voice, "key.next"),
                  review->turn < length ? NULL : word(voice, "review.at_end"));
    screen_choice(screen, review->turn > 0 ? "/previous" : NULL, word(voice, "key.previous"),
                  review->turn > 0 ? NULL : word(voice, "review.at_end"));
    screen_choice(screen, "/report", word(voice, "review.report"), NULL);
    if (review->turn > 0)
        screen_choice(screen, "/retry",
                      say(voice, "review.retry", "n", number(voice, review->turn)), NULL);
    screen_shortcut(screen, '<', "previous");
    screen_shortcut(screen, '>', "next");
}

static void draw(Session *session, Scene *scene, Screen *screen) {
    ReviewScene *review = (ReviewScene *)scene;
    coach_show_graph(screen, review->match, review->verdicts);
    if (review->report)
        draw_report(review, screen);
    else
        draw_turn(session, review, screen);
}

// A retry is practice: it counts for no ladder and pays no hero, and a friend's seat goes to a bot.
static void retry(Session *session, const ReviewScene *review) {
    Match *match = match_rewound(review->match, review->turn - 1, review->side);
    MatchPlan *plan = &match->plan;
    plan->seed = fresh_seed();
    plan->secret = false;
    plan->rival[0] = plan->seats[SIDE_A].hero[0] = '\0';
    plan->seats[SIDE_A].is_bot = plan->seats[SIDE_B].is_program = false;
    plan->seats[SIDE_B].bot = plan->seats[SIDE_B].is_bot ? plan->seats[SIDE_B].bot : bot_of_level(LEVEL_HARD);
    plan->seats[SIDE_B].is_bot = true;
    TableState live = table_state_new(session->player);
    matchmaking_start(session, match, &live);
}

static bool command(Session *session, Scene *scene, const char *verb, const char *argument) {
    ReviewScene *review = (ReviewScene *)scene;
    int turn = review->turn;
    if (g_str_equal(verb, "retry") && turn > 0)
        retry(session, review);
    else if (g_str_equal(verb, "next") || g_str_equal(verb, "previous"))
        turn += g_str_equal(verb, "next") ? 1 : -1;
    else if (g_str_equal(verb, "turn"))
        turn = list_start(argument);
    else if (!g_str_equal(verb, "report"))
        return false;
    review->turn = CLAMP(turn, 0, match_length(review->match));
    review->report = g_str_equal(verb, "report");
    return true;
}

static void leave(Session *session, Scene *scene) {
    ReviewScene *review = (ReviewScene *)scene;
    (void)session;
    transcript_clear(&review->transcript);
    g_free(review->verdicts);
    match_free(review->match);
}

void session_review(Session *session, Match *match, Side side, bool report) {
    static const SceneKind REVIEW = {draw, command, .leave = leave};
    ReviewScene *review = g_new(ReviewScene, 1);
    *review = (ReviewScene){{&REVIEW},
                            match,
                            side,
                            coach_review(match, side),
                            .turn = MIN(match_length(match), 1),
                            .report = report};
    scene_push(session, &review->scene);
}
const Route REVIEW_ROUTES[] = {{0}};
