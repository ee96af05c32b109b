#include "workshop/audit.h"

#include "content/names.h"
#include "core/adventure/adventure.h"

#include <math.h>

enum { TRIAL_LEVEL = 60, TRIAL_SEEDS = 1500, TRIAL_TICKS = 2000, STAT_BOOST = 8 };

// What can be seen of a hero's fights. Each is a running mean.
typedef enum {
    SEEN_MAX_HP,
    SEEN_MP_REGAINED,
    SEEN_PHYSICAL_HIT,
    SEEN_MAGIC_HIT,
    SEEN_DAMAGE_STOPPED,
    SEEN_EVASIONS,
    SEEN_CRITICALS,
    SEEN_EXPERIENCE,
    SEEN_FIRST_HIT,
    SEEN_EXTRA_ATTACKS,
    SEEN_VICTORY_HEAL,
    SEEN_HEALING,
    SEEN_PRICE,
    SEEN_COUNT
} Seen;

_Static_assert((int)SEEN_PRICE == PASSIVE_COUNT, "each passive has the measure of the same number");

typedef struct {
    double part[SEEN_COUNT], whole[SEEN_COUNT];
} Trial;

static void see(Trial *trial, Seen what, double part, double whole) {
    trial->part[what] += part;
    trial->whole[what] += whole;
}

static void see_attack(Trial *trial, const News *news) {
    see(trial, SEEN_EXTRA_ATTACKS, news->extra, !news->extra);
    if (news->amount == 0)
        return;
    see(trial, SEEN_CRITICALS, news->critical, 1);
    if (news->first)
        see(trial, SEEN_FIRST_HIT, news->amount, news->base);
    else if (!news->critical && (!news->talent || news->talent->kind == TALENT_MAGIC))
        see(trial, news->talent ? SEEN_MAGIC_HIT : SEEN_PHYSICAL_HIT, news->amount, 1);
}

static void hear(void *context, const Hero *hero, const Sheet *sheet, const News *news) {
    Trial *trial = context;
    (void)hero;
    switch (news->kind) {
    case NEWS_FIGHT: see(trial, SEEN_MAX_HP, sheet->max_hp, 1); break;
    case NEWS_ATTACK: see_attack(trial, news); break;
    case NEWS_STRUCK:
        see(trial, SEEN_EVASIONS, news->amount == 0, 1);
        // What is stopped, over what gets through, is in proportion to defence.
        if (news->amount > 0)
            see(trial, SEEN_DAMAGE_STOPPED, news->base - news->amount, news->amount);
        break;
    case NEWS_VICTORY_MP: see(trial, SEEN_MP_REGAINED, news->amount, 1); break;
    case NEWS_VICTORY_HEAL: see(trial, SEEN_VICTORY_HEAL, news->amount, sheet->max_hp); break;
    case NEWS_EXPERIENCE: see(trial, SEEN_EXPERIENCE, news->amount, news->base); break;
    case NEWS_POTION:
    case NEWS_HEAL_SKILL: see(trial, SEEN_HEALING, news->amount, news->base); break;
    case NEWS_SOLD: see(trial, SEEN_PRICE, news->amount, news->base); break;
    default: break;
    }
}

// Plays the first race, as `subject`, with a class that adds nothing. Many short runs from one
// state keep the level still, so that nothing but the subject differs between two trials.
static Trial run_trial(AdventureRules *rules, const Origin *subject) {
    Trial trial = {0};
    rules->origins[ORIGIN_RACE].all[0] = *subject;
    rules->origins[ORIGIN_CLASS].all[0] = (Origin){0};
    int rolled[STAT_COUNT];
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        rolled[stat] = AVERAGE_STAT + TRIAL_LEVEL * rules->stats_per_level / STAT_COUNT;
    Hero veteran = hero_new(rules, (const int[ORIGIN_KINDS]){0}, rolled, (Rng){0});
    veteran.level = TRIAL_LEVEL;
    for (int slot = 0; slot < GEAR_SLOTS; slot++)
        veteran.gear[slot] = TRIAL_LEVEL;
    Sheet sheet = hero_sheet(rules, &veteran);
    veteran.hp = sheet.max_hp / 2;
    veteran.mp = sheet.max_mp;
    veteran.quest = (Quest){QUEST_PATROL, .needed = INT32_MAX};
    for (; veteran.bag_count < sheet.bag_size - 1; veteran.bag_count++)
        veteran.bag[veteran.bag_count] =
            min_int(rules->first_monster[TRIAL_LEVEL], rules->monster_count - 1);
    for (uint64_t seed = 0; seed < TRIAL_SEEDS; seed++) {
        Hero hero = veteran;
        hero.rng = rng_stream(seed, 0);
        adventure_advance(rules, &hero, TRIAL_TICKS, &(Listener){hear, &trial});
    }
    return trial;
}

// In percent: points of a chance or of max HP where the passive adds those, and otherwise growth.
static double effect(const Trial *with, const Trial *without, Seen what) {
    double more = with->part[what] / with->whole[what];
    double less = without->part[what] / without->whole[what];
    bool adds = what == SEEN_EVASIONS || what == SEEN_CRITICALS || what == SEEN_EXTRA_ATTACKS ||
                what == SEEN_VICTORY_HEAL;
    double percent = PERCENT * (adds ? more - less : more / less - 1);
    return isfinite(percent) ? round(percent * 10) / 10 : 0;
}

static void audit_origin(AdventureRules *scratch, const Origin *origin, json_t *findings) {
    Trial with = run_trial(scratch, origin);
    for (PassiveKind kind = 0; kind < PASSIVE_COUNT; kind++) {
        int declared = origin->passives.percent[kind];
        if (declared == 0)
            continue;
        Origin stripped = *origin;
        stripped.passives.percent[kind] = 0;
        Trial without = run_trial(scratch, &stripped);
        double measured = effect(&with, &without, (Seen)kind);
        json_array_append_new(
            findings,
            json_pack("{ss ss si sf sb}", "owner", origin->id, "kind", PASSIVE_NAMES.all[kind],
                      "declared", declared, "measured", measured, "ok",
                      measured > 0 && fabs(measured - declared) <= fmax(1, declared / 5.0)));
    }
}

static json_t *audit_stats(AdventureRules *scratch) {
    static const struct {
        Seen seen;
        const char *name;
    } GOVERNS[STAT_COUNT] = {{SEEN_PHYSICAL_HIT, "physical_damage"},
                             {SEEN_MAX_HP, "hp"},
                             {SEEN_EVASIONS, "evasion"},
                             {SEEN_MAGIC_HIT, "magic_damage"},
                             {SEEN_MP_REGAINED, "mp"},
                             {SEEN_PRICE, "prices"}};
    json_t *findings = json_array();
    Trial without = run_trial(scratch, &(Origin){0});
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        Origin gifted = {0};
        gifted.stats[stat] = STAT_BOOST;
        Trial with = run_trial(scratch, &gifted);
        double measured = effect(&with, &without, GOVERNS[stat].seen);
        json_array_append_new(findings, json_pack("{ss si ss sf sb}", "stat", STAT_NAMES.all[stat],
                                                  "added", STAT_BOOST, "kind", GOVERNS[stat].name,
                                                  "measured", measured, "ok", measured >= 1));
    }
    return findings;
}

static bool all_ok(const json_t *findings) {
    for (size_t i = 0; i < json_array_size(findings); i++)
        if (!json_is_true(json_object_get(json_array_get(findings, i), "ok")))
            return false;
    return true;
}

json_t *audit_run(const AdventureRules *rules) {
    g_autofree AdventureRules *scratch = g_memdup2(rules, sizeof *rules);
    json_t *passives = json_array();
    for (OriginKind kind = 0; kind < ORIGIN_KINDS; kind++)
        for (int i = 0; i < rules->origins[kind].count; i++)
            audit_origin(scratch, &rules->origins[kind].all[i], passives);
    json_t *stats = audit_stats(scratch);
    return json_pack("{sb so so}", "ok", all_ok(passives) && all_ok(stats), "passives", passives,
                     "stats", stats);
}
