// A fault is worded in English where it is found, which is often before any language is known.
// faults/LANGUAGE.json gives its translation, by the format that it was made from, as gettext
// would.
#pragma once

#include "text/voice.h"

// In the voice's language and safe to show. Names, paths and what has no translation stay as is.
const char *fault_said(Voice *voice, const char *message);
