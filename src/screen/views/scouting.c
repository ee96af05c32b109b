#include "screen/views/scouting.h"

#include "ai/style.h"
#include "screen/modes/mode_view.h"

enum { LEAST_CASES = 3, HABIT_PERCENT = 60 };

// How often each main was chosen.
typedef struct {
    int mains[MAIN_COUNT], after_own[MAIN_COUNT][MAIN_COUNT];
    int when_hurt[MAIN_COUNT], with_q[MAIN_COUNT], without_q[MAIN_COUNT], on_last_hit[MAIN_COUNT];
    Directions directions;
} Choices;

static void note_turn(Choices *choices, const Brain *brain, const Episode *episode, bool was_hurt) {
    const DuelRules *rules = episode->rules;
    const View *view = &episode->before;
    const Champion *self = view_self(view);
    Mode mode = (Mode)view->known.mode;
    Move move = episode->turn.of[view->side].action.move;
    Main main = duel_main_of(rules, mode, move);
    choices->mains[main]++;
    (self->cooldown[SPELL_Q] == 0 ? choices->with_q : choices->without_q)[main]++;
    if (self->last_move != NO_MOVE)
        choices->after_own[duel_main_of(rules, mode, self->last_move)][main]++;
    choices->when_hurt[main] += was_hurt;
    choices->on_last_hit[main] += situation_holds(brain, view, WHEN_LAST_HIT_DUE);
    directions_note(&choices->directions, mode, move);
}

typedef struct {
    const char *key;
    const int *counts;
    const char *prefix; // of the keys that name the options
    const Names *options;
    int least_percent;
    const char *after;
} Habit;

static void tell(Voice *voice, const Habit *habit, GArray *lines) {
    int favourite = 0;
    int total = 0;
    for (int i = 0; i < habit->options->count; i++) {
        total += habit->counts[i];
        favourite = habit->counts[i] > habit->counts[favourite] ? i : favourite;
    }
    int times = habit->counts[favourite];
    if (times >= LEAST_CASES && times * PERCENT >= total * habit->least_percent)
        lines_add(lines, TONE_PLAIN,
                  say(voice, habit->key, "what",
                      word(voice, "%s.%s", habit->prefix, habit->options->all[favourite]), "n",
                      number(voice, times), "of", number(voice, total), "after", habit->after));
}

void scouting_report(Voice *voice, const Memoir *memoir, GArray *lines) {
    Choices choices = {0};
    bool was_hurt = false;
    for (int i = 0; i < memoir->count; i++) {
        Episode episode = memoir_turn(memoir, i);
        note_turn(&choices, memoir->brain, &episode, was_hurt);
        was_hurt = turn_find(&episode.turn, EVENT_HURT, memoir->now.side) != NULL;
    }
    const Habit all[] = {
        {"habit.favourite", choices.mains, "main", &MAIN_NAMES, 0},
        {"habit.dodge", choices.directions.dodges, "side", &AIM_NAMES, HABIT_PERCENT},
        {"habit.aim", choices.directions.aims, "aim", &AIM_NAMES, HABIT_PERCENT},
        {"habit.last_hit", choices.on_last_hit, "main", &MAIN_NAMES, HABIT_PERCENT},
        {"habit.with_q", choices.with_q, "main", &MAIN_NAMES, HABIT_PERCENT},
        {"habit.without_q", choices.without_q, "main", &MAIN_NAMES, HABIT_PERCENT},
        {"habit.hurt", choices.when_hurt, "main", &MAIN_NAMES, HABIT_PERCENT},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++)
        tell(voice, &all[i], lines);
    for (Main main = 0; main < MAIN_COUNT; main++)
        tell(voice,
             &(Habit){"habit.sequence", choices.after_own[main], "main", &MAIN_NAMES, HABIT_PERCENT,
                      word(voice, "main.%s", MAIN_NAMES.all[main])},
             lines);
    if (lines->len == 0)
        lines_add(lines, TONE_NOTE, word(voice, "habit.none"));
}
