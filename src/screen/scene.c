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

const Content *session_content(const Session *session) { return session->lobby->game->content; }

const Route *route_find(const Session *session, const char *verb) {
    for (const Area *area = session->areas; area->routes; area++)
        for (const Route *route = area->routes; route->verb; route++)
            if (g_ascii_strcasecmp(verb, route->verb) == 0)
                return route;
    return NULL;
}

void scene_run(Session *session, const char *command_format, ...) {
    va_list arguments;
    va_start(arguments, command_format);
    g_autofree char *command = g_strdup_vprintf(command_format, arguments);
    va_end(arguments);
    size_t end = strcspn(command, " ");
    g_autofree char *verb = g_ascii_strdown(command + 1, (gssize)end - 1);
    const char *argument = command + end + strspn(command + end, " ");
    Scene *scene = scene_top(session);
    if (scene->kind->command && scene->kind->command(session, scene, verb, argument))
        return;
    const Route *route = route_find(session, verb);
    if (!route)
        notify(session, TONE_BAD, word(session->voice, "notice.unknown_command"));
    else if (route->page)
        page_push(session, route->page, argument);
    else
        (route->open ? route->open : route->run)(session, argument);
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
    for (const Area *area = session->areas; area->routes; area++)
        for (const Route *route = area->routes; route->verb; route++)
            if (route->page == page->draw)
                screen->scene = route->verb;
    screen->address =
        format(screen->voice, "/%s%s%s", screen->scene, *page->argument ? " " : "", page->argument);
    page->draw(session, page->argument, screen);
}

static void leave_page(Session *session, Scene *scene) {
    (void)session;
    g_free(((Page *)scene)->argument);
}

void page_push(Session *session, PageDrawer draw, const char *argument) {
    static const SceneKind PAGE = {.draw = draw_page, .leave = leave_page, .name = "page"};
    // The first page is the one that all others are opened from.
    if (session->scenes->len > 0 && ((Page *)session->scenes->pdata[0])->draw == draw) {
        scene_go(session, NULL);
        return;
    }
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
