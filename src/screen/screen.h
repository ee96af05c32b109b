// A screen: all that a front end draws. It has no rule and no secret in it, and no layout.
#pragma once

#include "screen/block.h"

// What would come of a choice against one answer.
typedef struct {
    const char *answer, *emblem;
    int dealt, taken; // HP, with what is still to burn
    int cs;           // gained on the enemy
    Tone tone;
} Prospect;

typedef enum {
    CHOICE_PLAIN,
    CHOICE_PRIMARY, // the one obvious thing to do
    CHOICE_GRAVE,   // cannot be undone, so no doubled or early press may land on it
    CHOICE_STEP,    // only leads to more choices
    CHOICE_OFF,     // a switch, which changes the other choices
    CHOICE_ON,
    CHOICE_FILE, // the text of a file of the player's follows the command
    CHOICE_STYLES
} ChoiceStyle;

// All but the label may be left out.
typedef struct {
    const char *command; // NULL for one that cannot be chosen now; the detail says why
    const char *label;
    const char *brief; // for where the label does not fit
    const char *detail;
    const char *about; // more, for when it is pointed at
    const char *id;    // of an action: the same from turn to turn
    const char *group, *group_title;
    const char *portrait;
    const char *badge;  // a word or a count that calls for attention
    const char *emblem; // of a move: the main that it serves
    char key;           // a capital letter, a digit or a sign
    ChoiceStyle style;
    int cost, damage;
    GArray *prospects;
} Choice;

typedef struct {
    char key; // its usual letter or sign
    const char *command, *label;
} Shortcut;

typedef struct {
    const char *name; // NULL for no clock
    int ms;
    bool running;
} ClockFace;

typedef struct {
    Voice *voice;
    const char *scene;   // its name, such as "duel"
    const char *address; // the command that opens it again
    const char *title, *status;
    GPtrArray *blocks;

    // The log is the scene's own. Lines are numbered, so that a front end can tell which are new.
    const Line *log;
    int log_count, log_first;
    unsigned log_id;

    GArray *choices, *shortcuts;
    const char *group, *group_title; // of the choices that are added next
    int first_choice;                // where a highlight starts
    const char *prompt;              // NULL where nothing can be typed
    const char *draft;               // text to put back at the prompt, to be mended; may be NULL
    Line notice;
    const char *stamp; // a command that carries an older one is stale

    // Only a server's sessions have these.
    ClockFace clocks[PARTIES];
    int waiting;      // matches with friends that await this player
    Shortcut call;    // something elsewhere that wants the player now; may have no command
    const char *link; // a path on the server to pass on, or NULL

    const char *share_text;            // a few lines for the player to paste elsewhere, or NULL
    const char *file_name, *file_text; // a file for the player to keep, or NULL
    int refresh_ms;                    // when it will change by itself, or 0
    bool animates;
    bool is_final; // a match has ended

    GPtrArray *lists; // every list of its blocks and choices, to be freed with it
} Screen;

Screen *screen_new(Voice *voice);
void screen_free(Screen *screen);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Screen, screen_free)

// An empty list of items of this size, which lasts as long as the screen.
GArray *screen_list(Screen *screen, size_t item_size);

// Adds a block, with its lists empty. The title may be NULL. A chart starts as 0 to 100.
Block *screen_block(Screen *screen, BlockKind kind, Role role, const char *title);

static inline Block *screen_text(Screen *screen, Role role, const char *title) {
    return screen_block(screen, BLOCK_TEXT, role, title);
}

// A gauge that reads "value/max". The pointer is good until the next gauge is added.
Gauge *block_gauge(Screen *screen, Block *block, const char *label, int64_t value, int64_t max,
                   Tone tone);

// Puts the choices that follow in a group. The title may be NULL.
static inline void screen_group(Screen *screen, const char *id, const char *title) {
    screen->group = id;
    screen->group_title = title;
}

// The pointer is good until the next choice is added.
Choice *screen_choice(Screen *screen, const char *command, const char *label, const char *detail);

// Its label is the catalogue's "key.<verb>".
void screen_shortcut(Screen *screen, char key, const char *verb);

static inline const Choice *screen_choice_at(const Screen *screen, int index) {
    return &g_array_index(screen->choices, Choice, index);
}

static inline const Block *screen_block_at(const Screen *screen, unsigned index) {
    return g_ptr_array_index(screen->blocks, index);
}

static inline bool choice_is_switch(const Choice *choice) {
    return choice->style == CHOICE_OFF || choice->style == CHOICE_ON;
}

// The Latin letter, in lower case, on the key that typed this with any keyboard that we know.
gunichar key_cap(gunichar letter);

// The index of the choice whose key is the whole of this text, or -1.
int screen_choice_keyed(const Screen *screen, const char *text);

// The first block of a kind, or NULL.
const Block *screen_find(const Screen *screen, BlockKind kind);
