// "While you were away": the few things worth telling of a hero since it was last seen.
#pragma once

#include "core/adventure/hero.h"
#include "screen/screen.h"

// Whether it has been long enough to tell of.
bool digest_is_due(const HeroGlimpse *seen, const Hero *hero);

void digest_show(Screen *screen, const AdventureRules *rules, const HeroGlimpse *seen,
                 const Hero *hero);

// The best of it in a few words, or NULL if there is nothing but routine.
const char *digest_headline(Voice *voice, const AdventureRules *rules, const HeroGlimpse *seen,
                            const Hero *hero);
