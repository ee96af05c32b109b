#include "screen/views/puzzle.h"

#include "game/memoir.h"
#include "text/describe.h"

static const char *move_of(Voice *voice, const Attempt *attempt, Side side, Move move) {
    return describe_move(voice, attempt->match->rules, &attempt->puzzle->start.duel.champion[side],
                         move);
}

// The enemy's moves go by letters, so that nine turns fit across a phone, in five lines.
static void show_past(Screen *screen, const Attempt *attempt, Block *task) {
    Voice *voice = screen->voice;
    const Puzzle *puzzle = attempt->puzzle;
    const char *yes = word(voice, "puzzle.past.yes");
    const char *letters[MAX_MOVES] = {0};
    const char *legend = NULL;
    TableRow numbers = {.cells = {word(voice, "puzzle.past.turn")}, .tone = TONE_NOTE};
    TableRow moves = {.cells = {word(voice, "puzzle.past.enemy")}, .tone = TONE_ENEMY};
    TableRow hurt = {.cells = {word(voice, "puzzle.past.hurt")}};
    TableRow attacked = {.cells = {word(voice, "puzzle.past.attacked")}, .tone = TONE_OWN};
    for (int i = 0, named = 0; i < SHOWN_TURNS; i++) {
        const PastTurn *turn = &puzzle->past[i];
        if (!letters[turn->enemy]) {
            letters[turn->enemy] = format(voice, "%c", 'A' + named++);
            legend = join(voice, legend, ",  ",
                          format(voice, "%s = %s", letters[turn->enemy],
                                 move_of(voice, attempt, other_side(puzzle->side), turn->enemy)));
        }
        numbers.cells[i + 1] = number(voice, turn->number);
        moves.cells[i + 1] = letters[turn->enemy];
        hurt.cells[i + 1] = turn->enemy_loss > 0 ? yes : "-";
        attacked.cells[i + 1] = turn->attacked ? yes : "-";
    }
    block_line(task, TONE_ENEMY, legend);
    Block *table = screen_block(screen, BLOCK_TABLE, ROLE_MAIN, NULL);
    block_add_row(table, &moves);
    block_add_row(table, &hurt);
    block_add_row(table, &attacked);
    block_add_row(table, &numbers);
}

static const char *summary(Voice *voice, const Puzzle *puzzle) {
    return say(voice, "puzzle.summary", "kind",
               word(voice, "puzzle.%s", PUZZLE_KIND_NAMES.all[puzzle->kind]), "mode",
               word(voice, "mode.%s", MODE_NAMES.all[puzzle->start.duel.mode]), "difficulty",
               number(voice, puzzle->difficulty), "hardest", number(voice, HARDEST));
}

void puzzle_show_task(Screen *screen, const Attempt *attempt) {
    Voice *voice = screen->voice;
    const Puzzle *puzzle = attempt->puzzle;
    int left = attempt_turns_left(attempt);
    Block *task = screen_text(screen, ROLE_MAIN, NULL);
    const char *key = format(voice, "puzzle.%s.%s", PUZZLE_KIND_NAMES.all[puzzle->kind],
                             left == 1 ? "now" : "within");
    block_line(task, attempt->right_moves > 0 ? TONE_GOOD : TONE_STORY,
               join(voice, attempt->right_moves > 0 ? word(voice, "puzzle.go_on") : NULL, " ",
                    say(voice, key, "n", number(voice, left))));
    if (puzzle->kind == PUZZLE_READ)
        show_past(screen, attempt, task);
    else
        block_line(task, TONE_NOTE, summary(voice, puzzle));
}

static const char *habit_in_words(Voice *voice, const Attempt *attempt) {
    const Puzzle *puzzle = attempt->puzzle;
    const Habit *habit = &puzzle->habit;
    Side enemy = other_side(puzzle->side);
    if (habit->cue == CUE_ATTACKED || habit->cue == CUE_HURT)
        return say(voice, habit->cue == CUE_HURT ? "puzzle.habit.hurt" : "puzzle.habit.attacked",
                   "yes", move_of(voice, attempt, enemy, habit->moves[true]), "no",
                   move_of(voice, attempt, enemy, habit->moves[false]));
    const char *cycle = NULL;
    for (int i = SHOWN_TURNS - cue_values(habit->cue); i < SHOWN_TURNS; i++)
        cycle = join(voice, cycle, ", ", move_of(voice, attempt, enemy, puzzle->past[i].enemy));
    return say(voice, "puzzle.habit.cycle", "moves", cycle);
}

static const char *refutation(Voice *voice, const Attempt *attempt) {
    Memoir memoir = memoir_of(attempt->match, attempt->puzzle->side);
    Episode last = memoir_turn(&memoir, memoir.count - 1);
    const char *fate = !duel_is_over(&memoir.now.known)    ? "escapes"
                       : memoir.now.known.winner == NOBODY ? "draws"
                                                           : "wins";
    return say(voice, format(voice, "puzzle.refuted.%s", fate), "own",
               describe_action(voice, memoir.rules, view_self(&last.before),
                               &last.turn.of[memoir.now.side].action),
               "reply",
               describe_action(voice, memoir.rules, view_foe(&last.before), &attempt->reply));
}

static const char *line_played(Voice *voice, const Attempt *attempt) {
    Side side = attempt->puzzle->side;
    Memoir memoir = memoir_of(attempt->match, side);
    const char *line = NULL;
    for (int i = memoir.count - attempt->right_moves; i < memoir.count; i++)
        line =
            join(voice, line, word(voice, "puzzle.then"),
                 move_of(voice, attempt, side, memoir_turn(&memoir, i).turn.of[side].action.move));
    return say(voice, "puzzle.line", "moves", line);
}

Block *puzzle_show_outcome(Screen *screen, const Attempt *attempt) {
    static const char *const TITLES[] = {[ATTEMPT_SOLVED] = "puzzle.solved",
                                         [ATTEMPT_FAILED] = "puzzle.failed",
                                         [ATTEMPT_SHOWN] = "puzzle.shown"};
    Voice *voice = screen->voice;
    Block *block = screen_text(screen, ROLE_MAIN, word(voice, "%s", TITLES[attempt->stage]));
    block->id = "result";
    if (attempt->stage == ATTEMPT_FAILED) {
        block_line(block, TONE_BAD, refutation(voice, attempt));
        return block;
    }
    block_line(block, attempt->stage == ATTEMPT_SOLVED ? TONE_GOOD : TONE_PLAIN,
               line_played(voice, attempt));
    if (attempt->puzzle->kind == PUZZLE_READ)
        block_line(block, TONE_STORY, habit_in_words(voice, attempt));
    block_line(block, TONE_NOTE, summary(voice, attempt->puzzle));
    return block;
}

const char *puzzle_date(Voice *voice, int day) {
    GDate date = {0};
    g_date_set_julian(&date, (guint32)day);
    return format(voice, "%04d-%02d-%02d", g_date_get_year(&date), g_date_get_month(&date),
                  g_date_get_day(&date));
}

const char *puzzle_share_text(Voice *voice, const Puzzle *puzzle, int day, const Daily *daily) {
    const char *squares = "";
    for (const char *mark = daily->tries; *mark; mark++)
        squares = join(voice, squares, "",
                       *mark == ' '
                           ? "\n"
                           : word(voice, *mark == 'o' ? "puzzle.mark.right" : "puzzle.mark.wrong"));
    return format(voice, "%s\n%s\n%s%s",
                  say(voice, "puzzle.share", "date", puzzle_date(voice, day)),
                  summary(voice, puzzle), squares,
                  say(voice, "puzzle.streak", "n", number(voice, daily->streak)));
}
