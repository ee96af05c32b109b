// Korean particles, which change with the sound that the word before them ends in.
#pragma once

#include <stdbool.h>

// Whether a word takes the first form of a pair such as 이/가, 을/를 or 으로/로.
bool particle_takes_first_form(const char *word, const char *first_form);
