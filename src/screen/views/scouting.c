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

static void note_turn(Habits *habits, const Episode *episode, bool was_hurt) {
    const DuelRules *rules = episode->rules;
    const View *view = &episode->before;
    const Champion *self = view_self(view);
    Mode mode = (Mode)view->known.mode;
    Move move = episode->turn.of[view->side].action.move;
    Main main = duel_main_of(rules, mode, move);
    habits->mains.of[main]++;
    (self->cooldown[SPELL_Q] == 0 ? &habits->with_q : &habits->without_q)->of[main]++;
    if (self->last_move != NO_MOVE)
        habits->after_own[duel_main_of(rules, mode, self->last_move)].of[main]++;
    habits->when_hurt.of[main] += was_hurt;
    if (mode != MODE_TACTICS)
        return;
    habits->on_last_hit.of[main] += moves_have(duel_legal(rules, &view->known, view->side), ACT_CS);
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

void scouting_report(Voice *voice, const Memoir *memoir, GArray *lines) {
    Habits habits = {0};
    for (int i = 0; i < memoir->count; i++)
        note_turn(&habits, &memoir->turns[i],
                  i > 0 && turn_find(&memoir->turns[i - 1].turn, EVENT_HURT, memoir->now.side));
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
