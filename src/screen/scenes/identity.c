#include "screen/scenes/identity.h"

#include "game/referee.h"
#include "game/tables.h"
#include "screen/scenes/friend_screen.h"
#include "store/matches.h"

enum { KEY_BYTES = 16, KEY_DIGITS = 2 * KEY_BYTES };

void identity_draw(Session *session, const char *argument, Screen *screen) {
    Voice *voice = screen->voice;
    GError *error = NULL;
    g_autoptr(json_t) me = players_find(session->lobby->store, session->player, &error);
    const char *name = row_text(me, "name");
    Block *block = screen_text(screen, ROLE_MAIN, name ? format(voice, "%s", name) : NULL);
    screen->title = word(voice, "menu.me");
    if (!report(session, &error) || !session->lobby->venue) {
        block_line(block, TONE_PLAIN, word(voice, "friend.offline"));
    } else if (g_str_equal(argument, "renew")) {
        block_line(block, TONE_PLAIN, word(voice, "me.renew.about"));
        screen_choice(screen, "/me", word(voice, "key.back"), NULL);
        screen_choice(screen, "/link anew", word(voice, "me.renew"), NULL)->style = CHOICE_GRAVE;
    } else {
        block_line(block, TONE_PLAIN, word(voice, "me.about"));
        screen_choice(screen, "/link", word(voice, "me.link"), word(voice, "me.link.about"))
            ->style = CHOICE_PRIMARY;
        screen_choice(screen, "/name", word(voice, name ? "me.rename" : "me.name"), NULL);
        if (row_int(me, "has_key"))
            screen_choice(screen, "/me renew", word(voice, "me.renew"),
                          word(voice, "me.renew.about"));
    }
}

// The store has only the key's hash, so a link can be shown only while this scene holds it.
typedef struct {
    Scene scene;
    char key[KEY_DIGITS + 1];
} LinkScene;

static void draw_link(Session *session, Scene *scene, Screen *screen) {
    Voice *voice = screen->voice;
    Block *block = screen_text(screen, ROLE_MAIN, NULL);
    (void)session;
    screen->title = word(voice, "me.link.title");
    screen->link = format(voice, "/k/%s", ((LinkScene *)scene)->key);
    block_line(block, TONE_PLAIN, word(voice, "me.link.keep"));
    block_line(block, TONE_BAD, word(voice, "me.link.secret"));
    screen_choice(screen, "/back", word(voice, "me.link.done"), NULL);
}

static bool add_key(Session *session, const char *key, bool anew, GError **error) {
    const Lobby *lobby = session->lobby;
    g_autofree char *nobody = world_secret(lobby->world, PLAYER_SIZE / 2);
    const char *browser = lobby->venue->browser_of(lobby->venue, session);
    return store_begin(lobby->store, error) &&
           store_end(
               lobby->store,
               (!anew || players_revoke(lobby->store, session->player, browser, nobody, error)) &&
                   players_note_visit(lobby->store, session->player, lobby_now(lobby), error) &&
                   players_add_key(lobby->store, session->player, key, error),
               error);
}

void identity_link_command(Session *session, const char *argument) {
    static const SceneKind LINK = {.name = "link", .draw = draw_link};
    Venue *venue = session->lobby->venue;
    bool anew = g_str_equal(argument, "anew");
    GError *error = NULL;
    g_autoptr(json_t) own = players_belongings(session->lobby->store, session->player, &error);
    g_autofree char *key = world_secret(session->lobby->world, KEY_BYTES);
    if (!venue || (!anew && row_int(own, "keys") >= MAX_KEYS)) {
        scene_run(session, "/me renew");
    } else if (own && add_key(session, key, anew, &error)) {
        LinkScene *link = g_new(LinkScene, 1);
        *link = (LinkScene){.scene.kind = &LINK};
        g_strlcpy(link->key, key, sizeof link->key);
        if (anew)
            scene_go(session, &link->scene);
        else
            scene_push(session, &link->scene);
        venue->recheck_browsers(venue, session->player);
    }
    report(session, &error);
}

// NULL if it is nobody's. A chat app may have taken a full stop into the link.
static json_t *owner_of(Session *session, const char *key) {
    g_autofree char *digits = g_ascii_strdown(key, (gssize)MIN(strlen(key), KEY_DIGITS));
    GError *error = NULL;
    g_autoptr(json_t) owner = players_find_by_key(session->lobby->store, digits, &error);
    report(session, &error);
    return session->lobby->venue && json_object_size(owner) > 0 ? g_steal_pointer(&owner) : NULL;
}

static json_t *belongings_of(Session *session, const char *player) {
    GError *error = NULL;
    json_t *row = players_belongings(session->lobby->store, player, &error);
    report(session, &error);
    return row;
}

static bool has_any(const json_t *belongings) {
    return row_int(belongings, "heroes") + row_int(belongings, "matches") +
               row_int(belongings, "puzzles") >
           0;
}

static const char *say_belongings(Voice *voice, const char *key, const json_t *belongings) {
    int puzzles = row_int(belongings, "puzzles");
    return join(voice,
                say(voice, key, "heroes", number(voice, row_int(belongings, "heroes")), "matches",
                    number(voice, row_int(belongings, "matches"))),
                " ", puzzles > 0 ? say(voice, "me.puzzles", "n", number(voice, puzzles)) : NULL);
}

void identity_draw_arrival(Session *session, const char *key, Screen *screen) {
    Voice *voice = screen->voice;
    g_autoptr(json_t) owner = owner_of(session, key);
    const char *player = row_text(owner, "player");
    Block *block = screen_text(screen, ROLE_MAIN, NULL);
    screen->title = word(voice, "me.link.title");
    if (!owner || g_str_equal(player, session->player)) {
        block_line(block, TONE_PLAIN, word(voice, owner ? "me.already" : "me.link.dead"));
        screen_choice(screen, "/menu", word(voice, "result.menu"), NULL);
        return;
    }
    g_autoptr(json_t) theirs = belongings_of(session, player);
    g_autoptr(json_t) own = belongings_of(session, session->player);
    const char *name = row_text(owner, "name");
    block->title = name ? format(voice, "%s", name) : word(voice, "me.nameless");
    block_line(block, TONE_PLAIN, say_belongings(voice, "me.arrival", theirs));
    if (has_any(own)) {
        block_line(block, TONE_BAD, say_belongings(voice, "me.would_leave", own));
        screen_choice(screen, format(voice, "/gather %s", key), word(voice, "me.gather"),
                      word(voice, "me.gather.about"));
        screen_choice(screen, "/link", word(voice, "me.link.first"), NULL);
    }
    // A player who has no link of their own could never be come back to.
    bool would_lose = has_any(own) && row_int(own, "keys") == 0;
    screen_choice(screen, would_lose ? NULL : format(voice, "/become %s", key),
                  say(voice, "me.become", "name", block->title),
                  would_lose ? word(voice, "me.become.not_yet") : NULL)
        ->style = has_any(own) ? CHOICE_GRAVE : CHOICE_PRIMARY;
    screen_choice(screen, "/menu", word(voice, "result.menu"), NULL);
}

void identity_become_command(Session *session, const char *key) {
    Venue *venue = session->lobby->venue;
    g_autoptr(json_t) owner = owner_of(session, key);
    GError *error = NULL;
    if (owner && players_move_browser(session->lobby->store, venue->browser_of(venue, session),
                                      row_text(owner, "player"), &error))
        venue->recheck_browsers(venue, session->player);
    report(session, &error);
}

static bool take_over(Session *session, const char *id, const char *from, GError **error) {
    Table *table = tables_open(session->lobby, id, session, error);
    if (!table)
        return false;
    Side side = table_side_of(table, from);
    bool well =
        side == NOBODY || table_side_of(table, session->player) != NOBODY ||
        (referee_hand_over(table, side, session->player, error) && tables_reload(table, error));
    tables_leave(table, session);
    return well;
}

void identity_gather_command(Session *session, const char *key) {
    g_autoptr(json_t) owner = owner_of(session, key);
    if (!owner)
        return;
    const char *from = row_text(owner, "player");
    GError *error = NULL;
    g_autoptr(json_t) rows = matches_with_friends(session->lobby->store, from, &error);
    for (size_t i = 0; !error && i < json_array_size(rows); i++)
        take_over(session, row_text(json_array_get(rows, i), "id"), from, &error);
    lobby_tell(session->lobby, from);
    if (report(session, &error))
        scene_go(session, NULL);
}

void identity_waiting(Session *session, Screen *screen) {
    g_autoptr(json_t) own = session->lobby->venue ? belongings_of(session, session->player) : NULL;
    if (has_any(own) && row_int(own, "keys") == 0)
        screen_choice(screen, "/link", word(screen->voice, "me.offer"),
                      word(screen->voice, "me.offer.about"))
            ->portrait = "icon.key";
}
