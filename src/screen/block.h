// The blocks of a screen. Each holds facts, and its words in the player's language, so that every
// front end can show it in its own way. docs/screens.md gives the same shapes as JSON.
//
// A portrait or an id names a thing, as "champion.monk" does. It never says how it looks.
#pragma once

#include "content/content.h"
#include "text/voice.h"

enum { OWN, ENEMY, PARTIES, NO_PARTY = PARTIES };

typedef struct {
    const char *label, *text;
    int value, max;
    int mark; // a level worth knowing, such as kill range; 0 for none
    Tone tone;
    const char *id; // such as "hp"; may be NULL
} Gauge;

// A small fact about a fighter: a status, or something carried.
typedef struct {
    const char *id, *text;
    int amount;
    Tone tone;
} Badge;

typedef enum {
    READINESS_READY,
    READINESS_RECAST,  // its second cast is open
    READINESS_COOLING, // for `cooldown` more turns
    READINESS_DRAINED, // it costs more energy than there is
    READINESS_LOCKED,  // not learned yet
    READINESS_COUNT
} Readiness;

// One place in an ability bar.
typedef struct {
    const char *id, *label, *name, *text; // "Q", "Q", "Palm wave", "back in 2 turns"
    Readiness readiness;
    int cooldown, full_cooldown, cost, rank;
} AbilityIcon;

typedef struct {
    const char *name; // alone, which the title may add to
    int level;
    bool unseen, in_kill_range;
    GArray *abilities;        // of AbilityIcon
    GArray *statuses, *items; // of Badge
} FighterFacts;

// Something that a coming turn holds.
typedef struct {
    int ahead;              // 0 for the turn that is being chosen
    const char *id, *label; // "last_hit", "wave", or a spell that comes back
    int party;
} Moment;

typedef struct {
    int turn, length; // the number of its first turn, and how many it covers
    GArray *moments;
} TimelineFacts;

// One thing that happened in a turn. `party` is who cast, hit or missed, or who it happened to.
typedef struct {
    const char *kind;
    int party;
    const char *id;  // the skill or the move; may be NULL
    const char *aim; // may be NULL
    const char *way; // how a skill reaches its target; may be NULL
    int amount;
    const char *text;
} Beat;

typedef struct {
    int turn;
    const char *choice[PARTIES], *emblem[PARTIES];
    Tone tone; // who came off better
    GArray *list;
} BeatsFacts;

enum { MAX_COLUMNS = 12 };

typedef struct {
    const char *cells[MAX_COLUMNS + 1]; // ended by NULL
    Tone tone;
    const char *portrait; // may be NULL
} TableRow;

typedef struct {
    TableRow head; // may have no cells
    GArray *rows;
} TableFacts;

typedef struct {
    int value;
    const char *label;   // such as "Turn 3"; may be NULL
    const char *mark;    // why this point stands out; may be NULL
    Tone tone;           // of the mark
    const char *command; // goes to this point; may be NULL
} ChartPoint;

typedef struct {
    GArray *points;
    int low, high;             // the ends of the value axis
    const char *unit, *x_axis; // such as "%" and "Turn"; may be NULL
    bool in_tenths;            // of a unit, as its values and its axis are then counted
    int cursor;                // a point's index, or -1
} ChartFacts;

enum { OFF_LANE = -1 };

typedef struct {
    const char *name, *portrait;
    const char *stance; // in a lane without towers
    int cell, was_cell; // or OFF_LANE; `was_cell` is before the last turn
    bool in_bush, unseen, shielded, hurt;
    int minions, tower_percent;
} LaneParty;

// Something left on the lane, such as a trap.
typedef struct {
    const char *id, *label;
    int party, cell;
} LaneProp;

// Cell 0 is at the viewer's own tower.
typedef struct {
    bool has_towers;
    LaneParty party[PARTIES];
    int wave_cell;
    GArray *props;
} LaneFacts;

typedef struct {
    const char *portrait; // NULL where nobody stands
    int shape;            // the family of its looks: a Shape, or HERO_SHAPE
    Pose pose;
    GArray *wears; // of Badge: gear and the like
} Figure;

typedef struct {
    const char *backdrop; // the id of the place; may be NULL
    Figure figure[PARTIES];
} PictureFacts;

typedef enum {
    BLOCK_TEXT,
    BLOCK_FIGHTER,
    BLOCK_TIMELINE,
    BLOCK_BEATS,
    BLOCK_TABLE,
    BLOCK_CHART,
    BLOCK_LANE,
    BLOCK_PICTURE,
    BLOCK_KINDS
} BlockKind;

typedef enum {
    ROLE_MAIN,
    ROLE_OWN,
    ROLE_ENEMY,
    ROLE_SIDE,  // should be shown
    ROLE_EXTRA, // shown where there is room
    ROLE_COUNT
} Role;

// Any block may have a title, a portrait, gauges and lines. The lines of a timeline, a lane or a
// picture say in words what it shows.
typedef struct {
    BlockKind kind;
    Role role;
    const char *id; // for one that a front end may single out, such as a "result"; may be NULL
    const char *title, *portrait;
    GArray *gauges, *lines;
    union {
        FighterFacts fighter;
        TimelineFacts timeline;
        BeatsFacts beats;
        TableFacts table;
        ChartFacts chart;
        LaneFacts lane;
        PictureFacts picture;
    };
} Block;

// Appends to one of a block's lists: list_add(list, Badge, .id = "burn").
#define list_add(list, Type, ...) g_array_append_vals(list, &(Type){__VA_ARGS__}, 1)

#define list_each(Type, item, list)                                                                \
    for (const Type *item = (const void *)(list)->data;                                            \
         item && item < (const Type *)(const void *)(list)->data + (list)->len; item++)

static inline void block_line(Block *block, Tone tone, const char *text) {
    lines_add(block->lines, tone, text);
}

// block_head(table, "Name", "Wins"), then block_row(table, TONE_PLAIN, name, wins) for each row.
#define block_head(block, ...) ((block)->table.head = (TableRow){{__VA_ARGS__}, TONE_HEADING})
#define block_row(block, tone, ...) block_add_row(block, &(TableRow){{__VA_ARGS__}, tone})

// The pointer is good until the next row is added.
static inline TableRow *block_add_row(Block *block, const TableRow *row) {
    g_array_append_vals(block->table.rows, row, 1);
    return &g_array_index(block->table.rows, TableRow, block->table.rows->len - 1);
}
