#include "screen/scenes/gallery.h"

#include "game/tables.h"
#include "screen/scenes/friend_screen.h"
#include "screen/views/board.h"
#include "text/describe.h"

enum { LATEST = INT32_MAX };

typedef struct {
    Scene scene;
    Table *table;
    Match *shown; // as last drawn, which the screen points into
    int turn;     // how many are shown
    unsigned log_id;
} Gallery;

static const char *name_at(Voice *voice, const Match *match, Side side) {
    return friend_name(voice, match->plan.seats[side].name);
}

static void tell_turn(Voice *voice, const Match *match, int index, GArray *lines) {
    const Played *played = match_turn(match, index);
    lines_add(lines, TONE_HEADING, say(voice, "gallery.turn", "n", number(voice, index + 1)));
    for_each_side(side) {
        const SideReport *deed = &played->turn.of[side];
        const Event *minions = turn_find(&played->turn, EVENT_CS, side);
        const char *line =
            join(voice, name_at(voice, match, side), ": ",
                 describe_action(voice, match->rules, &match_state(match, index)->champion[side],
                                 &deed->action));
        if (deed->damage > 0)
            line = join(voice, line, ", ",
                        say(voice, "gallery.damage", "n", number(voice, deed->damage)));
        if (minions)
            line = join(voice, line, ", ",
                        say(voice, "gallery.cs", "n", number(voice, minions->amount)));
        lines_add(lines, side == SIDE_A ? TONE_OWN : TONE_ENEMY, line);
    }
}

static void show_result(const Match *match, int turn, Screen *screen) {
    Voice *voice = screen->voice;
    Side winner = match->now.winner;
    bool at_end = turn == match_length(match);
    block_line(screen_text(screen, ROLE_MAIN, NULL), TONE_HEADING,
               winner == NOBODY
                   ? word(voice, "outcome.draw")
                   : say(voice, format(voice, "gallery.won.%s", match_ending_name(match)), "name",
                         name_at(voice, match, winner), "loser",
                         name_at(voice, match, other_side(winner))));
    screen_choice(screen, at_end ? NULL : format(voice, "/turn %d", turn + 1),
                  word(voice, "key.next"), at_end ? word(voice, "review.at_end") : NULL);
    screen_choice(screen, turn == 0 ? NULL : format(voice, "/turn %d", turn - 1),
                  word(voice, "key.previous"), turn == 0 ? word(voice, "review.at_end") : NULL);
    screen_choice(screen, format(voice, "/turn %d", at_end ? 0 : match_length(match)),
                  word(voice, at_end ? "gallery.to_start" : "gallery.to_end"), NULL);
}

static void draw(Session *session, Scene *scene, Screen *screen) {
    Gallery *gallery = (Gallery *)scene;
    Voice *voice = screen->voice;
    g_clear_pointer(&gallery->shown, match_free);
    const Match *match = gallery->shown = match_for_onlookers(gallery->table->match);
    int turn = MIN(gallery->turn, match_length(match));
    GArray *lines = screen_list(screen, sizeof(Line));
    for (int i = 0; i < turn; i++)
        tell_turn(voice, match, i, lines);
    screen->log = (const Line *)(void *)lines->data;
    screen->log_count = (int)lines->len;
    // What was hidden is told afresh once the match is over.
    screen->log_id = gallery->log_id + 2 * session->language + duel_is_over(&match->now);
    Memoir memoir = memoir_of(match, SIDE_A);
    board_show(screen, &memoir, turn);
    screen->address = format(voice, "/open %s", gallery->table->id);
    screen->title = say(voice, "gallery.title", "first", name_at(voice, match, SIDE_A), "second",
                        name_at(voice, match, SIDE_B));
    friend_screen_table(gallery->table, NOBODY, screen);
    if (duel_is_over(&match->now)) {
        show_result(match, turn, screen);
    } else {
        Block *block = screen_text(screen, ROLE_MAIN, NULL);
        block_line(block, TONE_PLAIN, word(voice, "gallery.watching"));
        block_line(block, TONE_NOTE, word(voice, "gallery.is_it_you"));
    }
    screen_choice(screen, "/menu", word(voice, "result.menu"), NULL);
}

static bool command(Session *session, Scene *scene, const char *verb, const char *argument) {
    (void)session;
    if (g_str_equal(verb, "turn"))
        ((Gallery *)scene)->turn = list_start(argument);
    return g_str_equal(verb, "turn");
}

static void leave(Session *session, Scene *scene) {
    Gallery *gallery = (Gallery *)scene;
    g_clear_pointer(&gallery->shown, match_free);
    tables_leave(gallery->table, session);
}

void gallery_command(Session *session, const char *argument) {
    static const SceneKind GALLERY = {
        .name = "gallery", .draw = draw, .command = command, .leave = leave};
    GError *error = NULL;
    Table *table = tables_open(session->lobby, argument, session, &error);
    if (table && (!table_is_friendly(table) || table_has_empty_seat(table))) {
        tables_leave(table, session);
        g_set_error_literal(&error, FEINT_ERROR, ERROR_NO_MATCH, argument);
    }
    if (!report(session, &error))
        return;
    Gallery *gallery = g_new(Gallery, 1);
    *gallery = (Gallery){.scene.kind = &GALLERY,
                         .table = table,
                         .turn = duel_is_over(&table->match->now) ? 1 : LATEST,
                         .log_id = (unsigned)lobby_seed(session->lobby)};
    scene_push(session, &gallery->scene);
}
