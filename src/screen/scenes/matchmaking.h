// Starting and resuming matches against bots and programs.
#pragma once

#include "screen/scenes/duel_scene.h"

// Takes the match, stores it, and seats the player at the side whose controller is a person. To
// learn the result, give its plan a stake, and see game/result.h. Reports its own failure.
bool matchmaking_begin(Session *session, Match *match);

// Opens the player's latest unfinished match with this opponent's key and this stake, if there is
// one. Either may be NULL for any.
bool matchmaking_resume(Session *session, const char *opponent, const char *stake);

// Takes a match that is not stored and so has no result. `program` plays a seat that is
// CONTROLLER_PROGRAM, and must last as long as the scene. Either it or the script may be NULL.
void matchmaking_practise(Session *session, Match *match, const Guest *program,
                          const Script *script);

// The champion that the player last picked, or else the first.
void matchmaking_bring_champion(const Session *session, Seat *seat);

// A duel as the command line asks for it. What is NULL is left to the game.
typedef struct {
    Mode mode;
    uint64_t seed;
    const char *bot; // a secret personality if NULL
    int level;       // of a secret one, or 0 for normal
    bool
        remembers; // a strong bot has read the last few matches, so the seed alone is not the match
    const Guest *program;
    const Script *script; // for a program
    const char *champions[SIDE_COUNT];
    const char *hero;
    const char *record_path;
} DuelRequest;

bool matchmaking_duel(Session *session, const DuelRequest *request, GError **error);

// Plays the opponent of the duel in view again. With `anew`, as the champion last picked.
void matchmaking_again(Session *session, bool anew);

void duel_command(Session *session,
                  const char *argument); // [MODE] [BOT or secret[:LEVEL]] [CHAMPION] [with HERO]

// Takes a mode off an argument, or else gives the player's usual one.
Mode take_usual_mode(const Session *session, const char **argument);
