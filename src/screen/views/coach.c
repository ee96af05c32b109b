#include "screen/views/coach.h"

#include "content/action_json.h"
#include "screen/views/scouting.h"
#include "text/describe.h"

#include <math.h>

enum { HIGHLIGHTS = 3 };

static const float NOTABLE_SWING = 0.08F;

static const char *percent_text(Voice *voice, float share) {
    return number(voice, lroundf(share * PERCENT));
}

// What the better choice would have done better, against the enemy's telling one.
static const char *gains_of(Voice *voice, const Verdict *verdict) {
    const Trade *played = &verdict->played_trade;
    const Trade *better = &verdict->better_trade;
    const char *const keys[] = {"coach.gain.dealt", "coach.gain.taken", "coach.gain.cs"};
    const int gains[] = {better->dealt - played->dealt, played->taken - better->taken,
                         better->cs_lead - played->cs_lead};
    const char *list = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        if (gains[i] > 0)
            list = join(voice, list, ", ", say(voice, keys[i], "n", number(voice, gains[i])));
    return list ? list : word(voice, "coach.gain.position");
}

static const char *say_verdict(Voice *voice, const char *key, const Match *match,
                               const Verdict *verdict, const Action *played) {
    Mode mode = match->plan.mode;
    return say(voice, key, "better", describe_action(voice, match->rules, mode, &verdict->better),
               "expected", describe_move(voice, match->rules, mode, verdict->expected.move),
               "chance", percent_text(voice, verdict->expected_chance), "win",
               percent_text(voice, verdict->win_chance), "loss", percent_text(voice, verdict->loss),
               "grade", word(voice, "grade.%s", GRADE_NAMES.all[verdict->grade]), "played",
               played ? describe_action(voice, match->rules, mode, played) : "", "gains",
               gains_of(voice, verdict));
}

const char *coach_hint(Voice *voice, Match *match, Side side) {
    View view = view_of(&match->now, side);
    Verdict verdict = review_choice(match_mind(match, side), match->brain, &view, NULL);
    return say_verdict(voice, "coach.hint", match, &verdict, NULL);
}

Verdict *coach_review(const Match *match, Side side) {
    Verdict *verdicts = g_new(Verdict, (size_t)match_length(match) + 1);
    Mind mind;
    mind_start(&mind);
    for (int i = 0; i < match_length(match); i++) {
        Episode episode = match_episode(match, i, side);
        verdicts[i] =
            review_choice(&mind, match->brain, &episode.before, &episode.turn.of[side].chosen);
        mind_observe(&mind, match->brain, &episode.before,
                     &episode.turn.of[other_side(side)].action);
    }
    // A forfeit is no turn's doing, so the graph ends where the last turn left it.
    const Duel *end = match_state(match, match_length(match));
    View last = view_of(end, side);
    verdicts[match_length(match)] =
        duel_is_over(end)
            ? (Verdict){.win_chance = (1 + value_of(NULL, match->rules, end, side)) / 2}
            : review_choice(&mind, match->brain, &last, NULL);
    return verdicts;
}

void coach_show_graph(Screen *screen, const Match *match, const Verdict *verdicts) {
    screen->graph_title = word(screen->voice, "coach.graph");
    for (int i = 0; i <= match_length(match); i++)
        g_array_append_vals(screen->graph, &(int){(int)lroundf(verdicts[i].win_chance * PERCENT)},
                            1);
}

Line coach_comment(Voice *voice, const Match *match, Side side, const Verdict *verdicts,
                   int index) {
    const Verdict *verdict = &verdicts[index];
    bool good = verdict->grade == GRADE_GOOD;
    const char *key = good ? "coach.sound" : "coach.fault";
    const char *comment =
        say_verdict(voice, key, match, verdict, &match_turn(match, index)->turn.of[side].chosen);
    return (Line){say(voice, "coach.turn", "n", number(voice, index + 1), "comment", comment),
                  good ? TONE_GOOD : TONE_BAD};
}

static float swing(const Verdict *verdict) {
    return fabsf(verdict[1].win_chance - verdict->win_chance) - NOTABLE_SWING;
}

static float fault(const Verdict *verdict) {
    return verdict->grade == GRADE_GOOD ? 0 : verdict->loss;
}

// Whether a turn scores above 0 and among the highest few.
static bool stands_out(const Verdict *verdicts, int count, int index,
                       float (*score)(const Verdict *)) {
    int above = 0;
    for (int i = 0; i < count; i++)
        above += score(&verdicts[i]) > score(&verdicts[index]);
    return above < HIGHLIGHTS && score(&verdicts[index]) > 0;
}

bool coach_singles_out(const Match *match, const Verdict *verdicts, int index) {
    return stands_out(verdicts, match_length(match), index, fault);
}

static const char *turning_point(Voice *voice, const Match *match, Side side,
                                 const Verdict *verdicts, int index) {
    Episode episode = match_episode(match, index, side);
    return say(
        voice, "coach.swing", "n", number(voice, index + 1), "from",
        percent_text(voice, verdicts[index].win_chance), "to",
        percent_text(voice, verdicts[index + 1].win_chance), "mine",
        describe_move(voice, match->rules, match->plan.mode, episode.turn.of[side].action.move),
        "theirs",
        describe_move(voice, match->rules, match->plan.mode,
                      episode.turn.of[other_side(side)].action.move));
}

void coach_show_report(Screen *screen, const Match *match, Side side, const Verdict *verdicts) {
    Voice *voice = screen->voice;
    int count = match_length(match);
    Panel *swings = screen_panel(screen, ROLE_MAIN, word(voice, "coach.swings"));
    Panel *faults = screen_panel(screen, ROLE_MAIN, word(voice, "coach.faults"));
    int sound = 0;
    for (int i = 0; i < count; i++) {
        sound += verdicts[i].grade == GRADE_GOOD;
        if (stands_out(verdicts, count, i, swing))
            panel_line(swings, TONE_PLAIN, turning_point(voice, match, side, verdicts, i));
        if (coach_singles_out(match, verdicts, i))
            panel_line(faults, TONE_PLAIN, coach_comment(voice, match, side, verdicts, i).text);
    }
    if (swings->lines->len == 0)
        panel_line(swings, TONE_NOTE, word(voice, "coach.no_swings"));
    panel_line(faults, TONE_NOTE,
               say(voice, "coach.score", "n", number(voice, sound), "of", number(voice, count)));
    scouting_report(voice, match, side,
                    screen_panel(screen, ROLE_MAIN, word(voice, "coach.habits"))->lines);
}

json_t *coach_report_json(Voice *voice, const Match *match, Side side, const Verdict *verdicts) {
    json_t *report =
        json_pack("{s[] s[] s[] sf}", "turns", "turning_points", "habits", "final_win_chance",
                  (double)verdicts[match_length(match)].win_chance);
    for (int i = 0; i < match_length(match); i++) {
        const Verdict *verdict = &verdicts[i];
        json_array_append_new(
            json_object_get(report, "turns"),
            json_pack("{si sf so ss sf so? ss}", "turn", i + 1, "win_chance",
                      (double)verdict->win_chance, "played",
                      action_to_json(&match_turn(match, i)->turn.of[side].chosen, match->plan.mode,
                                     match->rules),
                      "grade", GRADE_NAMES.all[verdict->grade], "loss", (double)verdict->loss,
                      "better",
                      verdict->grade == GRADE_GOOD
                          ? NULL
                          : action_to_json(&verdict->better, match->plan.mode, match->rules),
                      "comment", coach_comment(voice, match, side, verdicts, i).text));
        if (stands_out(verdicts, match_length(match), i, swing))
            json_array_append_new(json_object_get(report, "turning_points"), json_integer(i + 1));
    }
    g_autoptr(GArray) habits = lines_new();
    scouting_report(voice, match, side, habits);
    for (unsigned i = 0; i < habits->len; i++)
        json_array_append_new(json_object_get(report, "habits"),
                              json_string(g_array_index(habits, Line, i).text));
    return report;
}
