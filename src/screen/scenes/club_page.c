#include "screen/scenes/club_page.h"

#include "game/club.h"
#include "screen/scenes/friend_screen.h"
#include "screen/scenes/naming.h"
#include "store/matches.h"

#include <math.h>

enum { REFRESH_MS = 3000, UNSETTLED_DEVIATION = 110 };

static void show_matches(Session *session, bool challenges, Screen *screen) {
    Voice *voice = screen->voice;
    GError *error = NULL;
    g_autoptr(json_t) rows =
        matches_in_club(session->lobby->store, challenges, LIST_LENGTH, &error);
    report(session, &error);
    screen_group(screen, challenges ? "challenges" : "playing",
                 word(voice, challenges ? "club.challenges" : "club.playing"));
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        const char *first = friend_name(voice, row_text(row, "name_a"));
        bool own = g_str_equal(row_text(row, "player_a"), session->player);
        screen_choice(screen, format(voice, "/open %s", row_text(row, "id")),
                      challenges
                          ? say(voice, own ? "club.own_challenge" : "club.challenge", "name", first)
                          : say(voice, "gallery.title", "first", first, "second",
                                friend_name(voice, row_text(row, "name_b"))),
                      friend_terms(voice, row_text(row, "mode"), row_int(row, "timed"),
                                   row_int(row, "best_of")))
            ->portrait = friend_portrait(voice, row_text(row, "name_a"));
    }
}

// Gives whether the player is in it.
static bool show_table(Session *session, Screen *screen) {
    Voice *voice = screen->voice;
    GError *error = NULL;
    g_autoptr(json_t) rows = club_table(session->lobby, session->player, LIST_LENGTH, &error);
    report(session, &error);
    if (json_array_size(rows) == 0)
        return false;
    bool is_member = false;
    Block *table = screen_block(screen, BLOCK_TABLE, ROLE_MAIN, word(voice, "club.table"));
    block_head(table, "#", word(voice, "club.player"), word(voice, "club.rating"),
               word(voice, "club.matches"));
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        Glicko rating = club_rating_of(session->lobby, row);
        bool own = g_str_equal(row_text(row, "player"), session->player);
        is_member |= own;
        block_row(table, own ? TONE_OWN : TONE_PLAIN, number(voice, row_int(row, "place")),
                  friend_name(voice, row_text(row, "name")),
                  format(voice, "%ld%s", lround(rating.rating),
                         rating.deviation > UNSETTLED_DEVIATION ? "?" : ""),
                  number(voice, row_int(row, "matches")))
            ->portrait = friend_portrait(voice, row_text(row, "name"));
    }
    block_line(table, TONE_NOTE, word(voice, "club.unsettled"));
    return is_member;
}

void club_draw(Session *session, const char *argument, Screen *screen) {
    Voice *voice = screen->voice;
    (void)argument;
    screen->title = word(voice, "menu.club");
    block_line(screen_text(screen, ROLE_MAIN, NULL), TONE_PLAIN,
               word(voice, session->lobby->online ? "club.about" : "friend.offline"));
    if (!session->lobby->online)
        return;
    bool is_member = show_table(session, screen);
    screen->refresh_ms = REFRESH_MS;
    screen_choice(screen, "/friend club", word(voice, "club.post"), NULL);
    screen_choice(screen, is_member ? "/member off" : "/member on",
                  word(voice, is_member ? "club.leave" : "club.join"),
                  word(voice, is_member ? "club.leave.about" : "club.join.about"));
    show_matches(session, true, screen);
    show_matches(session, false, screen);
}

void club_member_command(Session *session, const char *argument) {
    bool joins = g_str_equal(argument, "on");
    char name[NAME_SIZE];
    GError *error = NULL;
    if (session->lobby->online && (!joins || naming_require(session, "/member on", name)))
        players_set_in_club(session->lobby->store, session->player, joins, &error);
    report(session, &error);
}
