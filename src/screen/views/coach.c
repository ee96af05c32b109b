#include "screen/views/coach.h"

#include "content/action_json.h"
#include "screen/views/advice.h"
#include "screen/views/scouting.h"
#include "text/describe.h"

#include <math.h>

enum { HIGHLIGHTS = 3 };

static const float NOTABLE_SWING = 0.08F;

const char *coach_hint(Voice *voice, const Brain *brain, const Mind *mind, const View *view) {
    Verdict verdict = review_hint(mind, brain, view);
    return advice_hint(voice, brain->rules, view, &verdict);
}

typedef struct {
    int index;
    Reviewer reviewer; // as it was before that turn
} Grading;

static void grade(void *job, void *whole) {
    g_autofree Grading *grading = job;
    Review *review = whole;
    const Episode *episode = &review->turns[grading->index];
    review->verdicts[grading->index] =
        review_turn(&grading->reviewer, review->memoir.brain, &episode->before,
                    &episode->turn.of[episode->before.side].chosen);
}

// Following a match is quick and grading is slow, so the turns are graded side by side. Threads of
// its own inherit the caller's priority, which on a server is low.
Review review_of(Memoir memoir) {
    Side side = memoir.now.side;
    int count = memoir.count;
    Review review = {.memoir = memoir,
                     .turns = g_new(Episode, (size_t)count),
                     .verdicts = g_new(Verdict, (size_t)count + 1)};
    GThreadPool *graders =
        g_thread_pool_new(grade, &review, (int)g_get_num_processors(), TRUE, NULL);
    Reviewer reviewer;
    reviewer_start(&reviewer);
    for (int i = 0; i < count; i++) {
        Episode episode = review.turns[i] = memoir_turn(&memoir, i);
        g_thread_pool_push(graders, g_memdup2(&(Grading){i, reviewer}, sizeof(Grading)), NULL);
        reviewer_observe(&reviewer, memoir.brain, &episode.before, &episode.turn.of[side].chosen,
                         &episode.turn.of[other_side(side)].action);
    }
    View last = memoir_view(&memoir, count);
    float result = last.known.winner == NOBODY ? 0.5F : (float)(last.known.winner == side);
    review.verdicts[count] =
        (Verdict){.win_chance = duel_is_over(&last.known)
                                    ? result
                                    : review_hint(&reviewer.mind, memoir.brain, &last).win_chance};
    g_thread_pool_free(graders, FALSE, TRUE);
    return review;
}

void review_clear(Review *review) {
    g_free(review->turns);
    g_free(review->verdicts);
}

static float swing(const Verdict *verdict) {
    return fabsf(verdict[1].win_chance - verdict->win_chance) - NOTABLE_SWING;
}

static float fault(const Verdict *verdict) {
    return verdict->grade == GRADE_GOOD ? 0 : verdict->loss;
}

// Whether a turn scores above 0, and among the highest few.
static bool stands_out(const Review *review, int index, float (*score)(const Verdict *), int few) {
    float own = score(&review->verdicts[index]);
    int above = 0;
    for (int i = 0; i < review->memoir.count; i++)
        above += score(&review->verdicts[i]) > own;
    return above < few && own > 0;
}

int coach_turning_point(const Review *review) {
    int index = review->memoir.count - 1;
    while (index >= 0 && !stands_out(review, index, swing, 1))
        index--;
    return index;
}

static const char *grade_name(Voice *voice, const Verdict *verdict) {
    return word(voice, "grade.%s", advice_grade_id(verdict->grade));
}

Block *coach_show_chart(Screen *screen, const Review *review) {
    Voice *voice = screen->voice;
    Block *block = screen_block(screen, BLOCK_CHART, ROLE_MAIN, word(voice, "coach.graph"));
    block->chart.unit = "%";
    block->chart.x_axis = word(voice, "coach.axis");
    for (int turn = 0; turn <= review->memoir.count; turn++) {
        const Verdict *choice = turn > 0 ? &review->verdicts[turn - 1] : NULL;
        bool faulty = choice && choice->grade >= GRADE_MISTAKE;
        bool swung = choice && stands_out(review, turn - 1, swing, HIGHLIGHTS);
        list_add(
            block->chart.points, ChartPoint,
            .value = (int)lroundf(review->verdicts[turn].win_chance * PERCENT),
            .label = say(voice, turn > 0 ? "coach.point" : "coach.start", "n", number(voice, turn)),
            .mark = faulty  ? grade_name(voice, choice)
                    : swung ? word(voice, "coach.turning_point")
                            : NULL,
            .tone = faulty ? TONE_BAD : TONE_STORY, .command = format(voice, "/turn %d", turn));
    }
    return block;
}

static Line comment_on(Voice *voice, const Review *review, int index) {
    g_autoptr(GArray) lines = lines_new();
    const char *comment = NULL;
    advice_in_full(voice, &review->turns[index], &review->verdicts[index], lines);
    list_each(Line, line, lines)
        comment = join(voice, comment, " ", line->text);
    return (Line){say(voice, "coach.turn", "n", number(voice, index + 1), "comment", comment),
                  g_array_index(lines, Line, 0).tone};
}

Block *coach_show_turns(Screen *screen, const Review *review) {
    Block *block = screen_text(screen, ROLE_MAIN, word(screen->voice, "review.step_through"));
    for (int i = 0; i < review->memoir.count; i++) {
        Line comment = comment_on(screen->voice, review, i);
        block_line(block, comment.tone, comment.text);
    }
    return block;
}

static const char *say_swing(Voice *voice, const Review *review, int index) {
    const Episode *episode = &review->turns[index];
    const View *view = &episode->before;
    return say(voice, "coach.swing", "n", number(voice, index + 1), "from",
               advice_percent(voice, review->verdicts[index].win_chance), "to",
               advice_percent(voice, review->verdicts[index + 1].win_chance), "mine",
               describe_action(voice, episode->rules, view_self(view),
                               &episode->turn.of[view->side].action),
               "theirs",
               describe_action(voice, episode->rules, view_foe(view),
                               &episode->turn.of[other_side(view->side)].action));
}

void coach_offer_jumps(Screen *screen, const Review *review) {
    Voice *voice = screen->voice;
    for (int i = 0; i < review->memoir.count; i++) {
        bool swung = stands_out(review, i, swing, HIGHLIGHTS);
        bool faulty = stands_out(review, i, fault, HIGHLIGHTS);
        if (swung || faulty)
            screen_choice(screen, format(voice, "/turn %d", i + 1),
                          say(voice, "review.go_to", "n", number(voice, i + 1)),
                          join(voice, swung ? word(voice, "coach.turning_point") : NULL, ", ",
                               faulty ? grade_name(voice, &review->verdicts[i]) : NULL));
    }
}

static void add_score(Voice *voice, const Review *review, Block *block) {
    int sound = 0;
    int graded = 0;
    int ruts = 0;
    for (const Verdict *each = review->verdicts; each < review->verdicts + review->memoir.count;
         each++) {
        graded += !advice_is_moot(each);
        sound += !advice_is_moot(each) && each->grade == GRADE_GOOD;
        ruts += each->repeats > 0;
    }
    if (ruts > 1)
        block_line(block, TONE_BAD, say(voice, "coach.ruts", "n", number(voice, ruts)));
    block_line(block, TONE_NOTE,
               say(voice, "coach.score", "n", number(voice, sound), "of", number(voice, graded)));
}

void coach_show_findings(Screen *screen, const Review *review) {
    Voice *voice = screen->voice;
    Block *swings = screen_text(screen, ROLE_MAIN, word(voice, "coach.swings"));
    Block *faults = screen_text(screen, ROLE_MAIN, word(voice, "coach.faults"));
    add_score(voice, review, faults);
    for (int i = 0; i < review->memoir.count; i++) {
        if (stands_out(review, i, swing, HIGHLIGHTS))
            block_line(swings, TONE_PLAIN, say_swing(voice, review, i));
        if (stands_out(review, i, fault, HIGHLIGHTS))
            block_line(faults, TONE_PLAIN,
                       say(voice, "coach.turn", "n", number(voice, i + 1), "comment",
                           advice_in_brief(voice, &review->turns[i], &review->verdicts[i])));
    }
    if (swings->lines->len == 0)
        block_line(swings, TONE_NOTE, word(voice, "coach.no_swings"));
    scouting_report(voice, &review->memoir,
                    screen_text(screen, ROLE_MAIN, word(voice, "coach.habits"))->lines);
}

static json_t *turn_json(Voice *voice, const Review *review, int index) {
    const Verdict *verdict = &review->verdicts[index];
    const Episode *episode = &review->turns[index];
    Mode mode = (Mode)episode->before.known.mode;
    const Action *played = &episode->turn.of[episode->before.side].chosen;
    return json_pack(
        "{si sf so ss sf so? ss}", "turn", index + 1, "win_chance", (double)verdict->win_chance,
        "played", action_to_json(played, mode, episode->rules), "grade",
        advice_grade_id(verdict->grade), "loss", (double)verdict->loss, "better",
        verdict->grade == GRADE_GOOD ? NULL
                                     : action_to_json(&verdict->better, mode, episode->rules),
        "comment", comment_on(voice, review, index).text);
}

json_t *coach_json(Voice *voice, const Review *review) {
    json_t *turns = json_array();
    json_t *turning_points = json_array();
    json_t *habits = json_array();
    g_autoptr(GArray) lines = lines_new();
    for (int i = 0; i < review->memoir.count; i++) {
        json_array_append_new(turns, turn_json(voice, review, i));
        if (stands_out(review, i, swing, HIGHLIGHTS))
            json_array_append_new(turning_points, json_integer(i + 1));
    }
    scouting_report(voice, &review->memoir, lines);
    list_each(Line, line, lines)
        json_array_append_new(habits, json_string(line->text));
    return json_pack("{so so so sf}", "turns", turns, "turning_points", turning_points, "habits",
                     habits, "final_win_chance",
                     (double)review->verdicts[review->memoir.count].win_chance);
}
