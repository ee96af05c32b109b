#include "screen/routes.h"

#include "screen/scenes/agenda.h"
#include "screen/scenes/challenge.h"
#include "screen/scenes/creation.h"
#include "screen/scenes/gauntlet.h"
#include "screen/scenes/heroes.h"
#include "screen/scenes/import.h"
#include "screen/scenes/ladder.h"
#include "screen/scenes/match_routes.h"
#include "screen/scenes/menu.h"
#include "screen/scenes/profile.h"
#include "screen/scenes/puzzle.h"
#include "screen/scenes/review.h"
#include "screen/scenes/rules.h"
#include "screen/scenes/settings.h"
#include "screen/scenes/tutorial.h"
#include "screen/scenes/watch.h"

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

const Area AREAS[] = {
    {.routes = SESSION_ROUTES},
    {.routes = MENU_ROUTES},
    {.routes = SETTINGS_ROUTES},
    {.routes = MATCH_ROUTES, .waiting = matches_waiting, .overlay = agenda_overlay},
    {.routes = PUZZLE_ROUTES, .waiting = puzzles_waiting},
    {.routes = GAUNTLET_ROUTES,
     .waiting = gauntlet_waiting,
     .overlay = gauntlet_overlay,
     .result = gauntlet_result},
    {.routes = HERO_ROUTES, .waiting = heroes_waiting},
    {.routes = WATCH_ROUTES},
    {.routes = CREATION_ROUTES},
    {.routes = IMPORT_ROUTES},
    {.routes = CHALLENGE_ROUTES, .result = challenge_show_spoils},
    {.routes = PROFILE_ROUTES},
    {.routes = RULES_ROUTES},
    {.routes = TUTORIAL_ROUTES},
    {.routes = LADDER_ROUTES},
    {.routes = REVIEW_ROUTES},
    {0},
};
