#include "front/server/screen_json.h"

#include "content/json.h"
#include "content/names.h"

static const char *const TONES[] = {"plain", "heading", "own", "enemy",
                                    "story", "good",    "bad", "note"};
static const char *const ROLES[] = {"main", "own", "enemy", "side", "extra"};
static const char *const PARTY_NAMES[] = {[OWN] = "own", [ENEMY] = "enemy", [NO_PARTY] = NULL};
static const char *const KINDS[] = {"text",  "fighter", "timeline", "beats",
                                    "table", "chart",   "lane",     "picture"};
static const char *const READINESSES[] = {"ready", "recast", "cooling", "drained", "locked"};
static const char *const LOOKS[] = {"plain", "primary", "grave", "step", "off", "on", "file"};
static const char *const POSES[] = {"idle", "attacking", "hurt"};

_Static_assert(G_N_ELEMENTS(TONES) == TONE_COUNT && G_N_ELEMENTS(ROLES) == ROLE_COUNT &&
                   G_N_ELEMENTS(KINDS) == BLOCK_KINDS && G_N_ELEMENTS(POSES) == POSE_COUNT &&
                   G_N_ELEMENTS(READINESSES) == READINESS_COUNT &&
                   G_N_ELEMENTS(LOOKS) == CHOICE_STYLES,
               "every value has its name");

static json_t *list_to_json(GArray *list, json_t *(*item_to_json)(const void *)) {
    json_t *array = list ? json_array() : NULL;
    for (size_t i = 0; list && i < list->len; i++)
        json_array_append_new(array, item_to_json(list->data + i * g_array_get_element_size(list)));
    return array;
}

static json_t *line_to_json(const void *item) {
    const Line *line = item;
    return line->text ? json_pack("[ss]", TONES[line->tone], line->text) : NULL;
}

static json_t *gauge_to_json(const void *item) {
    const Gauge *gauge = item;
    return json_pack("{ss* ss ss si si si ss}", "id", gauge->id, "label", gauge->label, "text",
                     gauge->text, "value", gauge->value, "max", gauge->max, "mark", gauge->mark,
                     "tone", TONES[gauge->tone]);
}

static json_t *badge_to_json(const void *item) {
    const Badge *badge = item;
    return json_pack("{ss ss* si ss}", "id", badge->id, "text", badge->text, "amount",
                     badge->amount, "tone", TONES[badge->tone]);
}

static json_t *ability_to_json(const void *item) {
    const AbilityIcon *icon = item;
    return json_pack("{ss ss ss* ss* ss si si si si}", "id", icon->id, "label", icon->label, "name",
                     icon->name, "text", icon->text, "state", READINESSES[icon->readiness],
                     "cooldown", icon->cooldown, "fullCooldown", icon->full_cooldown, "cost",
                     icon->cost, "rank", icon->rank);
}

static json_t *fighter_to_json(const FighterFacts *fighter) {
    return json_pack("{ss* si sb sb so so so}", "name", fighter->name, "level", fighter->level,
                     "unseen", fighter->unseen, "inKillRange", fighter->in_kill_range, "abilities",
                     list_to_json(fighter->abilities, ability_to_json), "statuses",
                     list_to_json(fighter->statuses, badge_to_json), "items",
                     list_to_json(fighter->items, badge_to_json));
}

static json_t *moment_to_json(const void *item) {
    const Moment *moment = item;
    return json_pack("{si ss ss ss*}", "ahead", moment->ahead, "id", moment->id, "label",
                     moment->label, "party", PARTY_NAMES[moment->party]);
}

static json_t *beat_to_json(const void *item) {
    const Beat *beat = item;
    return json_pack("{ss ss* ss* ss* ss* si ss*}", "kind", beat->kind, "party",
                     PARTY_NAMES[beat->party], "id", beat->id, "aim", beat->aim, "way", beat->way,
                     "amount", beat->amount, "text", beat->text);
}

static json_t *beats_to_json(const BeatsFacts *beats) {
    return json_pack("{si s[s?s?] s[s?s?] ss so}", "turn", beats->turn, "choices",
                     beats->choice[OWN], beats->choice[ENEMY], "emblems", beats->emblem[OWN],
                     beats->emblem[ENEMY], "tone", TONES[beats->tone], "beats",
                     list_to_json(beats->list, beat_to_json));
}

static json_t *cells_to_json(const TableRow *row) {
    json_t *cells = json_array();
    for (const char *const *cell = row->cells; *cell; cell++)
        json_array_append_new(cells, json_string(*cell));
    return cells;
}

static json_t *row_to_json(const void *item) {
    const TableRow *row = item;
    return json_pack("{so ss ss*}", "cells", cells_to_json(row), "tone", TONES[row->tone],
                     "portrait", row->portrait);
}

static json_t *point_to_json(const void *item) {
    const ChartPoint *point = item;
    return json_pack("{si ss* ss* ss ss*}", "value", point->value, "label", point->label, "mark",
                     point->mark, "tone", TONES[point->tone], "command", point->command);
}

static json_t *chart_to_json(const ChartFacts *chart) {
    return json_pack("{so si si ss* ss* si}", "points", list_to_json(chart->points, point_to_json),
                     "low", chart->low, "high", chart->high, "unit", chart->unit, "xAxis",
                     chart->x_axis, "cursor", chart->cursor);
}

static json_t *party_to_json(const LaneParty *party) {
    return json_pack("{ss ss ss* si si sb sb sb sb si si}", "name", party->name, "portrait",
                     party->portrait, "stance", party->stance, "cell", party->cell, "wasCell",
                     party->was_cell, "inBush", party->in_bush, "unseen", party->unseen, "shielded",
                     party->shielded, "hurt", party->hurt, "minions", party->minions, "tower",
                     party->tower_percent);
}

static json_t *prop_to_json(const void *item) {
    const LaneProp *prop = item;
    return json_pack("{ss ss ss si}", "id", prop->id, "label", prop->label, "party",
                     PARTY_NAMES[prop->party], "cell", prop->cell);
}

static json_t *lane_to_json(const LaneFacts *lane) {
    return json_pack("{sb si s[oo] so}", "hasTowers", lane->has_towers, "wave", lane->wave_cell,
                     "parties", party_to_json(&lane->party[OWN]),
                     party_to_json(&lane->party[ENEMY]), "props",
                     list_to_json(lane->props, prop_to_json));
}

static json_t *figure_to_json(const Figure *figure) {
    if (!figure->portrait)
        return json_null();
    return json_pack("{ss ss ss so}", "portrait", figure->portrait, "shape",
                     figure->shape == HERO_SHAPE ? "hero" : SHAPE_NAMES.all[figure->shape], "pose",
                     POSES[figure->pose], "wears", list_to_json(figure->wears, badge_to_json));
}

static json_t *facts_to_json(const Block *block) {
    switch (block->kind) {
    case BLOCK_FIGHTER: return fighter_to_json(&block->fighter);
    case BLOCK_TIMELINE:
        return json_pack("{si si so}", "turn", block->timeline.turn, "length",
                         block->timeline.length, "moments",
                         list_to_json(block->timeline.moments, moment_to_json));
    case BLOCK_BEATS: return beats_to_json(&block->beats);
    case BLOCK_TABLE:
        return json_pack("{so so}", "head", cells_to_json(&block->table.head), "rows",
                         list_to_json(block->table.rows, row_to_json));
    case BLOCK_CHART: return chart_to_json(&block->chart);
    case BLOCK_LANE: return lane_to_json(&block->lane);
    case BLOCK_PICTURE:
        return json_pack("{ss* s[oo]}", "backdrop", block->picture.backdrop, "figures",
                         figure_to_json(&block->picture.figure[OWN]),
                         figure_to_json(&block->picture.figure[ENEMY]));
    default: return json_object();
    }
}

static json_t *block_to_json(const Block *block) {
    json_t *json = json_pack("{ss ss ss* ss* ss* so so}", "kind", KINDS[block->kind], "role",
                             ROLES[block->role], "id", block->id, "title", block->title, "portrait",
                             block->portrait, "gauges", list_to_json(block->gauges, gauge_to_json),
                             "lines", list_to_json(block->lines, line_to_json));
    json_object_update_new(json, facts_to_json(block));
    return json;
}

static json_t *prospect_to_json(const void *item) {
    const Prospect *prospect = item;
    return json_pack("{ss ss si si si ss}", "answer", prospect->answer, "emblem", prospect->emblem,
                     "dealt", prospect->dealt, "taken", prospect->taken, "cs", prospect->cs, "tone",
                     TONES[prospect->tone]);
}

static json_t *choice_to_json(const void *item) {
    const Choice *choice = item;
    const char key[] = {choice->key, '\0'};
    return json_pack("{ss* ss ss* ss* ss* ss* ss* ss* ss* ss* ss* ss* ss si si so*}", "command",
                     choice->command, "label", choice->label, "brief", choice->brief, "detail",
                     choice->detail, "about", choice->about, "id", choice->id, "key",
                     *key ? key : NULL, "group", choice->group, "groupTitle", choice->group_title,
                     "portrait", choice->portrait, "emblem", choice->emblem, "badge", choice->badge,
                     "style", LOOKS[choice->style], "cost", choice->cost, "damage", choice->damage,
                     "prospects", list_to_json(choice->prospects, prospect_to_json));
}

static json_t *shortcut_to_json(const void *item) {
    const Shortcut *shortcut = item;
    return json_pack("{ss ss}", "command", shortcut->command, "label", shortcut->label);
}

static json_t *clock_to_json(const ClockFace *clock) {
    return json_pack("{ss* si sb}", "name", clock->name, "ms", clock->ms, "running",
                     clock->running);
}

static json_t *log_to_json(const Screen *screen, LogCursor *cursor) {
    int end = screen->log_first + screen->log_count;
    int from = CLAMP(cursor->id == screen->log_id ? cursor->end : 0, screen->log_first, end);
    *cursor = (LogCursor){screen->log_id, end};
    if (!screen->log)
        return NULL;
    json_t *lines = json_array();
    for (int i = from; i < end; i++)
        json_array_append_new(lines, line_to_json(&screen->log[i - screen->log_first]));
    return json_pack("{sI si si so}", "id", (json_int_t)screen->log_id, "first", screen->log_first,
                     "from", from, "lines", lines);
}

json_t *screen_to_json(const Screen *screen, LogCursor *cursor) {
    json_t *blocks = json_array();
    for (unsigned i = 0; i < screen->blocks->len; i++)
        json_array_append_new(blocks, block_to_json(screen_block_at(screen, i)));
    json_t *json = json_pack(
        "{ss ss ss ss* ss* so so si so}", "scene", screen->scene, "address", screen->address,
        "stamp", screen->stamp, "title", screen->title, "status", screen->status, "blocks", blocks,
        "choices", list_to_json(screen->choices, choice_to_json), "firstChoice",
        screen->first_choice, "shortcuts", list_to_json(screen->shortcuts, shortcut_to_json));
    json_object_update_new(json,
                           json_pack("{ss* ss* so* so* ss* sb}", "prompt", screen->prompt, "draft",
                                     screen->draft, "log", log_to_json(screen, cursor), "notice",
                                     line_to_json(&screen->notice), "shareText", screen->share_text,
                                     "animates", screen->animates));
    json_put(json, "waiting", json_integer(screen->waiting));
    if (screen->call.command)
        json_put(json, "call", shortcut_to_json(&screen->call));
    if (screen->clocks[OWN].name)
        json_put(json, "clocks",
                 json_pack("[oo]", clock_to_json(&screen->clocks[OWN]),
                           clock_to_json(&screen->clocks[ENEMY])));
    if (screen->file_name)
        json_put(json, "file",
                 json_pack("{ss ss}", "name", screen->file_name, "text", screen->file_text));
    return json;
}

json_t *screen_page_words(const json_t *catalogue) {
    json_t *words = json_object();
    const char *key;
    json_t *entry;
    json_object_foreach((json_t *)catalogue, key, entry) {
        if (g_str_has_prefix(key, "web."))
            json_put(words, key + strlen("web."), json_string(entry_line(entry, 0)));
    }
    return words;
}
