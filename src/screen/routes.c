#include "screen/routes.h"

#include "screen/scenes/menu.h"
#include "screen/scenes/scenes.h"
#include "screen/scenes/settings.h"

static void go_back(Session *session, const char *argument) {
    (void)argument;
    scene_pop(session);
}

static void quit(Session *session, const char *argument) {
    (void)argument;
    scene_go(session, NULL);
    session->quit = !session->lobby->online;
}

// A scene that is still open is found as it was left. Anybody can write an address into a link, so
// one that would do more than open something leads to the menu.
static void go_to_address(Session *session, const char *address) {
    for (unsigned depth = session->scenes->len; depth > 0; depth--) {
        const Scene *scene = g_ptr_array_index(session->scenes, depth - 1);
        if (g_strcmp0(scene->address, address) != 0)
            continue;
        while (session->scenes->len > depth)
            scene_pop(session);
        return;
    }
    size_t end = strcspn(address, " ");
    g_autofree char *verb = g_strndup(address, end);
    const Route *route = *verb == '/' ? route_find(session, verb + 1) : NULL;
    const char *argument = address + end + strspn(address + end, " ");
    if (route && route->page)
        page_push(session, route->page, argument);
    else if (route && route->open)
        route->open(session, argument);
    else
        scene_go(session, NULL);
}

static const Route SESSION_ROUTES[] = {
    {"back", .run = go_back},
    {"quit", .run = quit},
    {"at", .run = go_to_address},
    {0},
};

// OLD: each moves to the file that it belongs to.
static const Route OLD_ROUTES[] = {
    {"duel", .run = duel_command},
    {"rival", .run = rival_command},
    {"tutorial", .open = tutorial_command},
    {"invite", .run = invite_command},
    {"open", .open = open_command},
    {"create", .open = creation_command},
    {"watch", .open = watch_command},
    {"delete", .run = delete_command},
    {"import", .run = import_command},
    {"opponents", .page = opponents_page},
    {"ladder", .page = ladder_page},
    {"history", .page = history_page},
    {"friend", .page = friend_page},
    {"rules", .page = rules_page},
    {"heroes", .page = heroes_page},
    {"hero", .page = hero_page},
    {"export", .page = export_page},
    {"retire", .page = retire_page},
    {0},
};

const Area AREAS[] = {
    {SESSION_ROUTES}, {MENU_ROUTES}, {SETTINGS_ROUTES}, {OLD_ROUTES, old_waiting}, {0},
};
