// Heroes' names.
#pragma once

#include <stdbool.h>

enum { MAX_NAME_CHARACTERS = 24, NAME_SIZE = 4 * MAX_NAME_CHARACTERS + 1 };

// A name that was stored: composed and trimmed. False if it is empty, too long or unsafe to show.
bool hero_name_clean(const char *stored, char name[NAME_SIZE]);

// A new name, as it was typed or pasted: any blank is a space, and what has no width and joins
// nothing is left out. Also false if there is nothing to see.
bool hero_name_take(const char *typed, char name[NAME_SIZE]);
