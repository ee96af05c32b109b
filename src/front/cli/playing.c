// The commands that open a session, or print what one would show.
#include "front/cli/playing.h"

#include "content/duel_data.h"
#include "front/cli/commands.h"
#include "front/cli/console.h"
#include "front/cli/plain.h"
#include "front/cli/printer.h"
#include "front/tui/tui.h"
#include "game/record.h"
#include "screen/scenes/matchmaking.h"
#include "screen/views/board.h"
#include "screen/views/coach.h"
#include "screen/views/transcript.h"
#include "text/fault.h"
#include "workshop/program.h"

#include <unistd.h>

static bool wants_full_screen(const Call *call) {
    return !call->options[OPTION_PLAIN] && console_is_interactive();
}

typedef bool (*Entrance)(Session *session, void *context, GError **error);

static bool fault_free(Session *session, GError **error) {
    GError *fault = session_take_fault(session);
    if (fault)
        g_propagate_error(error, fault);
    return !fault;
}

static bool play(const Call *call, Entrance enter, void *context, PlainOptions options,
                 GError **error) {
    g_autoptr(Store) store = open_default_store(error);
    if (!store)
        return false;
    g_auto(Lobby) lobby = lobby_open(call->game, store, &REAL_WORLD);
    g_autoptr(Session) session =
        session_new(&lobby, LOCAL_PLAYER, call->language, call->options[OPTION_LANG], error);
    if (!session || (enter && !enter(session, context, error)) || !fault_free(session, error))
        return false;
    TuiOptions looks = {console_has_unicode(), console_has_colour()};
    if (!wants_full_screen(call) || !tui_run(session, looks))
        plain_run(session, options);
    return fault_free(session, error);
}

bool run_menu(const Call *call, GError **error) {
    return play(call, NULL, NULL, (PlainOptions){0}, error);
}

static bool enter_by_command(Session *session, void *command, GError **error) {
    (void)error;
    session_input(session, command);
    return true;
}

bool play_from(const Call *call, const char *command, GError **error) {
    return play(call, enter_by_command, (void *)command, (PlainOptions){0}, error);
}

static bool enter_duel(Session *session, void *request, GError **error) {
    return matchmaking_duel(session, request, error);
}

static void tell_program_result(const Table *table) {
    const Match *match = table->match;
    View view = view_of(&match->now, SIDE_B);
    int turns = match_length(match);
    Turn seen = turns > 0 ? match_episode(match, turns - 1, SIDE_B).turn : (Turn){0};
    program_finish(table->program->context, &view, turns > 0 ? &seen : NULL);
}

bool run_duel(const Call *call, GError **error) {
    const char *opponent = call->options[OPTION_VS];
    const DuelRules *rules = &call->game->content->duel;
    int kits[SIDE_COUNT] = {0};
    int mode = MODE_INTENT;
    int64_t seed = (int64_t)world_seed(&REAL_WORLD);
    if (!option_name(call, OPTION_MODE, &MODE_NAMES, &mode, error) ||
        !option_champion(call, OPTION_CHAMPION, &kits[SIDE_A], error) ||
        !option_champion(call, OPTION_VS_CHAMPION, &kits[SIDE_B], error) ||
        !option_player(call, OPTION_VS, error) ||
        !option_number(call, OPTION_SEED, 0, MAX_SEED, &seed, error))
        return false;
    bool outside = opponent && g_str_has_prefix(opponent, PROGRAM_PREFIX);
    g_autoptr(Program) program =
        outside ? program_new(call->game, opponent + strlen(PROGRAM_PREFIX), error) : NULL;
    if (outside && !program)
        return false;
    if (program)
        program_speak(program, call->language);
    DuelRequest request = {
        .mode = (Mode)mode,
        .seed = (uint64_t)seed,
        .bot = opponent,
        .program = program ? program_guest(program) : NULL,
        .script = &(Script){.ended = tell_program_result},
        .champions = {champion_id(rules, kits[SIDE_A]), champion_id(rules, kits[SIDE_B])},
        .hero = call->options[OPTION_HERO],
        .record_path = call->options[OPTION_RECORD]};
    bool played = play(call, enter_duel, &request,
                       (PlainOptions){.ends_with_match = !isatty(STDIN_FILENO)}, error);
    if (program && program_fault(program))
        print_complaint(fault_said(call->voice, program_fault(program)));
    return played;
}

typedef struct {
    const Match *match;
    bool report;
    int64_t retry; // a turn, or 0
} Viewing;

static bool enter_review(Session *session, void *context, GError **error) {
    const Viewing *viewing = context;
    (void)error;
    session_review(session, match_copy(viewing->match), match_person(&viewing->match->plan),
                   viewing->report);
    if (viewing->retry > 0) {
        g_autofree char *step = g_strdup_printf("/turn %d", (int)viewing->retry);
        session_input(session, step);
        session_input(session, "/retry");
    }
    return true;
}

static void print_replay(const Call *call, const Match *match) {
    Transcript transcript = {0};
    Printer printer = {0};
    Memoir memoir = memoir_of(match, match_person(&match->plan));
    transcript_update(&transcript, call->game, call->language, &memoir);
    for (int turn = 0; turn <= match_length(match); turn++) {
        g_autoptr(Screen) screen = screen_new(game_voice(call->game, call->language));
        transcript_show(&transcript, screen, turn);
        board_show(screen, &memoir, turn);
        if (turn == match_length(match) && duel_is_over(&match->now))
            board_result(screen, &memoir);
        else if (turn == match_length(match))
            block_line(screen_text(screen, ROLE_MAIN, NULL), TONE_NOTE,
                       word(screen->voice, "review.unfinished"));
        print_new_log(&printer, screen);
        print_situation(screen);
    }
    transcript_clear(&transcript);
}

bool run_replay(const Call *call, GError **error) {
    g_autoptr(Match) match = record_read_file(call->game, call->words[0], error);
    if (!match)
        return false;
    if (call->options[OPTION_JSON])
        print_json(record_of(match));
    else if (wants_full_screen(call))
        return play(call, enter_review, &(Viewing){match}, (PlainOptions){0}, error);
    else
        print_replay(call, match);
    return true;
}

static void print_review(const Call *call, const Match *match) {
    Side side = match_person(&match->plan);
    g_auto(Review) review = review_of(memoir_of(match, side));
    if (call->options[OPTION_JSON]) {
        print_json(coach_json(call->voice, &review));
        return;
    }
    g_autoptr(Screen) screen = screen_new(game_voice(call->game, call->language));
    screen->title = word(screen->voice, "result.review");
    coach_show_chart(screen, &review);
    coach_show_findings(screen, &review);
    Block *turns = coach_show_turns(screen, &review);
    block_line(turns, TONE_NOTE, word(screen->voice, "review.how_to_retry"));
    print_situation(screen);
}

bool run_review(const Call *call, GError **error) {
    g_autoptr(Match) match = record_read_file(call->game, call->words[0], error);
    Viewing viewing = {match, true};
    if (!match ||
        !option_number(call, OPTION_RETRY, 1, MAX(match_length(match), 1), &viewing.retry, error))
        return false;
    if (viewing.retry > 0 || (wants_full_screen(call) && !call->options[OPTION_JSON]))
        return play(call, enter_review, &viewing,
                    (PlainOptions){.ends_with_match = !isatty(STDIN_FILENO)}, error);
    print_review(call, match);
    return true;
}

static bool enter_adventure(Session *session, void *name, GError **error) {
    return session_watch_hero(session, name, error);
}

bool run_adventure(const Call *call, GError **error) {
    return play(call, enter_adventure, call->word_count > 0 ? call->words[0] : NULL,
                (PlainOptions){.outlives_input = call->options[OPTION_FOLLOW]}, error);
}
