#include "screen/scenes/gauntlet.h"

#include "game/runs.h"
#include "screen/scenes/duel.h"
#include "screen/scenes/run_scene.h"
#include "screen/views/run_view.h"
#include "screen/views/techniques.h"
#include "text/ability.h"

static GArray *list_runs(Session *session) {
    GError *error = NULL;
    GArray *runs = runs_list(session->lobby, session->player, &error);
    report(session, &error);
    return runs;
}

static int tiers_open(Session *session) {
    GError *error = NULL;
    int tiers = runs_tiers_open(session->lobby, session->player, &error);
    report(session, &error);
    return tiers;
}

static Choice *offer_run(const Session *session, Screen *screen, const Run *run, const char *key) {
    Voice *voice = screen->voice;
    return screen_choice(screen, format(voice, "/run %" G_GINT64_FORMAT, run->id),
                         word(voice, "%s", key), run_summary(voice, session_content(session), run));
}

static const char *tier_facts(Voice *voice, const Tier *tier) {
    const Might *rival = &tier->rival;
    const char *edge = NULL;
    const struct {
        const char *key;
        int amount;
    } parts[] = {{"tier.level", rival->level},
                 {"tier.hp", rival->hp},
                 {"tier.techniques", rival->techniques},
                 {"tier.cs", rival->cs}};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        if (parts[i].amount > 0)
            edge = join(voice, edge, ", ",
                        say(voice, parts[i].key, "n", number(voice, parts[i].amount)));
    return join(voice, edge ? say(voice, "tier.rivals", "edge", edge) : NULL, " ",
                say(voice, "tier.mend", "n", number(voice, tier->mend)));
}

static void offer_tiers(Session *session, Screen *screen) {
    Voice *voice = screen->voice;
    const Gauntlet *gauntlet = &session_content(session)->gauntlet;
    int open = tiers_open(session);
    for (int tier = open; tier >= 1; tier--)
        screen_choice(screen, format(voice, "/pick /venture %d new", tier),
                      say(voice, "gauntlet.new", "tier", number(voice, tier)),
                      tier_facts(voice, &gauntlet->tiers[tier - 1]));
    if (open < gauntlet->tier_count)
        screen_choice(screen, NULL, say(voice, "gauntlet.new", "tier", number(voice, open + 1)),
                      say(voice, "gauntlet.locked", "tier", number(voice, open)));
}

static const Run *find_daily(const GArray *runs, const Run *daily) {
    list_each(Run, run, runs)
        if (g_str_equal(run->day, daily->day))
            return run;
    return NULL;
}

static void front_page(Session *session, const char *argument, Screen *screen) {
    Voice *voice = screen->voice;
    const Content *content = session_content(session);
    g_autoptr(GArray) runs = list_runs(session);
    Run daily = runs_daily(session->lobby);
    const Run *begun = find_daily(runs, &daily);
    (void)argument;
    screen->title = word(voice, "menu.gauntlet");
    block_line(screen_text(screen, ROLE_MAIN, NULL), TONE_STORY,
               say(voice, "gauntlet.about", "count", number(voice, content->gauntlet.stage_count)));
    list_each(Run, run, runs)
        if (run->fate == FATE_OPEN && run != begun)
            offer_run(session, screen, run, "gauntlet.continue");
    offer_tiers(session, screen);
    if (begun)
        offer_run(session, screen, begun, "gauntlet.daily");
    else
        screen_choice(screen, "/venture daily", word(voice, "gauntlet.daily"),
                      say(voice, "gauntlet.daily.about", "champion",
                          describe_champion(
                              voice, &content->duel.kits[MODE_INTENT][run_kit(content, &daily)])));
    screen_choice(
        screen, "/techniques", word(voice, "key.techniques"),
        say(voice, "gauntlet.codex", "n", number(voice, content->gauntlet.technique_count)));
    g_array_index(screen->choices, Choice, 0).style = CHOICE_PRIMARY;
}

// TIER [SEED or "new"] [CHAMPION], where a tier of 0 is any. Gives an open run that fits, or NULL.
static const Run *read_request(Session *session, const char *argument, const GArray *runs,
                               Run *wanted) {
    const DuelRules *rules = &session_content(session)->duel;
    const char *ids[MAX_KITS];
    Names champions = champion_names(rules, ids);
    char *end;
    int tier = (int)CLAMP(g_ascii_strtoll(argument, &end, 10), 0, INT16_MAX);
    const char *rest = end + strspn(end, " ");
    bool anew = take_name(&rest, &(Names)NAMES("new")) == 0;
    uint64_t seed = g_ascii_strtoull(rest, &end, 10) & MAX_SEED;
    bool seeded = end != rest;
    int kit = names_find(&champions, end + strspn(end, " "));
    int usual = MAX(names_find(&champions, setting(session, "champion", "")), 0);
    *wanted = (Run){.seed = seeded ? seed : lobby_seed(session->lobby), .tier = MAX(tier, 1)};
    g_strlcpy(wanted->champion, ids[kit < 0 ? usual : kit], ID_SIZE);
    list_each(Run, run, runs)
        if (!anew && run->fate == FATE_OPEN && (tier == 0 || run->tier == tier) &&
            (!seeded || run->seed == seed) && (kit < 0 || g_str_equal(run->champion, ids[kit])))
            return run;
    return NULL;
}

// Begins a run, unless the one that is asked for has been begun.
static void venture(Session *session, const char *argument) {
    g_autoptr(GArray) runs = list_runs(session);
    GError *error = NULL;
    Run run = runs_daily(session->lobby);
    const Run *begun = g_str_equal(argument, "daily") ? find_daily(runs, &run)
                                                      : read_request(session, argument, runs, &run);
    int open = tiers_open(session);
    if (!begun && run.tier > open) {
        scene_run(session, "/gauntlet");
        notify(session, TONE_BAD,
               say(session->voice, "gauntlet.locked", "tier", number(session->voice, open)));
    } else if (begun || runs_begin(session->lobby, session->player, &run, &error)) {
        scene_run(session, "/run %" G_GINT64_FORMAT, begun ? begun->id : run.id);
    }
    report(session, &error);
}

static void show_codex(const Gauntlet *gauntlet, Screen *screen) {
    static const char *const HEADS[] = {[TECHNIQUE_RIDER] = "techniques.riders",
                                        [TECHNIQUE_SKILL] = "techniques.skills",
                                        [TECHNIQUE_SENSE] = "techniques.senses"};
    Voice *voice = screen->voice;
    for (TechniqueKind kind = 0; kind < G_N_ELEMENTS(HEADS); kind++) {
        Block *block = screen_text(screen, ROLE_MAIN, word(voice, "%s", HEADS[kind]));
        for (int i = 0; i < gauntlet->technique_count; i++)
            if (gauntlet->techniques[i].kind == kind)
                technique_add_line(voice, block, &gauntlet->techniques[i], OWN);
    }
    Block *block = screen_text(screen, ROLE_MAIN, word(voice, "techniques.starters"));
    for (const Starter *starter = gauntlet->starters;
         starter < gauntlet->starters + gauntlet->starter_count; starter++)
        block_line(block, TONE_PLAIN,
                   say(voice, "techniques.starter", "name",
                       lore_names(voice, gauntlet, &(Lore){1, {starter->technique}}), "n",
                       number(voice, starter->relics)));
}

// The techniques of the duel that it was opened from, or else all of them.
static void techniques_page(Session *session, const char *argument, Screen *screen) {
    Voice *voice = screen->voice;
    const Table *table = g_hash_table_lookup(session->lobby->tables, argument);
    Side viewer = table ? table_side_of(table, session->player) : NOBODY;
    screen->title = word(voice, "key.techniques");
    if (viewer == NOBODY || table_has_empty_seat(table)) {
        show_codex(&session_content(session)->gauntlet, screen);
        return;
    }
    for (int party = 0; party < PARTIES; party++) {
        Side side = party == OWN ? viewer : other_side(viewer);
        const Kit *kit = champion_kit(table->match->rules, &table->match->now.champion[side]);
        Block *block = screen_text(
            screen, ROLE_MAIN, word(voice, party == OWN ? "techniques.own" : "techniques.enemy"));
        for (int i = 0; i < kit->technique_count; i++)
            technique_add_line(voice, block, &kit->techniques[i], party);
        block_line(block, TONE_NOTE, kit->technique_count ? NULL : word(voice, "techniques.none"));
    }
}

void gauntlet_waiting(Session *session, Screen *screen) {
    g_autoptr(GArray) runs = list_runs(session);
    list_each(Run, run, runs) {
        if (run->fate == FATE_OPEN) {
            offer_run(session, screen, run, "gauntlet.waiting");
            return;
        }
    }
}

void gauntlet_overlay(Session *session, Screen *screen) {
    Table *table = duel_scene_table(session);
    Side side = table ? table_side_of(table, session->player) : NOBODY;
    if (side == NOBODY || !table_is_under_way(table) || !*table->id)
        return;
    const Match *match = table->match;
    Insight insights[MAX_TECHNIQUES];
    techniques_show_senses(screen, insights, senses_of(table->match, side, insights));
    if (champion_kit(match->rules, &match->now.champion[SIDE_A])->technique_count > 0 ||
        champion_kit(match->rules, &match->now.champion[SIDE_B])->technique_count > 0)
        screen_shortcut(screen, 't', "techniques");
}

void gauntlet_result(Session *session, const Table *table, Screen *screen) {
    int64_t id;
    int stage;
    Run run;
    if (!run_read_stake(table->match->plan.stake, &id, &stage) ||
        !runs_load(session->lobby, session->player, id, &run, NULL))
        return;
    offer_run(session, screen, &run, run.fate == FATE_OPEN ? "gauntlet.onward" : "gauntlet.to_end")
        ->style = CHOICE_PRIMARY;
    screen->is_final = false;
}

const Route GAUNTLET_ROUTES[] = {
    {"gauntlet", .page = front_page},
    {"techniques", .page = techniques_page},
    {"run", .open = run_scene_open},
    {"venture", .run = venture},
    {0},
};
