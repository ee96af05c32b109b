// One function for each command. Its operands are already counted, and its options known to apply.
#pragma once

#include "front/cli/options.h"
#include "store/store.h"

typedef bool Command(const Call *call, GError **error);

enum { MAX_JOBS = 1024 };

#define HERO_ORDERS (TAKES(ORDERS) | TAKES(REGION) | TAKES(SPEND))

// playing.c
Command run_menu, run_duel, run_replay, run_review, run_adventure;

// puzzle.c
Command run_puzzle;

// hero.c
Command run_hero_new, run_hero_list, run_hero_show, run_hero_export, run_hero_import,
    run_hero_delete, run_hero_orders, run_hero_restore;

// host.c
Command run_players, run_players_rename, run_players_remove, run_backup;

// gauntlet.c
Command run_gauntlet, run_sim_gauntlet;

// profile.c
Command run_profile;

// sim.c and sim_adventure.c
Command run_sim, run_sim_merge, run_sim_pairings, run_sim_ratings, run_sim_adventure;

// rules.c
Command run_rules_export, run_rules_check, run_rules_fit, run_champions;
void warn_of_lapsed_edits(Voice *voice, const Game *game);

// tools.c
Command run_audit, run_engine, run_serve;

static inline Store *open_default_store(GError **error) {
    g_autofree char *folder = store_default_folder();
    return store_open(folder, error);
}
