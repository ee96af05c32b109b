// How a word sounds, roughly, so that "poshun" finds "potion" and 아프로 finds 앞으로.
#pragma once

#include <glib.h>

// Equal for words that sound alike. 0 for one that is too short to tell from others.
guint sound_of(const gunichar *letters, int count);
