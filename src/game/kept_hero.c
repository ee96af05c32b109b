#include "game/kept_hero.h"

#include "content/adventure_data.h"
#include "core/adventure/adventure.h"
#include "text/chronicle.h"

void kept_hero_clear(KeptHero *kept) {
    g_free(kept->own_rules);
    json_decref(kept->mod);
    *kept = (KeptHero){0};
}

void kept_hero_move(KeptHero *to, KeptHero *from) {
    kept_hero_clear(to);
    *to = *from;
    *from = (KeptHero){0};
}

// Keeps its race's and its class's names, since the folder's text does not travel with it.
static json_t *mod_of(const Game *game, const KeptHero *kept, json_t *files) {
    if (json_object_size(files) == 0)
        return NULL;
    json_t *origin = json_object();
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        g_autoptr(Voice) voice = game_voice(game, language);
        json_put(origin, LANGUAGE_NAMES.all[language], json_string(kept_hero_origin(voice, kept)));
    }
    return json_pack("{sO so}", "files", files, "origin", origin);
}

KeptHero kept_hero_new(const Game *game, const SavedHero *saved, const KeptHero *forebear) {
    KeptHero kept = {.saved = *saved, .rules = &game->content->adventure};
    if (forebear && forebear->own_rules)
        kept.rules = kept.own_rules = g_memdup2(forebear->own_rules, sizeof(AdventureRules));
    kept.mod =
        mod_of(game, &kept,
               forebear ? json_object_get(forebear->mod, "files") : game->content->adventure_edits);
    return kept;
}

static bool read_under(const Game *game, json_t *files, const char *source, json_t *json,
                       KeptHero *kept, GError **error) {
    json_t *in_force = game->content->adventure_edits;
    kept_hero_clear(kept);
    kept->rules = &game->content->adventure;
    if (files ? !json_equal(files, in_force) : json_object_size(in_force) > 0) {
        kept->rules = kept->own_rules = g_new0(AdventureRules, 1);
        if (!adventure_data_restore(source, files, kept->own_rules, error))
            return false;
    }
    return hero_from_json(kept->rules, source, json, &kept->saved, error);
}

bool kept_hero_read(const Game *game, const char *source, json_t *json, KeptHero *kept,
                    GError **error) {
    json_t *mod = json_object_get(json, "rules");
    json_t *files = json_object_get(mod, "files");
    json_t *in_force = game->content->adventure_edits;
    // Version 1 did not say. Such a hero is the folder's only if the built-in rules cannot hold it.
    bool may_be_the_folders = !mod && json_object_size(in_force) > 0;
    if (read_under(game, files, source, json, kept, may_be_the_folders ? NULL : error)) {
        kept->mod = files ? json_incref(mod) : NULL;
        return true;
    }
    if (!may_be_the_folders || !read_under(game, in_force, source, json, kept, error))
        return false;
    kept->mod = mod_of(game, kept, in_force);
    return true;
}

json_t *kept_hero_to_json(const KeptHero *kept) {
    json_t *json = hero_to_json(kept->rules, &kept->saved);
    json_object_set(json, "rules", kept->mod ? kept->mod : json_null());
    return json;
}

const char *kept_hero_origin(Voice *voice, const KeptHero *kept) {
    const int *origin = kept->saved.hero.origin;
    const char *own = json_string_value(
        json_object_get(json_object_get(kept->mod, "origin"), word(voice, "hero.language")));
    if (own) {
        g_autofree char *safe = text_made_safe(own);
        return format(voice, "%s", safe);
    }
    return join(voice, chronicle_origin(voice, kept->rules, ORIGIN_RACE, origin[ORIGIN_RACE]), " ",
                chronicle_origin(voice, kept->rules, ORIGIN_CLASS, origin[ORIGIN_CLASS]));
}

// A leap forward of about as much as the clock once lost is the clock being put right. Any shorter
// one is time really passing, so a hero whose clock was wrongly ahead never stalls.
static int64_t time_passed(SavedHero *saved, int64_t now) {
    enum { SLACK = 10 };
    int64_t elapsed = now - saved->clock;
    int64_t lost = saved->clock_lost;
    saved->clock = now;
    if (elapsed >= 0 && elapsed < lost - lost / SLACK)
        return elapsed;
    saved->clock_lost = MAX(lost - elapsed, 0);
    return MAX(elapsed - lost, 0);
}

void kept_hero_catch_up(KeptHero *kept, int64_t now, int64_t unsaved) {
    int64_t passed = time_passed(&kept->saved, now);
    adventure_advance(kept->rules, &kept->saved.hero, MAX(passed, unsaved), NULL);
}
