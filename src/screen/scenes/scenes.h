// OLD: each file of scenes exports its routes from a header of its own instead.
#pragma once

#include "game/table.h"
#include "screen/scenes/settings.h"

// old_pages.c
void rules_page(Session *session, const char *argument, Screen *screen); // [MODE]

// ladder.c
void ladder_page(Session *session, const char *argument, Screen *screen);
void rival_command(Session *session, const char *argument); // ID

void matchmaking_start(Session *session, Match *match, const TableState *live);
void duel_scene_go(Session *session, Table *table, const char *record);

// tutorial.c
void tutorial_command(Session *session, const char *argument); // [MODE]
