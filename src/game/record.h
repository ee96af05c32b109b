// A match as JSON: the replay format, which the store uses too. It holds its own rules and every
// state, so that it shows the same match whatever has changed since.
#pragma once

#include "content/document.h"
#include "game/match.h"

// Everything but the turns, and how it ended if by forfeit.
json_t *record_header(const Match *match);
json_t *record_turn(const Match *match, const Played *played);
json_t *record_of(const Match *match);

// By the winner, of whom NOBODY is a draw.
extern const Names RESULT_NAMES;

// "a", "b" or "draw", or NULL while the duel goes on.
const char *record_result(const Duel *duel);

// Who won by forfeit and why, as keys of an object. Neither does anything for another ending.
void record_put_forfeit(json_t *object, const Match *match);
void record_read_forfeit(Node object, Match *match);

// An action, which must be legal for the side where the match stands.
Action record_read_choice(Node node, const Match *match, Side side);

// `source` is what an error calls the JSON.
Match *record_read(const Game *game, const char *source, json_t *json, GError **error);
Match *record_read_file(const Game *game, const char *path, GError **error);
