// feint hero ...
#include "front/cli/hero.h"

#include "content/adventure_data.h"
#include "front/cli/commands.h"
#include "front/cli/console.h"
#include "front/cli/printer.h"
#include "game/lobby.h"
#include "screen/views/digest.h"
#include "screen/views/listing.h"
#include "screen/views/sheet.h"

static bool open_roster(const Call *call, Roster *roster, GError **error) {
    *roster = roster_new(open_default_store(error), call->game, &REAL_WORLD, LOCAL_PLAYER);
    return roster->shelf.store != NULL;
}

static void close_roster(Roster *roster) { g_clear_pointer(&roster->shelf.store, store_close); }

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Roster, close_roster)

// Leaves alone each order that is not given.
static bool option_orders(const Call *call, const AdventureRules *rules, int orders[ORDER_KINDS],
                          GError **error) {
    const char *regions[MAX_REGIONS];
    for (int i = 0; i < rules->region_count; i++)
        regions[i] = rules->regions[i].id;
    return option_name(call, OPTION_REGION, &(Names){regions, rules->region_count},
                       &orders[ORDER_REGION], error) &&
           option_name(call, OPTION_ORDERS, &BOLDNESS_NAMES, &orders[ORDER_BOLDNESS], error) &&
           option_name(call, OPTION_SPEND, &SPENDING_NAMES, &orders[ORDER_SPENDING], error);
}

bool hero_from_options(const Call *call, int64_t seed, Hero *hero, GError **error) {
    const AdventureRules *rules = &call->game->content->adventure;
    int origin[ORIGIN_KINDS];
    if (!option_origins(call, origin, error) ||
        !option_number(call, OPTION_SEED, 0, MAX_SEED, &seed, error))
        return false;
    *hero = roster_roll(rules, origin, (uint64_t)seed);
    return option_orders(call, rules, hero->orders, error);
}

void print_sheet(const Call *call, const AdventureRules *rules, const SavedHero *saved) {
    if (call->options[OPTION_JSON]) {
        print_json(sheet_summary(rules, saved));
        return;
    }
    g_autoptr(Screen) screen = screen_new(game_voice(call->game, call->language));
    if (digest_is_due(&saved->seen, &saved->hero))
        digest_show(screen, rules, &saved->seen, &saved->hero);
    sheet_show_vitals(screen, rules, saved);
    sheet_show_whole(screen, ROLE_MAIN, ROLE_MAIN, rules, &saved->hero);
    print_situation(screen);
}

bool run_hero_new(const Call *call, GError **error) {
    Hero hero;
    SavedHero saved;
    g_auto(Roster) roster = {0};
    if (!hero_from_options(call, (int64_t)world_seed(&REAL_WORLD), &hero, error) ||
        !open_roster(call, &roster, error) ||
        !roster_create(&roster, call->words[0], &hero, &saved, error))
        return false;
    print_sheet(call, roster.rules, &saved);
    return true;
}

// `none` is the key of what to say of an empty list.
static void print_list(const Call *call, const GArray *heroes, const char *none) {
    Voice *voice = call->voice;
    g_autoptr(json_t) rows = json_array();
    g_autoptr(Screen) screen = screen_new(game_voice(call->game, call->language));
    Block *table = screen_block(screen, BLOCK_TABLE, ROLE_MAIN, NULL);
    list_each(ListedHero, hero, heroes) {
        const char *news = hero->id == 0 ? listing_news(voice, hero) : NULL;
        block_row(table, TONE_PLAIN, hero->name,
                  join(voice, listing_byline(voice, hero), ". ", news));
        json_array_append_new(rows, json_pack("{ss ss ss si ss*}", "name", hero->name, "race",
                                              hero->origin[ORIGIN_RACE], "class",
                                              hero->origin[ORIGIN_CLASS], "level", hero->level,
                                              "news", news));
    }
    if (call->options[OPTION_JSON])
        print_json(json_pack("{sO}", "heroes", rows));
    else if (heroes->len == 0)
        print_line(TONE_NOTE, word(voice, "%s", none));
    else
        print_situation(screen);
}

bool run_hero_list(const Call *call, GError **error) {
    g_auto(Roster) roster = {0};
    g_autoptr(GArray) heroes =
        open_roster(call, &roster, error) ? roster_list(&roster, 0, -1, error) : NULL;
    if (heroes)
        print_list(call, heroes, "heroes.none");
    return heroes != NULL;
}

bool run_hero_show(const Call *call, GError **error) {
    const char *name = call->words[0];
    g_auto(Roster) roster = {0};
    g_auto(KeptHero) kept = {0};
    g_auto(KeptHero) told = {0};
    if (!open_roster(call, &roster, error))
        return false;
    bool saves = store_is_writable(roster.shelf.store);
    if (!(saves ? roster_visit(&roster, name, (HeroVisit){0}, &kept, error)
                : roster_peek(&roster, name, &kept, error)))
        return false;
    print_sheet(call, kept.rules, &kept.saved);
    if (!saves || call->options[OPTION_JSON] || !digest_is_due(&kept.saved.seen, &kept.saved.hero))
        return true;
    kept.saved.seen = hero_glimpse(&kept.saved.hero);
    return roster_visit(&roster, name, (HeroVisit){.watched = &kept.saved}, &told, error);
}

bool run_hero_orders(const Call *call, GError **error) {
    g_auto(Roster) roster = {0};
    g_auto(KeptHero) kept = {0};
    int orders[ORDER_KINDS] = {NO_INDEX, NO_INDEX, NO_INDEX};
    if (!open_roster(call, &roster, error) || !roster_peek(&roster, call->words[0], &kept, error) ||
        !option_orders(call, kept.rules, orders, error))
        return false;
    const char *decisions[2 * ORDER_KINDS + 1] = {NULL};
    for (int kind = 0, count = 0; kind < ORDER_KINDS; kind++) {
        if (orders[kind] == NO_INDEX)
            continue;
        decisions[count++] = ORDER_NAMES.all[kind];
        decisions[count++] =
            format(call->voice, "%s", order_name(kept.rules, (OrderKind)kind, orders[kind]));
    }
    if (decisions[0] &&
        !roster_visit(&roster, call->words[0], (HeroVisit){.decisions = decisions}, &kept, error))
        return false;
    if (call->options[OPTION_JSON])
        print_json(sheet_summary(kept.rules, &kept.saved));
    else
        print_line(TONE_PLAIN, sheet_orders(call->voice, kept.rules, &kept.saved.hero));
    return true;
}

bool run_hero_export(const Call *call, GError **error) {
    g_auto(Roster) roster = {0};
    json_t *json =
        open_roster(call, &roster, error) ? roster_export(&roster, call->words[0], error) : NULL;
    if (json)
        print_json(json);
    return json != NULL;
}

bool run_hero_import(const Call *call, GError **error) {
    const char *path = call->words[0];
    g_autoptr(json_t) json = json_from_file(path, error);
    g_auto(Roster) roster = {0};
    g_auto(KeptHero) kept = {0};
    if (!json || !kept_hero_read(call->game, path, json, &kept, error))
        return false;
    g_autofree char *name = g_strdup(call->word_count > 1 ? call->words[1] : kept.saved.name);
    if (!open_roster(call, &roster, error) || !roster_import(&roster, name, &kept, error))
        return false;
    if (call->options[OPTION_JSON])
        print_json(sheet_summary(kept.rules, &kept.saved));
    else
        print_line(TONE_PLAIN, say(call->voice, "heroes.imported", "name", kept.saved.name));
    return true;
}

bool run_hero_restore(const Call *call, GError **error) {
    const char *wanted = call->word_count > 0 ? call->words[0] : NULL;
    g_auto(Roster) roster = {0};
    g_autoptr(GArray) deleted =
        open_roster(call, &roster, error) ? roster_list_deleted(&roster, wanted, -1, error) : NULL;
    if (deleted && !wanted)
        print_list(call, deleted, "heroes.deleted.none");
    if (!deleted || !wanted)
        return deleted != NULL;
    if (deleted->len == 0)
        return failure(error, ERROR_INVALID, "%s",
                       say(call->voice, "heroes.deleted.unknown", "name", wanted));
    char name[NAME_SIZE];
    if (!roster_restore(&roster, g_array_index(deleted, ListedHero, 0).id, name, error))
        return false;
    if (call->options[OPTION_JSON])
        print_json(json_pack("{ss}", "restored", name));
    else
        print_line(TONE_PLAIN, say(call->voice, "heroes.restored", "name", name));
    return true;
}

static bool player_agrees(const Call *call, const char *name) {
    g_autofree char *safe = text_made_safe(name);
    const char *question = say(call->voice, "hero.delete.confirm", "name", safe, "n",
                               number(call->voice, DAYS_RESTORABLE));
    return user_agrees(format(call->voice, "%s [y/N] ", question));
}

bool run_hero_delete(const Call *call, GError **error) {
    const char *name = call->words[0];
    g_auto(Roster) roster = {0};
    g_autoptr(json_t) row =
        open_roster(call, &roster, error) ? heroes_row(roster.shelf, name, error) : NULL;
    if (!row)
        return false;
    if (!call->options[OPTION_YES] && !player_agrees(call, name))
        return failure(error, ERROR_INVALID, "%s",
                       say(call->voice, "hero.delete.kept", "name", name));
    if (!roster_delete(&roster, name, -1, error))
        return false;
    if (call->options[OPTION_JSON])
        print_json(json_pack("{ss}", "deleted", name));
    return true;
}
