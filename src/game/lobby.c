#include "game/lobby.h"

Lobby lobby_open(const Game *game, Store *store, const World *world) {
    return (Lobby){.game = game,
                   .store = store,
                   .world = world,
                   .tables = g_hash_table_new(g_str_hash, g_str_equal)};
}

void lobby_clear(Lobby *lobby) { g_clear_pointer(&lobby->tables, g_hash_table_unref); }

void lobby_think(const Lobby *lobby, const char *player, const Pondering *thought) {
    if (lobby->venue) {
        lobby->venue->think(lobby->venue, player, thought);
        return;
    }
    thought->work(thought->job);
    if (thought->done)
        thought->done(thought->job);
}

void lobby_tell(const Lobby *lobby, const char *player) {
    if (lobby->venue)
        lobby->venue->tell_player(lobby->venue, player);
}
