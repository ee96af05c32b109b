#include "front/server/screen_json.h"

#include "content/json.h"
#include "content/names.h"
#include "front/server/json_writer.h"

enum { USUAL_BYTES = 12 << 10 };

static const Names TONES =
    ENUM_NAMES(TONE_COUNT, [TONE_PLAIN] = "plain", [TONE_HEADING] = "heading", [TONE_OWN] = "own",
               [TONE_ENEMY] = "enemy", [TONE_STORY] = "story", [TONE_GOOD] = "good",
               [TONE_BAD] = "bad", [TONE_NOTE] = "note");
static const Names ROLES =
    ENUM_NAMES(ROLE_COUNT, [ROLE_MAIN] = "main", [ROLE_OWN] = "own", [ROLE_ENEMY] = "enemy",
               [ROLE_SIDE] = "side", [ROLE_EXTRA] = "extra");
static const Names KINDS =
    ENUM_NAMES(BLOCK_KINDS, [BLOCK_TEXT] = "text", [BLOCK_FIGHTER] = "fighter",
               [BLOCK_TIMELINE] = "timeline", [BLOCK_BEATS] = "beats", [BLOCK_TABLE] = "table",
               [BLOCK_CHART] = "chart", [BLOCK_LANE] = "lane", [BLOCK_PICTURE] = "picture");
static const Names READINESSES =
    ENUM_NAMES(READINESS_COUNT, [READINESS_READY] = "ready", [READINESS_RECAST] = "recast",
               [READINESS_COOLING] = "cooling", [READINESS_DRAINED] = "drained",
               [READINESS_LOCKED] = "locked");
static const Names LOOKS = ENUM_NAMES(
    CHOICE_STYLES, [CHOICE_PLAIN] = "plain", [CHOICE_PRIMARY] = "primary", [CHOICE_GRAVE] = "grave",
    [CHOICE_STEP] = "step", [CHOICE_OFF] = "off", [CHOICE_ON] = "on", [CHOICE_FILE] = "file");
static const Names POSES = ENUM_NAMES(
    POSE_COUNT, [POSE_IDLE] = "idle", [POSE_ATTACKING] = "attacking", [POSE_HURT] = "hurt");
static const char *const PARTY_NAMES[] = {[OWN] = "own", [ENEMY] = "enemy", [NO_PARTY] = NULL};

// Writes the members of an object.
typedef void Members(GString *out, const void *item);

static void write_object(GString *out, const char *key, const void *item, Members *members) {
    write_open(out, key, '{');
    members(out, item);
    write_close(out, '}');
}

static void write_list(GString *out, const char *key, GArray *list, Members *members) {
    write_open(out, key, '[');
    for (size_t i = 0; i < list->len; i++)
        write_object(out, NULL, list->data + i * g_array_get_element_size(list), members);
    write_close(out, ']');
}

static void write_pair(GString *out, const char *key, const char *first, const char *second) {
    write_open(out, key, '[');
    write_text(out, NULL, first);
    write_text(out, NULL, second);
    write_close(out, ']');
}

static void write_lines(GString *out, const Line *lines, int first, int end) {
    write_open(out, "lines", '[');
    for (int i = first; i < end; i++)
        write_pair(out, NULL, TONES.all[lines[i].tone], lines[i].text);
    write_close(out, ']');
}

static void write_gauge(GString *out, const void *item) {
    const Gauge *gauge = item;
    write_text(out, "id", gauge->id);
    write_text(out, "label", gauge->label);
    write_text(out, "text", gauge->text);
    write_number(out, "value", gauge->value);
    write_number(out, "max", gauge->max);
    write_number(out, "mark", gauge->mark);
    write_text(out, "tone", TONES.all[gauge->tone]);
}

static void write_badge(GString *out, const void *item) {
    const Badge *badge = item;
    write_text(out, "id", badge->id);
    write_text(out, "text", badge->text);
    write_number(out, "amount", badge->amount);
    write_text(out, "tone", TONES.all[badge->tone]);
}

static void write_ability(GString *out, const void *item) {
    const AbilityIcon *icon = item;
    write_text(out, "id", icon->id);
    write_text(out, "label", icon->label);
    write_text(out, "name", icon->name);
    write_text(out, "text", icon->text);
    write_text(out, "state", READINESSES.all[icon->readiness]);
    write_number(out, "cooldown", icon->cooldown);
    write_number(out, "fullCooldown", icon->full_cooldown);
    write_number(out, "cost", icon->cost);
    write_number(out, "rank", icon->rank);
}

static void write_fighter(GString *out, const FighterFacts *fighter) {
    write_text(out, "name", fighter->name);
    write_number(out, "level", fighter->level);
    write_flag(out, "unseen", fighter->unseen);
    write_flag(out, "inKillRange", fighter->in_kill_range);
    write_list(out, "abilities", fighter->abilities, write_ability);
    write_list(out, "statuses", fighter->statuses, write_badge);
    write_list(out, "items", fighter->items, write_badge);
}

static void write_moment(GString *out, const void *item) {
    const Moment *moment = item;
    write_number(out, "ahead", moment->ahead);
    write_text(out, "id", moment->id);
    write_text(out, "label", moment->label);
    write_text(out, "party", PARTY_NAMES[moment->party]);
}

static void write_timeline(GString *out, const TimelineFacts *timeline) {
    write_number(out, "turn", timeline->turn);
    write_number(out, "length", timeline->length);
    write_list(out, "moments", timeline->moments, write_moment);
}

static void write_beat(GString *out, const void *item) {
    const Beat *beat = item;
    write_text(out, "kind", beat->kind);
    write_text(out, "party", PARTY_NAMES[beat->party]);
    write_text(out, "id", beat->id);
    write_text(out, "aim", beat->aim);
    write_text(out, "way", beat->way);
    write_number(out, "amount", beat->amount);
    write_text(out, "text", beat->text);
}

static void write_beats(GString *out, const BeatsFacts *beats) {
    write_number(out, "turn", beats->turn);
    write_text(out, "tone", TONES.all[beats->tone]);
    write_pair(out, "choices", beats->choice[OWN], beats->choice[ENEMY]);
    write_pair(out, "emblems", beats->emblem[OWN], beats->emblem[ENEMY]);
    write_list(out, "beats", beats->list, write_beat);
}

static void write_cells(GString *out, const char *key, const TableRow *row) {
    write_open(out, key, '[');
    for (const char *const *cell = row->cells; *cell; cell++)
        write_text(out, NULL, *cell);
    write_close(out, ']');
}

static void write_row(GString *out, const void *item) {
    const TableRow *row = item;
    write_cells(out, "cells", row);
    write_text(out, "tone", TONES.all[row->tone]);
    write_text(out, "portrait", row->portrait);
}

static void write_table(GString *out, const TableFacts *table) {
    write_cells(out, "head", &table->head);
    write_list(out, "rows", table->rows, write_row);
}

static void write_point(GString *out, const void *item) {
    const ChartPoint *point = item;
    write_number(out, "value", point->value);
    write_text(out, "label", point->label);
    write_text(out, "mark", point->mark);
    write_text(out, "tone", TONES.all[point->tone]);
    write_text(out, "command", point->command);
}

static void write_chart(GString *out, const ChartFacts *chart) {
    write_list(out, "points", chart->points, write_point);
    write_number(out, "low", chart->low);
    write_number(out, "high", chart->high);
    write_text(out, "unit", chart->unit);
    write_text(out, "xAxis", chart->x_axis);
    write_flag(out, "inTenths", chart->in_tenths);
    write_number(out, "cursor", chart->cursor);
}

static void write_party(GString *out, const void *item) {
    const LaneParty *party = item;
    write_text(out, "name", party->name);
    write_text(out, "portrait", party->portrait);
    write_text(out, "stance", party->stance);
    write_number(out, "cell", party->cell);
    write_number(out, "wasCell", party->was_cell);
    write_flag(out, "inBush", party->in_bush);
    write_flag(out, "unseen", party->unseen);
    write_flag(out, "shielded", party->shielded);
    write_flag(out, "hurt", party->hurt);
    write_number(out, "minions", party->minions);
    write_number(out, "tower", party->tower_percent);
}

static void write_prop(GString *out, const void *item) {
    const LaneProp *prop = item;
    write_text(out, "id", prop->id);
    write_text(out, "label", prop->label);
    write_text(out, "party", PARTY_NAMES[prop->party]);
    write_number(out, "cell", prop->cell);
}

static void write_lane(GString *out, const LaneFacts *lane) {
    write_flag(out, "hasTowers", lane->has_towers);
    write_number(out, "wave", lane->wave_cell);
    write_list(out, "props", lane->props, write_prop);
    write_open(out, "parties", '[');
    for (int party = 0; party < PARTIES; party++)
        write_object(out, NULL, &lane->party[party], write_party);
    write_close(out, ']');
}

static void write_figure(GString *out, const void *item) {
    const Figure *figure = item;
    write_text(out, "portrait", figure->portrait);
    write_text(out, "shape", figure->shape == HERO_SHAPE ? "hero" : SHAPE_NAMES.all[figure->shape]);
    write_text(out, "pose", POSES.all[figure->pose]);
    write_list(out, "wears", figure->wears, write_badge);
}

static void write_picture(GString *out, const PictureFacts *picture) {
    write_text(out, "backdrop", picture->backdrop);
    write_open(out, "figures", '[');
    for (int party = 0; party < PARTIES; party++) {
        if (picture->figure[party].portrait)
            write_object(out, NULL, &picture->figure[party], write_figure);
        else
            write_text(out, NULL, NULL);
    }
    write_close(out, ']');
}

static void write_block(GString *out, const void *item) {
    const Block *block = item;
    write_text(out, "kind", KINDS.all[block->kind]);
    write_text(out, "role", ROLES.all[block->role]);
    write_text(out, "id", block->id);
    write_text(out, "title", block->title);
    write_text(out, "portrait", block->portrait);
    write_list(out, "gauges", block->gauges, write_gauge);
    write_lines(out, (const Line *)block->lines->data, 0, (int)block->lines->len);
    switch (block->kind) {
    case BLOCK_FIGHTER: write_fighter(out, &block->fighter); break;
    case BLOCK_TIMELINE: write_timeline(out, &block->timeline); break;
    case BLOCK_BEATS: write_beats(out, &block->beats); break;
    case BLOCK_TABLE: write_table(out, &block->table); break;
    case BLOCK_CHART: write_chart(out, &block->chart); break;
    case BLOCK_LANE: write_lane(out, &block->lane); break;
    case BLOCK_PICTURE: write_picture(out, &block->picture); break;
    default: break;
    }
}

static void write_prospect(GString *out, const void *item) {
    const Prospect *prospect = item;
    write_text(out, "answer", prospect->answer);
    write_text(out, "emblem", prospect->emblem);
    write_number(out, "dealt", prospect->dealt);
    write_number(out, "taken", prospect->taken);
    write_number(out, "cs", prospect->cs);
    write_text(out, "tone", TONES.all[prospect->tone]);
}

static void write_choice(GString *out, const void *item) {
    const Choice *choice = item;
    write_text(out, "command", choice->command);
    write_text(out, "label", choice->label);
    write_text(out, "brief", choice->brief);
    write_text(out, "detail", choice->detail);
    write_text(out, "about", choice->about);
    write_text(out, "id", choice->id);
    write_text(out, "key", choice->key ? (const char[]){choice->key, '\0'} : NULL);
    write_text(out, "group", choice->group);
    write_text(out, "groupTitle", choice->group_title);
    write_text(out, "portrait", choice->portrait);
    write_text(out, "emblem", choice->emblem);
    write_text(out, "badge", choice->badge);
    write_text(out, "style", LOOKS.all[choice->style]);
    write_number(out, "cost", choice->cost);
    write_number(out, "damage", choice->damage);
    if (choice->prospects)
        write_list(out, "prospects", choice->prospects, write_prospect);
}

static void write_shortcut(GString *out, const void *item) {
    const Shortcut *shortcut = item;
    write_text(out, "command", shortcut->command);
    write_text(out, "label", shortcut->label);
}

static void write_clock(GString *out, const void *item) {
    const ClockFace *clock = item;
    write_text(out, "name", clock->name);
    write_number(out, "ms", clock->ms);
    write_flag(out, "running", clock->running);
}

static void write_file(GString *out, const void *item) {
    const Screen *screen = item;
    write_text(out, "name", screen->file_name);
    write_text(out, "text", screen->file_text);
}

static void write_log(GString *out, const Screen *screen, LogCursor *cursor) {
    int end = screen->log_first + screen->log_count;
    int from = CLAMP(cursor->id == screen->log_id ? cursor->end : 0, screen->log_first, end);
    *cursor = (LogCursor){screen->log_id, end};
    if (!screen->log)
        return;
    write_open(out, "log", '{');
    write_number(out, "id", screen->log_id);
    write_number(out, "first", screen->log_first);
    write_number(out, "from", from);
    write_lines(out, screen->log, from - screen->log_first, screen->log_count);
    write_close(out, '}');
}

static void write_screen(GString *out, const Screen *screen) {
    write_text(out, "scene", screen->scene);
    write_text(out, "address", screen->address);
    write_text(out, "stamp", screen->stamp);
    write_text(out, "title", screen->title);
    write_text(out, "status", screen->status);
    write_text(out, "prompt", screen->prompt);
    write_text(out, "draft", screen->draft);
    write_text(out, "shareText", screen->share_text);
    write_number(out, "firstChoice", screen->first_choice);
    write_number(out, "waiting", screen->waiting);
    write_flag(out, "animates", screen->animates);
    write_open(out, "blocks", '[');
    for (unsigned i = 0; i < screen->blocks->len; i++)
        write_object(out, NULL, screen_block_at(screen, i), write_block);
    write_close(out, ']');
    write_list(out, "choices", screen->choices, write_choice);
    write_list(out, "shortcuts", screen->shortcuts, write_shortcut);
    if (screen->notice.text)
        write_pair(out, "notice", TONES.all[screen->notice.tone], screen->notice.text);
    if (screen->call.command)
        write_object(out, "call", &screen->call, write_shortcut);
    if (screen->file_name)
        write_object(out, "file", screen, write_file);
    if (screen->clocks[OWN].name) {
        write_open(out, "clocks", '[');
        for (int party = 0; party < PARTIES; party++)
            write_object(out, NULL, &screen->clocks[party], write_clock);
        write_close(out, ']');
    }
}

char *screen_to_text(const Screen *screen, LogCursor *cursor, const json_t *extras) {
    GString *out = g_string_sized_new(USUAL_BYTES);
    // The screen's own members go on where the extras' closing brace was.
    g_autofree char *start = json_object_size(extras) > 0 ? json_to_text(extras) : g_strdup("{}");
    g_string_append_len(out, start, (gssize)strlen(start) - 1);
    write_screen(out, screen);
    write_log(out, screen, cursor);
    write_close(out, '}');
    return g_string_free(out, FALSE);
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
