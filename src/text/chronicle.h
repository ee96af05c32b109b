// The adventure in words.
#pragma once

#include "content/adventure_names.h"
#include "core/adventure/adventure.h"
#include "text/voice.h"

// The catalogue's "<kind>.<id>". A hero may have come from a rule folder whose text is not at hand,
// and then the id itself is the name.
const char *chronicle_name(Voice *voice, const char *kind, const char *id);

// The catalogue's "<kind>.<id>.<part>", or NULL.
const char *chronicle_detail(Voice *voice, const char *kind, const char *id, const char *part);

const char *chronicle_origin(Voice *voice, const AdventureRules *rules, OriginKind kind, int index);

// "STR +1, CHA -2", or NULL.
const char *chronicle_modifiers(Voice *voice, const Origin *origin);

const char *chronicle_monster(Voice *voice, const AdventureRules *rules, const Monster *monster);
const char *chronicle_loot(Voice *voice, const Monster *monster);
const char *chronicle_boss(Voice *voice, const Region *region);
const char *chronicle_gear(Voice *voice, int slot, int grade);
const char *chronicle_quest(Voice *voice, const AdventureRules *rules, const Hero *hero);
const char *chronicle_act(Voice *voice, const AdventureRules *rules, int acts_over);

// The opening of the hero's act, or its ending.
const char *chronicle_story(Voice *voice, const AdventureRules *rules, const Hero *hero);
const char *chronicle_ending(Voice *voice, Leaning ending);

// "attack speed +8%, defence -10%", or NULL.
const char *chronicle_perks(Voice *voice, const Perks *perks);

// Its name, its perks and what is said of it.
const char *chronicle_relic(Voice *voice, const Relic *relic);

const char *chronicle_answer(Voice *voice, const Fork *fork, int answer);

// What came of an answer, and its perks.
const char *chronicle_outcome(Voice *voice, const Fork *fork, int answer);

// A generation's world, and how it differs.
const char *chronicle_realm(Voice *voice, const AdventureRules *rules, int generation);

// In its two largest units.
const char *chronicle_duration(Voice *voice, int64_t ticks);

// The text is NULL for news that is too small to tell.
Line chronicle_news(Voice *voice, const AdventureRules *rules, const Hero *hero, const Sheet *sheet,
                    const News *news);
