// A hero together with the rules that it was made under. One of a rule folder carries the files
// that the folder changed, so it plays the same with that folder, with another or with none.
#pragma once

#include "content/hero_json.h"
#include "game/game.h"

typedef struct {
    SavedHero saved;
    const AdventureRules *rules;
    AdventureRules *own_rules; // where they are not the game's
    json_t *mod; // the changed `files`, and its `origin` in each language; NULL under the built-in
                 // rules
} KeptHero;

void kept_hero_clear(KeptHero *kept);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KeptHero, kept_hero_clear)

// Replaces what `to` holds, and leaves `from` empty.
void kept_hero_move(KeptHero *to, KeptHero *from);

// Takes a hero that was made under the game's rules, or else under those of its `forebear`.
KeptHero kept_hero_new(const Game *game, const SavedHero *saved, const KeptHero *forebear);

// Replaces what `kept` holds. `source` is what an error calls the JSON.
bool kept_hero_read(const Game *game, const char *source, json_t *json, KeptHero *kept,
                    GError **error);

json_t *kept_hero_to_json(const KeptHero *kept);

// Its race and class, as in "Byte Human Null Checker".
const char *kept_hero_origin(Voice *voice, const KeptHero *kept);

// Plays it up to a time, in ticks since 1970, and at least `unsaved` ticks on. A clock that goes
// back takes nothing away, and putting it right again pays nothing.
void kept_hero_catch_up(KeptHero *kept, int64_t now, int64_t unsaved);
