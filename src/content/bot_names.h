// How opponents are named: `random`, a level (`level7`, `hard`), a style, or both (`aggressive:7`).
#pragma once

#include "ai/brain.h"
#include "content/document.h"

extern const Names SITUATION_NAMES;

typedef struct {
    char text[ID_SIZE + sizeof ":10"];
} BotName;

// The shortest of its names: `normal` for `level4`, and `aggressive` for `aggressive:4`.
BotName bot_name(Bot bot);

// In any letter case. With a NULL brain any style's id will do, as a stored match needs.
bool bot_find(const Brain *brain, const char *name, Bot *bot);
Bot bot_read(Node node, const Brain *brain);

// "easy, normal, ...", for an error. Free it with g_free.
char *bot_names_list(const Brain *brain);

// Whether a style by this id would be taken for something else.
bool bot_name_is_reserved(const char *id);
