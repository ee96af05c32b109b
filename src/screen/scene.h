// Inside a session: a stack of scenes, each a small table of functions.
#pragma once

#include "screen/session.h"

typedef struct Scene Scene;

// Only `draw` is required.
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
} SceneKind;

// The first member of every scene's own struct.
struct Scene {
    const SceneKind *kind;
};

struct Session {
    Lobby *lobby;
    char *player;
    Language language;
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

static inline const Content *session_content(const Session *session) {
    return session->lobby->game->content;
}

// A page: a scene with no state but the argument that it was opened with.
typedef void (*PageDrawer)(Session *session, const char *argument, Screen *screen);
void page_push(Session *session, PageDrawer draw, const char *argument);

// Takes the first word off an argument. The index of its name, or -1 and nothing is taken.
int take_name(const char **argument, const Names *names);
