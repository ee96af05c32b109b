#include "screen/views/lessons.h"

#include "content/duel_data.h"

const Lesson *lesson_find(const DuelRules *rules, const char *champion, Mode mode) {
    const Lesson *lessons = mode_teaching(mode)->lessons;
    for (const Lesson *lesson = lessons; lesson < lessons + mode_teaching(mode)->lesson_count;
         lesson++)
        if (g_strcmp0(lesson->champion, champion) == 0)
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

static Action action_with(Move move, SkillSet combo) {
    return combo ? action_with_skills(move, combo) : action_of(move);
}

void lesson_actions(const Lesson *lesson, int turn, Action actions[SIDE_COUNT]) {
    const Exercise *exercise = &lesson->exercises[turn];
    actions[SIDE_A] = action_with(exercise->answer, exercise->combo);
    actions[SIDE_B] = action_with(exercise->enemy, exercise->enemy_combo);
}

static bool choose(void *context, const View *view, const Turn *last_seen, Action *action) {
    const Lesson *lesson = context;
    Action actions[SIDE_COUNT] = {[SIDE_B] = action_of(duel_traits(lesson->mode).idle)};
    (void)last_seen;
    if (view->known.turn < lesson->count)
        lesson_actions(lesson, view->known.turn, actions);
    *action = actions[SIDE_B];
    return true;
}

const Guest *lesson_partner(const Lesson *lesson) {
    static Guest partners[MODE_COUNT][1 + MAX_KITS];
    Guest *partner = &partners[lesson->mode][lesson - mode_teaching(lesson->mode)->lessons];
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
