#include "screen/views/lessons.h"

#include "content/duel_data.h"
#include "core/duel/tactics/moves.h"

#define WITH(main, sub) (MAIN_##main * SUB_COUNT + SUB_##sub)
#define JUST(main) WITH(main, NONE)
#define EXERCISES(...)                                                                             \
    .count = sizeof((Exercise[]){__VA_ARGS__}) / sizeof(Exercise),                                 \
    .exercises = (const Exercise[]) {                                                              \
        __VA_ARGS__                                                                                \
    }

// Each exercise is what the partner does, and then the answer to it.
// clang-format off
static const Lesson LESSONS[] = {
    {.mode = MODE_INTENT,
     EXERCISES({JUST(FARM), JUST(POKE)},
               {JUST(POKE), JUST(TRADE)},
               {JUST(ALL_IN), JUST(DEFEND)},
               {JUST(DODGE), JUST(FARM)},
               {JUST(TRADE), WITH(DODGE, BAIT), .also = 1ULL << WITH(DEFEND, BAIT)})},
    {.mode = MODE_TACTICS, .cell = {2, 3}, .wave_cell = 3,
     EXERCISES({ACT_CS, ACT_CS},
               {ACT_CS, MOVE_Q1_STAY},
               {ACT_WAIT, ACT_Q2},
               {MOVE_Q1_STAY, MOVE_DODGE_LEFT, .also = 1ULL << MOVE_DODGE_RIGHT},
               {MOVE_DODGE_LEFT, ACT_E1},
               {ACT_CS, ACT_CS_PUSH},
               {ACT_E1, ACT_MV_BACK})},
    {"monk", MODE_INTENT,
     EXERCISES({JUST(TRADE), JUST(DEFEND), CAST_W1},
               {JUST(DODGE), JUST(FARM)},
               {JUST(FARM), JUST(ALL_IN), CAST_Q1 | CAST_Q2 | CAST_R})},
    {"monk", MODE_TACTICS, .cell = {0, 2}, .wave_cell = 2,
     EXERCISES({MOVE_DODGE_LEFT, MOVE_Q1_LEFT},
               {ACT_MV_BACK, ACT_Q2},
               {MOVE_DODGE_RIGHT, ACT_E1},
               {ACT_WAIT, ACT_E2},
               {ACT_MV_BACK, ACT_R})},
    {"archer", MODE_INTENT,
     EXERCISES({JUST(POKE), JUST(DEFEND), CAST_W1},
               {JUST(TRADE), JUST(DODGE)},
               {JUST(FARM), JUST(TRADE), CAST_E1 | CAST_AA},
               {JUST(DEFEND), JUST(FARM)})},
    {"archer", MODE_TACTICS, .cell = {1, 3}, .wave_cell = 2,
     EXERCISES({ACT_CS, ACT_AA_CHAMP},
               {ACT_CS, MOVE_W1_FRONT},
               {ACT_MV_FWD, MOVE_Q1_FRONT},
               {ACT_E1, ACT_E1},
               {ACT_RECALL, ACT_R})},
    {"shade", MODE_INTENT,
     EXERCISES({JUST(POKE), JUST(DEFEND), CAST_W1},
               {JUST(FARM), JUST(TRADE), CAST_R | CAST_AA},
               {JUST(FARM), JUST(POKE), CAST_Q1},
               {JUST(TRADE), JUST(DODGE)})},
    {"shade", MODE_TACTICS, .cell = {1, 3}, .wave_cell = 2,
     EXERCISES({ACT_CS, MOVE_W1_LEFT},
               {MOVE_DODGE_LEFT, MOVE_Q1_RIGHT},
               {ACT_WAIT, ACT_R},
               {MOVE_DODGE_RIGHT, ACT_E1},
               {ACT_E1, ACT_W2})},
    {"brute", MODE_INTENT,
     EXERCISES({JUST(FARM), JUST(POKE), CAST_Q1},
               {JUST(POKE), JUST(TRADE), CAST_E1 | CAST_AA | CAST_SECOND_AA},
               {JUST(FARM), JUST(TRADE), CAST_R | CAST_AA})},
    {"brute", MODE_TACTICS, .cell = {1, 3}, .wave_cell = 2,
     EXERCISES({ACT_CS, MOVE_Q1_STAY},
               {ACT_MV_BACK, ACT_AA_CHAMP},
               {MOVE_DODGE_LEFT, ACT_E1},
               {MOVE_Q1_STAY, ACT_W1},
               {ACT_WAIT, ACT_R})},
};
// clang-format on

const Lesson *lesson_find(const DuelRules *rules, const char *champion, Mode mode) {
    for (const Lesson *lesson = LESSONS; lesson < LESSONS + G_N_ELEMENTS(LESSONS); lesson++)
        if (lesson->mode == mode && g_strcmp0(lesson->champion, champion) == 0)
            return !champion || champion_find(rules, champion) >= 0 ? lesson : NULL;
    return NULL;
}

Duel lesson_start(const DuelRules *rules, const Lesson *lesson) {
    int kit = lesson->champion ? champion_find(rules, lesson->champion) : 0;
    Duel duel = duel_new(rules, lesson->mode, (const Entrant[]){{.kit = kit}, {0}});
    Champion *pupil = &duel.champion[SIDE_A];
    int level = kit_unlock_level(champion_kit(rules, pupil), SPELL_R);
    if (lesson->champion && level > pupil->level)
        champion_grow(rules, pupil, level, pupil->passives);
    for_each_side(side)
        duel.champion[side].cell = lesson->cell[side];
    duel.lane.wave_cell = lesson->wave_cell;
    return duel;
}

void lesson_actions(const Lesson *lesson, int turn, Action actions[SIDE_COUNT]) {
    const Exercise *exercise = &lesson->exercises[turn];
    // The partner pokes with a basic attack, which keeps its Q for later.
    bool jabs = lesson->mode == MODE_INTENT && exercise->enemy == JUST(POKE);
    actions[SIDE_A] = exercise->combo ? action_with_skills(exercise->answer, exercise->combo)
                                      : action_of(exercise->answer);
    actions[SIDE_B] =
        jabs ? action_with_skills(exercise->enemy, CAST_AA) : action_of(exercise->enemy);
}

static bool choose(void *context, const View *view, const Turn *last_seen, Action *action) {
    const Lesson *lesson = context;
    Action actions[SIDE_COUNT] = {[SIDE_B] = action_of(duel_idle_move(lesson->mode))};
    (void)last_seen;
    if (view->known.turn < lesson->count)
        lesson_actions(lesson, view->known.turn, actions);
    *action = actions[SIDE_B];
    return true;
}

const Guest *lesson_partner(const Lesson *lesson) {
    static Guest partners[G_N_ELEMENTS(LESSONS)];
    Guest *partner = &partners[lesson - LESSONS];
    if (!partner->choose)
        *partner = (Guest){.choose = choose, .context = (void *)lesson};
    return partner;
}

int lesson_length(const DuelRules *rules, const Lesson *lesson, const Duel *duel) {
    Duel now = *duel;
    while (now.turn < lesson->count) {
        Action actions[SIDE_COUNT];
        lesson_actions(lesson, now.turn, actions);
        if (duel_check(rules, &now, SIDE_A, &actions[SIDE_A]).kind != REFUSAL_NONE ||
            duel_check(rules, &now, SIDE_B, &actions[SIDE_B]).kind != REFUSAL_NONE)
            break;
        duel_advance(rules, &now, actions, NULL);
    }
    return now.turn;
}

bool lesson_accepts(const DuelRules *rules, const Lesson *lesson, const Duel *duel,
                    const Action *action) {
    const Exercise *exercise = &lesson->exercises[duel->turn];
    SkillSet missing = exercise->combo % CAST_AA & ~duel_skills(rules, duel, SIDE_A, action);
    if (missing || !moves_have(exercise->also | move_bit(exercise->answer), action->move))
        return false;
    Action actions[SIDE_COUNT];
    Duel after = *duel;
    lesson_actions(lesson, duel->turn, actions);
    actions[SIDE_A] = *action;
    duel_advance(rules, &after, actions, NULL);
    return lesson_length(rules, lesson, &after) >= lesson_length(rules, lesson, duel);
}
