#include "screen/scenes/match_routes.h"

#include "screen/scenes/champion_pick.h"
#include "screen/scenes/club_page.h"
#include "screen/scenes/friends.h"
#include "screen/scenes/gallery.h"
#include "screen/scenes/history.h"
#include "screen/scenes/identity.h"
#include "screen/scenes/matchmaking.h"
#include "screen/scenes/naming.h"
#include "screen/scenes/opponents.h"

const Route MATCH_ROUTES[] = {
    {"opponents", .page = opponents_draw},
    {"pick", .open = champion_pick_command},
    {"duel", .run = duel_command},
    {"rematch", .run = rematch_command},
    {"open", .open = open_command},
    {"history", .page = history_page},
    {"friend", .page = friends_draw},
    {"invite", .run = invite_command},
    {"accept", .run = accept_command},
    {"look", .open = gallery_command},
    {"club", .page = club_draw},
    {"member", .run = club_member_command},
    {"name", .run = name_command},
    {"me", .page = identity_draw},
    {"link", .run = identity_link_command},
    {"k", .page = identity_draw_arrival},
    {"become", .run = identity_become_command},
    {"gather", .run = identity_gather_command},
    {0},
};

void matches_waiting(Session *session, Screen *screen) {
    agenda_waiting(session, screen);
    identity_waiting(session, screen);
}
