#include "screen/views/scouting.h"

#include "core/duel/tactics/moves.h"

enum { LEAST_CASES = 3, HABIT_PERCENT = 60 };

// How often each of a few options was taken.
typedef struct {
    int of[MAIN_COUNT];
} Counts;

typedef struct {
    Counts mains, dodges, aims;
    Counts after_own[MAIN_COUNT], when_hurt, with_q, without_q, on_last_hit;
} Habits;

static void note_turn(Habits *habits, const Match *match, Side side, int index) {
    const Duel *before = match_state(match, index);
    const Champion *self = &before->champion[side];
    Mode mode = match->plan.mode;
    Move move = match_turn(match, index)->turn.of[side].action.move;
    Main main = duel_main_of(match->rules, mode, move);
    habits->mains.of[main]++;
    (self->cooldown[SPELL_Q] == 0 ? &habits->with_q : &habits->without_q)->of[main]++;
    if (self->last_move != NO_MOVE)
        habits->after_own[duel_main_of(match->rules, mode, self->last_move)].of[main]++;
    if (index > 0 && turn_find(&match_turn(match, index - 1)->turn, EVENT_HURT, side))
        habits->when_hurt.of[main]++;
    if (mode != MODE_TACTICS)
        return;
    if (moves_have(duel_legal(match->rules, before, side), ACT_CS))
        habits->on_last_hit.of[main]++;
    if (tactics_act(move) == ACT_MV_DODGE || tactics_act(move) == ACT_Q1)
        (tactics_act(move) == ACT_Q1 ? &habits->aims : &habits->dodges)
            ->of[tactics_direction(move)]++;
}

typedef struct {
    const char *key;
    const Counts *counts;
    const char *prefix; // of the keys that name the options
    const Names *options;
    int least_percent;
    const char *after;
} Habit;

static void tell(Voice *voice, const Habit *habit, GArray *lines) {
    int favourite = 0;
    int total = 0;
    for (int i = 0; i < habit->options->count; i++) {
        total += habit->counts->of[i];
        favourite = habit->counts->of[i] > habit->counts->of[favourite] ? i : favourite;
    }
    int times = habit->counts->of[favourite];
    if (times >= LEAST_CASES && times * PERCENT >= total * habit->least_percent)
        lines_add(lines, TONE_PLAIN,
                  say(voice, habit->key, "what",
                      word(voice, "%s.%s", habit->prefix, habit->options->all[favourite]), "n",
                      number(voice, times), "of", number(voice, total), "after", habit->after));
}

void scouting_report(Voice *voice, const Match *match, Side side, GArray *lines) {
    Habits habits = {0};
    for (int i = 0; i < match_length(match); i++)
        note_turn(&habits, match, side, i);
    const Habit all[] = {
        {"habit.favourite", &habits.mains, "main", &MAIN_NAMES, 0},
        {"habit.dodge", &habits.dodges, "side", &AIM_NAMES, HABIT_PERCENT},
        {"habit.aim", &habits.aims, "aim", &AIM_NAMES, HABIT_PERCENT},
        {"habit.last_hit", &habits.on_last_hit, "main", &MAIN_NAMES, HABIT_PERCENT},
        {"habit.with_q", &habits.with_q, "main", &MAIN_NAMES, HABIT_PERCENT},
        {"habit.without_q", &habits.without_q, "main", &MAIN_NAMES, HABIT_PERCENT},
        {"habit.hurt", &habits.when_hurt, "main", &MAIN_NAMES, HABIT_PERCENT},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++)
        tell(voice, &all[i], lines);
    for (Main main = 0; main < MAIN_COUNT; main++)
        tell(voice,
             &(Habit){"habit.sequence", &habits.after_own[main], "main", &MAIN_NAMES, HABIT_PERCENT,
                      word(voice, "main.%s", MAIN_NAMES.all[main])},
             lines);
    if (lines->len == 0)
        lines_add(lines, TONE_NOTE, word(voice, "habit.none"));
}
