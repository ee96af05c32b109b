// A hero's character sheet, block by block.
#pragma once

#include "content/hero_json.h"
#include "screen/screen.h"

const char *sheet_portrait(Voice *voice, const AdventureRules *rules,
                           const int origin[ORIGIN_KINDS]);

// NULL if the hero wears no relic.
const char *sheet_wearing(Voice *voice, const AdventureRules *rules, const Hero *hero);
const char *sheet_orders(Voice *voice, const AdventureRules *rules, const Hero *hero);

Block *sheet_add_fighter(Screen *screen, Role role, const char *name, int level);

// Name, level, HP, MP, experience and purse.
void sheet_show_vitals(Screen *screen, const AdventureRules *rules, const SavedHero *saved);

// How many relics it wears, and its heirloom.
Block *sheet_add_worn(Screen *screen, Role role, const AdventureRules *rules, const Hero *hero);

typedef void SheetPart(Screen *screen, Role role, const AdventureRules *rules, const Hero *hero);

SheetPart sheet_show_quest, sheet_show_stats, sheet_show_gear, sheet_show_bag, sheet_show_skills;

// Those and the relics that it wears. The quest has a role of its own.
void sheet_show_whole(Screen *screen, Role quest, Role rest, const AdventureRules *rules,
                      const Hero *hero);

// The latest fork, and what came of it; nothing if there has been none.
SheetPart sheet_show_outcome;

// What scripts read: `level`, `kills`, `deaths`, `gold`, `seconds` and more.
json_t *sheet_summary(const AdventureRules *rules, const SavedHero *saved);
