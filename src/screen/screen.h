// A screen: all that a front end draws, already in words. It has no rule and no secret in it.
#pragma once

#include "text/voice.h"

typedef struct {
    const char *label, *text;
    int value, max;
    int mark; // a level worth knowing, such as kill range; 0 for none
    Tone tone;
} Gauge;

typedef enum {
    ROLE_MAIN,
    ROLE_OWN,
    ROLE_ENEMY,
    ROLE_SIDE,  // should be shown
    ROLE_EXTRA, // shown where there is room
    ROLE_COUNT
} Role;

// Neighbouring lines with tabs in them are the rows of a table.
typedef struct {
    Role role;
    const char *title;
    GArray *gauges, *lines;
} Panel;

typedef struct {
    const char *command; // NULL for one that cannot be chosen now; the detail says why
    const char *label;
    const char *brief;  // for where the label does not fit; may be NULL
    const char *detail; // may be NULL
    const char *emblem; // for a move, the name of the main that it serves; may be NULL
    GArray *preview;    // lines of "their answer<tab>what comes of it"; may be NULL
    bool takes_file;    // the text of a file of the player's follows the command
} Choice;

typedef struct {
    char key; // its usual letter or sign
    const char *command, *label;
} Shortcut;

enum { OWN, ENEMY, PARTIES, OFF_LANE = -1 };

typedef struct {
    const char *name;
    int cell; // or OFF_LANE
    bool in_bush, unseen, shielded, hurt;
    int minions, tower_percent;
} LaneParty;

// Drawn with the viewer's own tower on the left.
typedef struct {
    bool shown, has_towers;
    LaneParty party[PARTIES];
    int wave_cell;
    const char *caption;
    Shortcut aims[AIM_COUNT]; // for a front end where the enemy can be pointed at; else zeroed
} LanePicture;

typedef struct {
    const Sprite *sprite[PARTIES]; // the hero's is NULL on a screen without a fight
    const char *caption;
} FightPicture;

// The last turn's two choices, for a front end that turns them over with a flourish.
typedef struct {
    int turn; // 0 for none
    const char *choice[PARTIES], *emblem[PARTIES];
    Tone tone;
} Reveal;

typedef struct {
    Voice *voice;
    const char *title, *status;
    GPtrArray *panels;
    LanePicture lane;
    FightPicture fight;
    Reveal reveal;
    GArray *graph; // ints: the win chance in percent, turn by turn
    int graph_cursor;
    const char *graph_title;

    // The log is the scene's own. Lines are numbered, so that a front end can tell which are new.
    const Line *log;
    int log_count, log_first;
    unsigned log_id;

    GArray *choices, *shortcuts;
    int first_choice; // where a highlight starts
    const char *preview_title;
    const char *prompt; // NULL where nothing can be typed
    Line notice;
    const char *stamp; // a command that carries an older one is stale

    const char *match_id; // what a link to this screen would open, or NULL
    bool shares_link;
    const char *file_name, *file_text; // a file for the player to keep, or NULL
    int clock_ms;                      // how long is left to choose, or 0 with no clock running
    int refresh_ms;                    // when it will change by itself, or 0
    bool animates;
    bool is_final; // a match has ended
    bool is_home;
} Screen;

Screen *screen_new(Voice *voice);
void screen_free(Screen *screen);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Screen, screen_free)

Panel *screen_panel(Screen *screen, Role role, const char *title);

// The pointer is good until the next choice is added.
Choice *screen_choice(Screen *screen, const char *command, const char *label, const char *detail);

// Its label is the catalogue's "key.<verb>".
void screen_shortcut(Screen *screen, char key, const char *verb);

// A gauge that reads "value/max". The pointer is good until the next gauge is added.
Gauge *panel_gauge(Screen *screen, Panel *panel, const char *label, int64_t value, int64_t max,
                   Tone tone);

static inline void panel_line(Panel *panel, Tone tone, const char *text) {
    lines_add(panel->lines, tone, text);
}

static inline const Choice *screen_choice_at(const Screen *screen, int index) {
    return &g_array_index(screen->choices, Choice, index);
}

// The first panel of a role, or NULL.
const Panel *screen_find(const Screen *screen, Role role);

static inline bool screen_has_picture(const Screen *screen) {
    return screen->lane.shown || screen->fight.sprite[OWN];
}
