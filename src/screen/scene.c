#include "screen/scene.h"

#include "store/settings.h"
#include "text/describe.h"

enum { MAX_DEPTH = 8 };

void scene_pop(Session *session) {
    if (session->scenes->len > 1)
        g_ptr_array_add(session->left,
                        g_ptr_array_steal_index(session->scenes, session->scenes->len - 1));
}

void scene_push(Session *session, Scene *scene) {
    if (session->scenes->len == MAX_DEPTH)
        scene_pop(session);
    g_ptr_array_add(session->scenes, scene);
}

void scene_go(Session *session, Scene *scene) {
    while (session->scenes->len > 1)
        scene_pop(session);
    if (scene)
        scene_push(session, scene);
}

bool report(Session *session, GError **error) {
    g_autoptr(GError) taken = g_steal_pointer(error);
    if (!taken)
        return true;
    // A visitor is not shown the host's paths.
    bool serious = taken->domain != FEINT_ERROR || taken->code == ERROR_SYSTEM;
    notify(session, TONE_BAD,
           serious && session->lobby->online ? word(session->voice, "web.unsaved")
                                             : describe_error(session->voice, taken));
    if (serious) {
        g_clear_error(&session->fault);
        session->fault = g_steal_pointer(&taken);
    }
    return false;
}

const char *setting(const Session *session, const char *key, const char *otherwise) {
    const char *value = row_text(session->settings, key);
    return value ? value : otherwise;
}

void setting_change(Session *session, const char *key, const char *value) {
    GError *error = NULL;
    if (settings_save(session->lobby->store, session->player, key, value, &error))
        json_put(session->settings, key, json_string(value));
    report(session, &error);
}

typedef struct {
    Scene scene;
    PageDrawer draw;
    char *argument;
} Page;

static void draw_page(Session *session, Scene *scene, Screen *screen) {
    Page *page = (Page *)scene;
    page->draw(session, page->argument, screen);
}

static void leave_page(Session *session, Scene *scene) {
    (void)session;
    g_free(((Page *)scene)->argument);
}

void page_push(Session *session, PageDrawer draw, const char *argument) {
    static const SceneKind PAGE = {.draw = draw_page, .leave = leave_page};
    // Turning a page to another argument is no step to come back through.
    if (session->scenes->len > 1 && scene_top(session)->kind == &PAGE &&
        ((Page *)scene_top(session))->draw == draw)
        scene_pop(session);
    Page *page = g_new(Page, 1);
    *page = (Page){{&PAGE}, draw, g_strdup(argument)};
    scene_push(session, &page->scene);
}

int take_name(const char **argument, const Names *names) {
    size_t length = strcspn(*argument, " ");
    g_autofree char *first = g_strndup(*argument, length);
    int found = names_find(names, first);
    if (found >= 0)
        *argument += length + ((*argument)[length] == ' ');
    return found;
}
