#include "game/visitors.h"

#include "game/referee.h"
#include "game/tables.h"
#include "store/matches.h"

static bool give_up(Lobby *lobby, const char *id, const char *player, GError **error) {
    Table *table = tables_open(lobby, id, lobby, error);
    if (!table)
        return false;
    Side side = table_side_of(table, player);
    bool well =
        side == NOBODY || referee_forfeit(table, other_side(side), FORFEIT_UNEXPLAINED, error);
    tables_leave(table, lobby);
    return well;
}

bool visitors_remove(Lobby *lobby, const char *player, GError **error) {
    if (!store_begin(lobby->store, error))
        return false;
    g_autoptr(json_t) rows = matches_with_friends(lobby->store, player, error);
    bool well = rows != NULL;
    for (size_t i = 0; well && i < json_array_size(rows); i++)
        well = give_up(lobby, row_text(json_array_get(rows, i), "id"), player, error);
    return store_end(lobby->store, well && players_remove(lobby->store, player, error), error);
}

bool visitors_expire(Lobby *lobby, GError **error) {
    int64_t now = lobby_now(lobby);
    g_autoptr(json_t) lost =
        players_lost(lobby->store, now - (COOKIE_DAYS + 1) * G_TIME_SPAN_DAY, error);
    bool well = lost && matches_expire_invitations(lobby->store,
                                                   now - INVITATION_DAYS * G_TIME_SPAN_DAY, error);
    for (size_t i = 0; well && i < json_array_size(lost); i++)
        well = visitors_remove(lobby, row_text(json_array_get(lost, i), "player"), error);
    return well;
}
