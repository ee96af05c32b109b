// The adventure's news as JSON, for logs.
#pragma once

#include "content/json.h"
#include "core/adventure/journey.h"

json_t *news_to_json(const Hero *hero, const Sheet *sheet, const News *news);
