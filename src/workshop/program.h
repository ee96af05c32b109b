// An outside program as an opponent. Each turn it gets one line, with its own view and its legal
// actions, and answers with one line, an action.
#pragma once

#include "ai/arena.h"
#include "game/game.h"

#define PROGRAM_PREFIX "exec:"

enum { PROGRAM_SECONDS = 5 };

typedef struct Program Program;

// The command is split into words as by a shell, but no shell runs it.
Program *program_new(const Game *game, const char *command, GError **error);
void program_free(Program *program);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Program, program_free)

const Guest *program_guest(Program *program);

// The language in which a fault describes an illegal action. It starts as English.
void program_speak(Program *program, Language language);

// Tells it how the match ended.
void program_finish(Program *program, const View *view, const Turn *last_seen);

// Why it forfeited when it was last asked to choose, or NULL.
const char *program_fault(const Program *program);
