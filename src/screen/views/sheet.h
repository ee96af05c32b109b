// A hero's character sheet, panel by panel.
#pragma once

#include "content/hero_json.h"
#include "screen/screen.h"

typedef enum { PAGE_QUEST, PAGE_STATS, PAGE_GEAR, PAGE_BAG, PAGE_SKILLS, PAGE_COUNT } SheetPage;

extern const Names PAGE_NAMES;

// Name, level, HP, MP, experience and purse.
void sheet_show_vitals(Screen *screen, Role role, const AdventureRules *rules,
                       const SavedHero *saved);

void sheet_show_page(Screen *screen, Role role, const AdventureRules *rules, const Hero *hero,
                     SheetPage page);

// "Level 3 Byte Human Null Checker", from a row of the roster.
const char *sheet_byline(Voice *voice, const json_t *row);

// What scripts read: `level`, `kills`, `deaths`, `gold`, `seconds` and more.
json_t *sheet_summary(const AdventureRules *rules, const SavedHero *saved);
