#include "screen/scenes/agenda.h"

#include "game/run.h"
#include "screen/scenes/friend_screen.h"
#include "screen/scenes/history.h"
#include "screen/views/opponent_name.h"
#include "store/matches.h"

static json_t *with_friends(Session *session) {
    GError *error = NULL;
    json_t *rows = session->lobby->online
                       ? matches_with_friends(session->lobby->store, session->player, &error)
                       : NULL;
    report(session, &error);
    return rows;
}

static const char *headline(Voice *voice, const char *stage, const json_t *row) {
    return say(voice, format(voice, "agenda.%s", stage), "name",
               friend_name(voice, row_text(row, "name")));
}

static Choice *add_match(Screen *screen, const json_t *row, const char *label) {
    Voice *voice = screen->voice;
    Choice *choice = screen_choice(screen, format(voice, "/open %s", row_text(row, "id")), label,
                                   say(voice, "agenda.about", "mode",
                                       word(voice, "mode.%s", row_text(row, "mode")), "n",
                                       number(voice, row_int(row, "turns") + 1)));
    choice->portrait = row_text(row, "name") || !row_text(row, "opponent")
                           ? friend_portrait(voice, row_text(row, "name"))
                           : opponent_portrait(voice, row_text(row, "opponent"));
    return choice;
}

static void add_stage(const json_t *rows, const char *stage, bool is_due, Screen *screen) {
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        if (g_str_equal(row_text(row, "stage"), stage))
            add_match(screen, row, headline(screen->voice, stage, row))->badge =
                is_due ? word(screen->voice, "agenda.due") : NULL;
    }
}

// A run's duel is listed by its run.
static bool is_to_continue(const json_t *row) {
    const char *stake = row_text(row, "stake");
    return !g_str_equal(row_text(row, "kind"), "friend") &&
           !(stake && run_read_stake(stake, &(int64_t){0}, &(int){0}));
}

void agenda_waiting(Session *session, Screen *screen) {
    Voice *voice = screen->voice;
    GError *error = NULL;
    MatchFilter filter = {
        .player = session->player, .only_unfinished = true, .count = MAX_OPEN_MATCHES};
    g_autoptr(json_t) own = matches_list(session->lobby->store, &filter, &error);
    g_autoptr(json_t) friends = with_friends(session);
    report(session, &error);
    add_stage(friends, "yours", true, screen);
    add_stage(friends, "offered", true, screen);
    for (size_t i = 0; i < json_array_size(own); i++) {
        const json_t *row = json_array_get(own, i);
        if (is_to_continue(row)) {
            add_match(screen, row,
                      say(voice, "agenda.continue", "name", history_opponent(voice, row)));
            break;
        }
    }
    add_stage(friends, "theirs", false, screen);
    for (size_t i = 0; i < json_array_size(own); i++) {
        const json_t *row = json_array_get(own, i);
        if (row_int(row, "unaccepted"))
            add_match(screen, row, headline(voice, row_text(row, "name") ? "asked" : "open", row))
                ->detail = word(voice, "mode.%s", row_text(row, "mode"));
    }
}

void agenda_overlay(Session *session, Screen *screen) {
    Voice *voice = screen->voice;
    g_autoptr(json_t) rows = with_friends(session);
    bool shows_clocks = screen->clocks[OWN].name;
    bool urgent = false;
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        const char *stage = row_text(row, "stage");
        const char *address = format(voice, "/open %s", row_text(row, "id"));
        const Table *table = g_hash_table_lookup(session->lobby->tables, row_text(row, "id"));
        Side side = table ? table_side_of(table, session->player) : NOBODY;
        bool is_due = !g_str_equal(stage, "theirs");
        bool is_live = side != NOBODY && table->clocks_started;
        screen->waiting += is_due;
        if (g_str_equal(screen->address, address) || urgent)
            continue;
        // A clock that is running against the player comes before anything else.
        urgent = is_live && is_due;
        if (is_live && !shows_clocks)
            friend_screen_clocks(table, side, screen);
        if (is_due && (urgent || !screen->call.command))
            screen->call = (Shortcut){.command = address, .label = headline(voice, stage, row)};
    }
}
