// OLD: each file of scenes exports its routes from a header of its own instead.
#pragma once

#include "game/table.h"
#include "screen/scenes/settings.h"

// old_pages.c
void old_waiting(Session *session, Screen *screen);
void opponents_page(Session *session, const char *argument, Screen *screen); // [MODE] [HERO]
void friend_page(Session *session, const char *argument, Screen *screen);
void rules_page(Session *session, const char *argument, Screen *screen); // [MODE]

// ladder.c
void ladder_page(Session *session, const char *argument, Screen *screen);
void rival_command(Session *session, const char *argument); // ID

// history.c
void history_page(Session *session, const char *argument, Screen *screen); // [FIRST]

// matchmaking.c
void duel_command(Session *session, const char *argument);   // [MODE] [BOT or "secret"] [HERO]
void invite_command(Session *session, const char *argument); // MODE live|leisure
void open_command(Session *session, const char *argument);   // ID
void matchmaking_start(Session *session, Match *match, const TableState *live);
void matchmaking_rematch(Session *session, Table *table);

// duel.c: takes the session's place at the table.
void duel_scene_go(Session *session, Table *table, const char *record);
Table *duel_scene_table(const Session *session); // NULL in any other scene
void duel_scene_accept(Session *session);

// tutorial.c
void tutorial_command(Session *session, const char *argument); // [MODE]

// heroes.c
void heroes_page(Session *session, const char *argument, Screen *screen); // [FIRST]
void hero_page(Session *session, const char *argument, Screen *screen);   // NAME, as for the rest
void export_page(Session *session, const char *argument, Screen *screen);
void retire_page(Session *session, const char *argument, Screen *screen);
void delete_command(Session *session, const char *argument);
void import_command(Session *session, const char *argument); // JSON
bool heroes_have_room(const Session *session, GError **error);

// creation.c and watch.c
void creation_command(Session *session, const char *argument);
void watch_command(Session *session, const char *argument); // NAME
