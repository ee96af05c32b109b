// Replay and review: a report, and the match turn by turn with the coach beside it. "/review ID".
#pragma once

#include "screen/scene.h"

extern const Route REVIEW_ROUTES[];
