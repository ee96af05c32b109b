// Inside a session: a stack of scenes, each a small table of functions.
#pragma once

#include "game/table.h"
#include "screen/screen.h"
#include "screen/ways_in.h"

typedef struct Scene Scene;

// Only `draw` and `name` are required.
typedef struct {
    void (*draw)(Session *session, Scene *scene, Screen *screen);
    bool (*command)(Session *session, Scene *scene, const char *verb,
                    const char *argument); // false if not its own
    void (*text)(Session *session, Scene *scene, const char *text);
    const char *(*preview)(Session *session, Scene *scene, Voice *voice, const char *text);
    void (*tick)(Session *session, Scene *scene);
    // Changes when a move made elsewhere makes a screen stale.
    int (*progress)(const Session *session, const Scene *scene);
    void (*leave)(Session *session, Scene *scene);
    // Its address is "/name", unless `draw` gives the screen a fuller one.
    const char *name;
} SceneKind;

// The first member of every scene's own struct.
struct Scene {
    const SceneKind *kind;
    char *address; // as last drawn; the session keeps it
};

// A page: a scene with no state but the argument that it was opened with.
typedef void (*PageDrawer)(Session *session, const char *argument, Screen *screen);

// A command that works in any scene, with one of three kinds of effect. A list of them ends in {0}.
typedef struct {
    const char *verb;
    PageDrawer page;
    void (*open)(Session *session, const char *argument); // a scene, starting and deleting nothing
    void (*run)(Session *session, const char *argument);  // anything else, which no address may do
    bool takes_file; // its argument is a file, whose size and encoding it checks for itself
} Route;

// A part of the game, as the session and the menu know it.
typedef struct {
    const Route *routes;
    // Adds a choice to the menu for each thing that is waiting for this player. May be NULL.
    void (*waiting)(Session *session, Screen *screen);
    // Adds to every screen, once its scene has drawn it. May be NULL.
    void (*overlay)(Session *session, Screen *screen);
    // Adds to the screen of a match that has ended. May be NULL.
    void (*result)(Session *session, const Table *table, Screen *screen);
} Area;

struct Session {
    Lobby *lobby;
    char *player;
    Language language;
    const Area *areas; // ended by one without routes
    json_t *settings;
    GPtrArray *scenes;
    GPtrArray *left; // scenes that are freed once the command that left them is over
    Voice *voice;    // for the notice; it lasts until the next input
    Line notice;
    GError *fault;
    guint32 nonce, inputs;
    bool quit;
};

// Each takes a scene made with g_new. `go` leaves every scene but the menu first.
void scene_push(Session *session, Scene *scene);
void scene_go(Session *session, Scene *scene);
void scene_pop(Session *session);

static inline Scene *scene_top(const Session *session) {
    return g_ptr_array_index(session->scenes, session->scenes->len - 1);
}

// Tells the player something, until their next input.
static inline void notify(Session *session, Tone tone, const char *text) {
    session->notice = (Line){text, tone};
}

// Shows an error, if there is one, and takes it. Returns whether there was none.
bool report(Session *session, GError **error);

const char *setting(const Session *session, const char *key, const char *otherwise);
void setting_change(Session *session, const char *key, const char *value);

static inline bool setting_is_on(const Session *session, const char *key, bool otherwise) {
    return g_str_equal(setting(session, key, otherwise ? "on" : "off"), "on");
}

// Runs a command as if the player had, such as "/hero Ada": the way from one scene to another
// that needs no include.
void scene_run(Session *session, const char *command_format, ...) G_GNUC_PRINTF(2, 3);

// NULL if there is none.
const Route *route_find(const Session *session, const char *verb);

void page_push(Session *session, PageDrawer draw, const char *argument);

// Lists are shown so many at a time, with a choice that leads on to the rest.
enum { LIST_LENGTH = 30 };

static inline int list_start(const char *argument) {
    return (int)CLAMP(g_ascii_strtoll(argument, NULL, 10), 0, INT32_MAX / 2);
}

// Takes the first word off an argument. The index of its name, or -1 and nothing is taken.
int take_name(const char **argument, const Names *names);
