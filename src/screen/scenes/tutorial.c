// The tutorials: five turns of a real match, in which the sparring partner says what it will do.
#include "core/duel/tactics/moves.h"
#include "screen/scenes/duel.h"

enum { LESSONS = 5 };

typedef struct {
    Action enemy;
    MoveSet answers;
} Lesson;

static MoveSet any_sub(Main main) {
    return (move_bit(SUB_COUNT) - 1) << intent_move(main, SUB_NONE);
}

static Lesson lesson_of(Mode mode, int turn) {
    const Lesson lessons[MODE_COUNT][LESSONS] = {
        {
            {action_of(intent_move(MAIN_FARM, SUB_NONE)), any_sub(MAIN_POKE)},
            {action_with_skills(intent_move(MAIN_POKE, SUB_NONE), CAST_AA), any_sub(MAIN_TRADE)},
            {action_of(intent_move(MAIN_ALL_IN, SUB_NONE)), any_sub(MAIN_DEFEND)},
            {action_of(intent_move(MAIN_DODGE, SUB_NONE)), any_sub(MAIN_FARM)},
            {action_of(intent_move(MAIN_TRADE, SUB_NONE)),
             move_bit(intent_move(MAIN_DODGE, SUB_BAIT)) |
                 move_bit(intent_move(MAIN_DEFEND, SUB_BAIT))},
        },
        {
            {action_of(ACT_CS), move_bit(ACT_CS)},
            {action_of(ACT_CS), move_bit(MOVE_Q1_STAY)},
            {action_of(ACT_WAIT), move_bit(ACT_Q2)},
            {action_of(MOVE_Q1_STAY), tactics_forms(ACT_MV_DODGE)},
            {action_of(MOVE_DODGE_LEFT), move_bit(ACT_E1)},
        },
    };
    return lessons[mode][turn];
}

// Under edited rules a lesson may be impossible, and the tutorial then ends early.
static bool has_lesson(const Match *match) {
    if (match_length(match) >= LESSONS)
        return false;
    Lesson lesson = lesson_of(match->plan.mode, match_length(match));
    return (duel_legal(match->rules, &match->now, SIDE_A) & lesson.answers) &&
           duel_check(match->rules, &match->now, SIDE_B, &lesson.enemy).kind == REFUSAL_NONE;
}

static bool allow(Session *session, DuelScene *duel, const Action *action) {
    Table *table = duel->table;
    Mode mode = table->match->plan.mode;
    int turn = match_length(table->match);
    if (!has_lesson(table->match))
        return false;
    if (!moves_have(lesson_of(mode, turn).answers, action->move)) {
        notify(session, TONE_BAD, word(session->voice, "tutorial.not_that"));
        return false;
    }
    table->live.chosen[SIDE_B] = true;
    table->live.choice[SIDE_B] = lesson_of(mode, turn).enemy;
    if (turn == LESSONS - 1)
        setting_change(session, format(session->voice, "taught_%s", MODE_NAMES.all[mode]), "on");
    return true;
}

static bool draw(Session *session, DuelScene *duel, Screen *screen) {
    Voice *voice = screen->voice;
    const Match *match = duel->table->match;
    const char *mode = MODE_NAMES.all[match->plan.mode];
    bool ended = !has_lesson(match);
    int step = ended ? LESSONS : match_length(match);
    (void)session;
    screen->title = say(voice, "menu.tutorial", "mode", word(voice, "mode.%s", mode));
    panel_line(screen_panel(screen, ROLE_MAIN,
                            say(voice, ended ? "tutorial.done" : "tutorial.step", "n",
                                number(voice, step + 1), "of", number(voice, LESSONS))),
               TONE_GOOD, voice_line(voice, format(voice, "tutorial.%s", mode), (uint64_t)step));
    if (!ended)
        return false;
    const char *other = MODE_NAMES.all[MODE_COUNT - 1 - match->plan.mode];
    screen_choice(screen, format(voice, "/duel %s", mode), word(voice, "menu.quick"),
                  word(voice, "menu.quick.about"));
    screen_choice(screen, format(voice, "/tutorial %s", other),
                  say(voice, "menu.tutorial", "mode", word(voice, "mode.%s", other)), NULL);
    screen_choice(screen, "/menu", word(voice, "result.menu"), NULL);
    return true;
}

void tutorial_command(Session *session, const char *argument) {
    static const Script SCRIPT = {allow, draw};
    MatchPlan plan = {(Mode)max_int(take_name(&argument, &MODE_NAMES), 0), fresh_seed(),
                      .seats[SIDE_B] = {.is_bot = true, .bot = BOT_EASY}};
    duel_scene_go(session,
                  table_create_unstored(session->lobby, match_new(session->lobby->game, &plan),
                                        session->player, session),
                  NULL);
    ((DuelScene *)scene_top(session))->script = &SCRIPT;
}
