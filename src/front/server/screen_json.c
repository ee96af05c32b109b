#include "front/server/screen_json.h"

#include "content/json.h"
#include "content/names.h"

static const char *const TONES[TONE_COUNT] = {"plain", "heading", "own", "enemy",
                                              "story", "good",    "bad", "note"};
static const char *const ROLES[ROLE_COUNT] = {"main", "own", "enemy", "side", "extra"};

static json_t *lines_to_json(const Line *lines, int count) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(list, json_pack("[ss]", TONES[lines[i].tone], lines[i].text));
    return list;
}

static json_t *line_array_to_json(const GArray *lines) {
    return lines ? lines_to_json((const Line *)lines->data, (int)lines->len) : NULL;
}

static json_t *panel_to_json(const Panel *panel) {
    json_t *gauges = json_array();
    for (unsigned i = 0; i < panel->gauges->len; i++) {
        const Gauge *gauge = &g_array_index(panel->gauges, Gauge, i);
        json_array_append_new(gauges,
                              json_pack("{ss ss si si si ss}", "label", gauge->label, "text",
                                        gauge->text, "value", gauge->value, "max", gauge->max,
                                        "mark", gauge->mark, "tone", TONES[gauge->tone]));
    }
    return json_pack("{ss ss* so so}", "role", ROLES[panel->role], "title", panel->title, "gauges",
                     gauges, "lines", line_array_to_json(panel->lines));
}

static json_t *choices_to_json(const Screen *screen) {
    json_t *list = json_array();
    for (int i = 0; i < (int)screen->choices->len; i++) {
        const Choice *choice = screen_choice_at(screen, i);
        json_array_append_new(list,
                              json_pack("{ss* ss ss* ss* ss* so* so*}", "command", choice->command,
                                        "label", choice->label, "brief", choice->brief, "detail",
                                        choice->detail, "emblem", choice->emblem, "preview",
                                        line_array_to_json(choice->preview), "takesFile",
                                        choice->takes_file ? json_true() : NULL));
    }
    return list;
}

static json_t *shortcuts_to_json(const Shortcut *shortcuts, size_t count) {
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(list, shortcuts[i].command
                                        ? json_pack("{ss ss}", "command", shortcuts[i].command,
                                                    "label", shortcuts[i].label)
                                        : json_null());
    return list;
}

static json_t *party_to_json(const LaneParty *party, const char *emblem) {
    return json_pack("{ss si sb sb sb sb si si ss*}", "name", party->name, "cell", party->cell,
                     "inBush", party->in_bush, "unseen", party->unseen, "shielded", party->shielded,
                     "hurt", party->hurt, "minions", party->minions, "tower", party->tower_percent,
                     "emblem", emblem);
}

static json_t *lane_to_json(const Screen *screen) {
    const LanePicture *lane = &screen->lane;
    if (!lane->shown)
        return NULL;
    return json_pack("{sb si ss* s[oo] so}", "hasTowers", lane->has_towers, "wave", lane->wave_cell,
                     "caption", lane->caption, "parties",
                     party_to_json(&lane->party[OWN], screen->reveal.emblem[OWN]),
                     party_to_json(&lane->party[ENEMY], screen->reveal.emblem[ENEMY]), "aims",
                     shortcuts_to_json(lane->aims, AIM_COUNT));
}

static json_t *sprite_to_json(const Sprite *sprite) {
    json_t *rows = json_array();
    for (int row = 0; sprite && row < ART_ROWS; row++)
        json_array_append_new(rows, json_string(sprite->row[row]));
    return rows;
}

static json_t *fight_to_json(const FightPicture *fight) {
    return fight->sprite[OWN]
               ? json_pack("{s[oo] ss*}", "sprites", sprite_to_json(fight->sprite[OWN]),
                           sprite_to_json(fight->sprite[ENEMY]), "caption", fight->caption)
               : NULL;
}

static json_t *reveal_to_json(const Reveal *reveal) {
    return reveal->turn > 0
               ? json_pack("{si s[ss] ss}", "turn", reveal->turn, "choices", reveal->choice[OWN],
                           reveal->choice[ENEMY], "tone", TONES[reveal->tone])
               : NULL;
}

static json_t *graph_to_json(const Screen *screen) {
    if (screen->graph->len == 0)
        return NULL;
    json_t *points = json_array();
    for (unsigned i = 0; i < screen->graph->len; i++)
        json_array_append_new(points, json_integer(g_array_index(screen->graph, int, i)));
    return json_pack("{ss so si}", "title", screen->graph_title, "points", points, "cursor",
                     screen->graph_cursor);
}

static json_t *log_to_json(const Screen *screen, LogCursor *cursor) {
    int end = screen->log_first + screen->log_count;
    int from = CLAMP(cursor->id == screen->log_id ? cursor->end : 0, screen->log_first, end);
    *cursor = (LogCursor){screen->log_id, end};
    if (!screen->log)
        return NULL;
    return json_pack("{sI si si so}", "id", (json_int_t)screen->log_id, "first", screen->log_first,
                     "from", from, "lines",
                     lines_to_json(screen->log + (from - screen->log_first), end - from));
}

json_t *screen_to_json(const Screen *screen, LogCursor *cursor) {
    json_t *panels = json_array();
    for (unsigned i = 0; i < screen->panels->len; i++)
        json_array_append_new(panels, panel_to_json(g_ptr_array_index(screen->panels, i)));
    json_t *json = json_pack(
        "{ss ss* ss* so so so ss* ss* ss* si sb sb sb}", "stamp", screen->stamp, "title",
        screen->title, "status", screen->status, "panels", panels, "choices",
        choices_to_json(screen), "shortcuts",
        shortcuts_to_json((const Shortcut *)screen->shortcuts->data, screen->shortcuts->len),
        "previewTitle", screen->preview_title, "prompt", screen->prompt, "match", screen->match_id,
        "clockMs", screen->clock_ms, "sharesLink", screen->shares_link, "animates",
        screen->animates, "isHome", screen->is_home);
    json_object_update_new(
        json,
        json_pack("{so* so* so* so* so* so* so*}", "lane", lane_to_json(screen), "fight",
                  fight_to_json(&screen->fight), "reveal", reveal_to_json(&screen->reveal), "graph",
                  graph_to_json(screen), "log", log_to_json(screen, cursor), "notice",
                  screen->notice.text
                      ? json_pack("[ss]", TONES[screen->notice.tone], screen->notice.text)
                      : NULL,
                  "file",
                  screen->file_name
                      ? json_pack("{ss ss}", "name", screen->file_name, "text", screen->file_text)
                      : NULL));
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
