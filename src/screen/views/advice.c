#include "screen/views/advice.h"

#include "text/describe.h"
#include "text/modes/mode_words.h"

#include <math.h>

enum { CLOSE_RACE_PARTS = 4 }; // in the last of so many, the CS that is left is worth saying

static const float ALL_BUT_LOST = 0.06F;

const char *advice_percent(Voice *voice, float share) {
    return number(voice, lroundf(share * PERCENT));
}

static const Names GRADES =
    ENUM_NAMES(GRADE_COUNT, [GRADE_GOOD] = "good", [GRADE_INACCURACY] = "inaccuracy",
               [GRADE_MISTAKE] = "mistake", [GRADE_BLUNDER] = "blunder");

const char *advice_grade_id(Grade grade) { return GRADES.all[grade]; }

bool advice_is_moot(const Verdict *verdict) {
    return verdict->grade == GRADE_GOOD && verdict->win_chance < ALL_BUT_LOST;
}

static const char *say_gain(Voice *voice, const DuelRules *rules, Side side, const Duel *after,
                            const Gain *gain) {
    static const char *const KEYS[] = {
        [GAIN_MATCH] = "match",   [GAIN_HP] = "hp",           [GAIN_LINGERING] = "lingering",
        [GAIN_SHIELD] = "shield", [GAIN_CS] = "cs",           [GAIN_ENERGY] = "energy",
        [GAIN_RECAST] = "recast", [GAIN_FREEDOM] = "freedom", [GAIN_SET_UP] = "set_up",
        [GAIN_PLACE] = "place",   [GAIN_GOODS] = "goods",     [GAIN_TOWER] = "tower",
        [GAIN_WAVE] = "wave",     [GAIN_SPELL] = "spell"};
    int target = rules->pace[after->mode].cs_target;
    int left = target - after->champion[gain->whose].cs;
    const ModeWords *mode = mode_words(after->mode);
    const char *key = gain->kind == GAIN_CS && left * CLOSE_RACE_PARTS <= target ? "race"
                      : gain->kind == GAIN_WAVE && lane_besieges(&after->lane, side)
                          ? "siege"
                          : KEYS[MIN(gain->kind, GAIN_SPELL)];
    Spell spell = (Spell)max_int((int)gain->kind - GAIN_SPELL, 0);
    return say(
        voice, format(voice, "gain.%s.%s", gain->whose == side ? "you" : "foe", key), "n",
        number(voice, gain->amount), "left", number(voice, left), "score",
        format(voice, "%d:%d", after->champion[side].cs, after->champion[other_side(side)].cs),
        "spell", word(voice, "cooldown.%s", SPELL_NAMES.all[spell]), "place",
        mode->place(voice, after, gain->whose));
}

static const char *say_verdict(Voice *voice, const char *key, const DuelRules *rules,
                               const View *view, const Verdict *verdict) {
    const char *gains = NULL;
    for (int i = 0; i < verdict->gain_count; i++)
        gains = join(voice, gains, word(voice, "coach.and"),
                     say_gain(voice, rules, view->side, &verdict->after, &verdict->gains[i]));
    // clang-format off
    return say(voice, key,
               "played", describe_action(voice, rules, view_self(view), &verdict->played),
               "better", describe_action(voice, rules, view_self(view), &verdict->better),
               "expected", describe_action(voice, rules, view_foe(view), &verdict->expected),
               "chance", advice_percent(voice, verdict->expected_chance),
               "win", advice_percent(voice, verdict->win_chance),
               "loss", advice_percent(voice, fmaxf(verdict->loss, 1.0F / PERCENT)),
               "grade", word(voice, "grade.%s", advice_grade_id(verdict->grade)),
               "n", number(voice, verdict->repeats),
               "gains", gains);
    // clang-format on
}

static const char *say_sequel(Voice *voice, const DuelRules *rules, const View *view,
                              const Verdict *verdict) {
    const char *turns = NULL;
    for (int i = 0; i < verdict->sequel_turns; i++)
        turns = join(
            voice, turns, " → ",
            say(voice, "coach.meeting", "mine",
                describe_action(voice, rules, view_self(view), &verdict->sequel[i][view->side]),
                "theirs",
                describe_action(voice, rules, view_foe(view),
                                &verdict->sequel[i][other_side(view->side)])));
    return turns ? say(voice, verdict->sequel_wins ? "coach.sequel.wins" : "coach.sequel", "turns",
                       turns)
                 : NULL;
}

static int hp_lost(const Champion *before, const Champion *after) {
    return (after->max_hp - after->hp) - (before->max_hp - before->hp);
}

const char *advice_hint(Voice *voice, const DuelRules *rules, const View *view,
                        const Verdict *verdict) {
    View after = {verdict->after, view->side};
    const char *const keys[] = {"coach.hint.dealt", "coach.hint.taken", "coach.hint.cs"};
    const int amounts[] = {view_foe(view)->unseen ? 0 : hp_lost(view_foe(view), view_foe(&after)),
                           hp_lost(view_self(view), view_self(&after)),
                           view_self(&after)->cs - view_self(view)->cs};
    const char *list = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        if (amounts[i] > 0)
            list = join(voice, list, ", ", say(voice, keys[i], "n", number(voice, amounts[i])));
    return join(voice, say_verdict(voice, "coach.hint", rules, view, verdict), " ",
                list ? say(voice, "coach.hint.why", "gains", list) : NULL);
}

const char *advice_in_brief(Voice *voice, const Episode *episode, const Verdict *verdict) {
    return say_verdict(voice, "coach.brief", episode->rules, &episode->before, verdict);
}

static Line say_grade(Voice *voice, const Episode *episode, const Verdict *verdict) {
    bool good = verdict->grade == GRADE_GOOD;
    const char *key = advice_is_moot(verdict) ? "coach.moot"
                      : good                  ? "coach.sound"
                      : verdict->repeats > 0  ? "coach.rut"
                                              : "coach.fault";
    return (Line){say_verdict(voice, key, episode->rules, &episode->before, verdict),
                  advice_is_moot(verdict) ? TONE_NOTE
                  : good                  ? TONE_GOOD
                                          : TONE_BAD};
}

void advice_in_full(Voice *voice, const Episode *episode, const Verdict *verdict, GArray *lines) {
    const DuelRules *rules = episode->rules;
    const View *view = &episode->before;
    const Action *theirs = &episode->turn.of[other_side(view->side)].action;
    const char *really = theirs->move == NO_MOVE                  ? "coach.really.unseen"
                         : theirs->move == verdict->expected.move ? "coach.really.so"
                                                                  : "coach.really";
    Line grade = say_grade(voice, episode, verdict);
    bool good = verdict->grade == GRADE_GOOD;
    lines_add(lines, grade.tone, grade.text);
    lines_add(
        lines, TONE_PLAIN,
        join(voice, good ? say_verdict(voice, "coach.likeliest", rules, view, verdict) : NULL, " ",
             say(voice, really, "theirs", describe_action(voice, rules, view_foe(view), theirs))));
    if (!good)
        lines_add(lines, TONE_NOTE, say_sequel(voice, rules, view, verdict));
}
