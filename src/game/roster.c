#include "game/roster.h"

#include "content/adventure_data.h"

int64_t roster_now(const Roster *roster) {
    return MAX(roster->world->now(), 0) / (G_USEC_PER_SEC / TICKS_PER_SECOND);
}

Hero roster_roll(const AdventureRules *rules, const int origin[ORIGIN_KINDS], uint64_t seed) {
    Rng rng = rng_stream(seed, 0);
    int stats[STAT_COUNT];
    hero_roll(&rng, stats);
    return adventure_begin(rules, origin, stats, rng);
}

static bool begin(const Roster *roster, GError **error) {
    return store_begin(roster->shelf.store, error);
}

static bool end(const Roster *roster, bool went_well, GError **error) {
    return store_end(roster->shelf.store, went_well, error);
}

bool roster_read(const Roster *roster, const json_t *row, KeptHero *kept, GError **error) {
    Store *store = roster->shelf.store;
    g_autoptr(json_t) json = row_json(store, row, "body", error);
    g_autofree char *source =
        g_strdup_printf("%s: hero %s", store_path(store), row_text(row, "key"));
    return json && kept_hero_read(roster->game, source, json, kept, error);
}

static bool load(const Roster *roster, const char *name, KeptHero *kept, GError **error) {
    g_autoptr(json_t) row = heroes_row(roster->shelf, name, error);
    return row && roster_read(roster, row, kept, error);
}

static bool save(const Roster *roster, const KeptHero *kept, GError **error) {
    g_autoptr(json_t) json = kept_hero_to_json(kept);
    return heroes_update(roster->shelf, kept->saved.name, json, error);
}

bool roster_replace(const Roster *roster, const json_t *row, const KeptHero *kept, GError **error) {
    if (!begin(roster, error))
        return false;
    g_autoptr(json_t) stored = heroes_row(roster->shelf, kept->saved.name, error);
    bool unchanged = g_strcmp0(row_text(stored, "body"), row_text(row, "body")) == 0;
    return end(roster, stored && (!unchanged || save(roster, kept, error)), error);
}

bool roster_import(const Roster *roster, const char *name, KeptHero *kept, GError **error) {
    SavedHero *saved = &kept->saved;
    if (!hero_name_take(name, saved->name))
        return failure(error, ERROR_BAD_NAME, "%.100s", name);
    if (saved->id == 0)
        roster->world->entropy(&saved->id, sizeof saved->id);
    g_autoptr(json_t) json = kept_hero_to_json(kept);
    return heroes_add(roster->shelf, saved->name, json, error);
}

static bool add_new(const Roster *roster, const KeptHero *forebear, const char *name,
                    const Hero *hero, SavedHero *saved, GError **error) {
    *saved = (SavedHero){.clock = roster_now(roster), .hero = *hero, .seen = hero_glimpse(hero)};
    g_strlcpy(saved->forebear, forebear ? forebear->saved.name : "", NAME_SIZE);
    g_auto(KeptHero) kept = kept_hero_new(roster->game, saved, forebear);
    bool added = roster_import(roster, name, &kept, error);
    *saved = kept.saved;
    return added;
}

bool roster_create(const Roster *roster, const char *name, const Hero *hero, SavedHero *saved,
                   GError **error) {
    return add_new(roster, NULL, name, hero, saved, error);
}

static bool retire(const Roster *roster, const KeptHero *forebear, const char *name, Hero heir,
                   SavedHero *saved, GError **error) {
    const char *old_name = forebear->saved.name;
    g_auto(KeptHero) latest = {0};
    if (!roster_peek(roster, old_name, &latest, error))
        return false;
    if (latest.saved.id != forebear->saved.id)
        return failure(error, ERROR_NO_HERO, "%s", old_name);
    heir.journal = latest.saved.hero.journal;
    return heroes_delete(roster->shelf, old_name, roster_now(roster), error) &&
           add_new(roster, forebear, name, &heir, saved, error);
}

bool roster_retire(const Roster *roster, const KeptHero *forebear, const char *name,
                   const Hero *heir, SavedHero *saved, GError **error) {
    return begin(roster, error) &&
           end(roster, retire(roster, forebear, name, *heir, saved, error), error);
}

bool roster_peek(const Roster *roster, const char *name, KeptHero *kept, GError **error) {
    if (!load(roster, name, kept, error))
        return false;
    kept_hero_catch_up(kept, roster_now(roster), 0);
    return true;
}

json_t *roster_export(const Roster *roster, const char *name, GError **error) {
    g_auto(KeptHero) kept = {0};
    if (roster_peek(roster, name, &kept, NULL))
        return kept_hero_to_json(&kept);
    g_autoptr(json_t) row = heroes_row(roster->shelf, name, error);
    json_t *json = row ? row_json(roster->shelf.store, row, "body", error) : NULL;
    // Only version 1 could lack its rules. Anything else is damage, which is reported.
    if (!json || row_int(json, "version") == 1)
        return json;
    json_decref(json);
    return roster_read(roster, row, &kept, error) ? kept_hero_to_json(&kept) : NULL;
}

static bool visit_hero(const Roster *roster, const char *name, HeroVisit visit, KeptHero *kept,
                       GError **error) {
    if (!load(roster, name, kept, error))
        return false;
    Hero *hero = &kept->saved.hero;
    bool watched = visit.watched && visit.watched->id == kept->saved.id;
    int64_t unsaved = watched ? MIN(visit.watched->hero.ticks - hero->ticks, MAX_UNSAVED_TICKS) : 0;
    // The time is read under the lock, or another process's later save would look like a jump back.
    kept_hero_catch_up(kept, roster_now(roster), unsaved);
    for (const char *const *pair = visit.decisions; pair && pair[0]; pair += 2) {
        HeroDecision decision;
        if (!decision_find(kept->rules, pair[0], pair[1], &decision) ||
            !adventure_decide(kept->rules, hero, decision))
            return failure(error, ERROR_USAGE, "%.60s %.60s", pair[0], pair[1]);
    }
    if (watched && visit.watched->seen.ticks > kept->saved.seen.ticks)
        kept->saved.seen = visit.watched->seen;
    return save(roster, kept, error);
}

bool roster_visit(const Roster *roster, const char *name, HeroVisit visit, KeptHero *kept,
                  GError **error) {
    return begin(roster, error) && end(roster, visit_hero(roster, name, visit, kept, error), error);
}

static void clear_listed(void *listed) { kept_hero_clear(&((ListedHero *)listed)->kept); }

static void label(ListedHero *listed) {
    const KeptHero *kept = &listed->kept;
    g_strlcpy(listed->name, kept->saved.name, NAME_SIZE);
    for (OriginKind kind = 0; kind < ORIGIN_KINDS; kind++)
        g_strlcpy(listed->origin[kind],
                  kept->rules->origins[kind].all[kept->saved.hero.origin[kind]].id, ID_SIZE);
    listed->level = kept->saved.hero.level;
}

static void label_unreadable(const Roster *roster, const json_t *row, ListedHero *listed) {
    g_autoptr(json_t) json = row_json(roster->shelf.store, row, "body", NULL);
    const char *name = row_text(json, "name");
    kept_hero_clear(&listed->kept);
    if (!name || !hero_name_clean(name, listed->name))
        hero_name_clean(row_text(row, "key"), listed->name);
    for (OriginKind kind = 0; kind < ORIGIN_KINDS; kind++) {
        const char *id = row_text(json, ORIGIN_NAMES.all[kind]);
        g_strlcpy(listed->origin[kind], id && *id ? id : "?", ID_SIZE);
        g_strcanon(listed->origin[kind], G_CSET_a_2_z G_CSET_DIGITS "_", '?');
    }
    listed->level = row_int(json, "level");
}

static void catch_up_listed(const Roster *roster, KeptHero *kept) {
    g_auto(KeptHero) visited = {0};
    if (roster_now(roster) - kept->saved.clock > LONG_BACKLOG &&
        roster_visit(roster, kept->saved.name, (HeroVisit){0}, &visited, NULL)) {
        kept_hero_move(kept, &visited);
    } else {
        kept_hero_catch_up(kept, roster_now(roster), 0);
    }
}

// Takes the rows.
static GArray *list_rows(const Roster *roster, json_t *rows) {
    g_autoptr(json_t) owned = rows;
    if (!owned)
        return NULL;
    GArray *list = g_array_new(FALSE, TRUE, sizeof(ListedHero));
    g_array_set_clear_func(g_array_set_size(list, (unsigned)json_array_size(owned)), clear_listed);
    for (unsigned i = 0; i < list->len; i++) {
        const json_t *row = json_array_get(owned, i);
        ListedHero *listed = &g_array_index(list, ListedHero, i);
        listed->id = row_int64(row, "id");
        if (!roster_read(roster, row, &listed->kept, NULL)) {
            label_unreadable(roster, row, listed);
            continue;
        }
        if (listed->id == 0)
            catch_up_listed(roster, &listed->kept);
        label(listed);
    }
    return list;
}

GArray *roster_list(const Roster *roster, int first, int count, GError **error) {
    return list_rows(roster, heroes_rows(roster->shelf, first, count, error));
}

static int64_t oldest_restorable(const Roster *roster) {
    return roster_now(roster) - (int64_t)DAYS_RESTORABLE * TICKS_PER_DAY;
}

GArray *roster_list_deleted(const Roster *roster, const char *name, int count, GError **error) {
    return list_rows(
        roster, heroes_deleted_rows(roster->shelf, name, oldest_restorable(roster), count, error));
}

bool roster_delete(const Roster *roster, const char *name, int kept, GError **error) {
    // Catching up first lists it at its true level. One that cannot be read is deleted all the
    // same.
    g_auto(KeptHero) hero = {0};
    roster_visit(roster, name, (HeroVisit){0}, &hero, NULL);
    return begin(roster, error) &&
           end(roster,
               heroes_delete(roster->shelf, name, roster_now(roster), error) &&
                   heroes_forget_deleted(roster->shelf, oldest_restorable(roster), kept, error),
               error);
}

static bool restore(const Roster *roster, int64_t id, char name[NAME_SIZE], GError **error) {
    enum { ROOM_FOR_A_NUMBER = 6 };
    g_autoptr(json_t) row = heroes_take_deleted(roster->shelf, id, error);
    g_autoptr(json_t) json = row ? row_json(roster->shelf.store, row, "body", error) : NULL;
    if (!json)
        return false;
    g_strlcpy(name, row_text(json, "name") ? row_text(json, "name") : row_text(row, "key"),
              NAME_SIZE);
    g_autofree char *stem = g_utf8_substring(
        name, 0, MIN(g_utf8_strlen(name, -1), MAX_NAME_CHARACTERS - ROOM_FOR_A_NUMBER));
    for (int number = 2;; number++) {
        g_autoptr(json_t) namesake = heroes_row(roster->shelf, name, NULL);
        if (!namesake)
            break;
        g_snprintf(name, NAME_SIZE, "%s %d", stem, number);
    }
    json_object_set_new(json, "name", json_string(name));
    return heroes_add(roster->shelf, name, json, error);
}

bool roster_restore(const Roster *roster, int64_t id, char name[NAME_SIZE], GError **error) {
    return begin(roster, error) && end(roster, restore(roster, id, name, error), error);
}

int roster_relics_found(const Roster *roster, GError **error) {
    g_autoptr(GArray) list = roster_list(roster, 0, -1, error);
    g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
    for (unsigned i = 0; list && i < list->len; i++) {
        const KeptHero *kept = &g_array_index(list, ListedHero, i).kept;
        for (int relic = 0; kept->rules && relic < kept->rules->relic_count; relic++)
            if (kept->saved.hero.journal.relics[relic])
                g_hash_table_add(ids, (void *)kept->rules->relics[relic].id);
    }
    return list ? (int)g_hash_table_size(ids) : -1;
}

static bool pay(const Roster *roster, const char *name, uint64_t id, const char *boss, Prize *prize,
                GError **error) {
    g_auto(KeptHero) kept = {0};
    g_autoptr(GError) problem = NULL;
    *prize = (Prize){0};
    if (!roster_peek(roster, name, &kept, &problem) && problem->code != ERROR_NO_HERO) {
        g_propagate_error(error, g_steal_pointer(&problem));
        return false;
    }
    if (problem || kept.saved.id != id)
        return true;
    *prize = adventure_award_duel(kept.rules, &kept.saved.hero, region_find(kept.rules, boss));
    return save(roster, &kept, error);
}

bool roster_pay_duel(const Roster *roster, const char *name, uint64_t id, const char *boss,
                     Prize *prize, GError **error) {
    return begin(roster, error) && end(roster, pay(roster, name, id, boss, prize, error), error);
}
