// The adventure in words.
#pragma once

#include "core/adventure/journey.h"
#include "text/voice.h"

const char *chronicle_origin(Voice *voice, const AdventureRules *rules, OriginKind kind, int index);

// "STR +1, CHA -2", or NULL.
const char *chronicle_modifiers(Voice *voice, const Origin *origin);

const char *chronicle_monster(Voice *voice, const AdventureRules *rules, const Monster *monster);
const char *chronicle_gear(Voice *voice, int slot, int grade);
const char *chronicle_quest(Voice *voice, const AdventureRules *rules, const Hero *hero);
const char *chronicle_act(Voice *voice, const AdventureRules *rules, int acts_over);

// The opening of the act after these, or the ending.
const char *chronicle_story(Voice *voice, const AdventureRules *rules, int acts_over);

// In its two largest units.
const char *chronicle_duration(Voice *voice, int64_t ticks);

// The text is NULL for news that is too small to tell.
Line chronicle_news(Voice *voice, const AdventureRules *rules, const Sheet *sheet,
                    const News *news);

// "While you were away". Adds nothing for a short absence.
void chronicle_digest(Voice *voice, const AdventureRules *rules, const Hero *before,
                      const Hero *after, GArray *lines);
