// What the commands about heroes share.
#pragma once

#include "content/hero_json.h"
#include "front/cli/options.h"

// A new hero, by --race, --class, --seed and the orders. `seed` is for when none is given.
bool hero_from_options(const Call *call, int64_t seed, Hero *hero, GError **error);

// A digest of what it has done unseen and its whole sheet, or with --json its summary.
void print_sheet(const Call *call, const AdventureRules *rules, const SavedHero *saved);
