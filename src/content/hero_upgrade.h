// The hero's format, and the steps up from its older versions.
#pragma once

#include "content/format.h"

extern const Format HERO_FORMAT;
