#include "workshop/audit_heroes.h"

#include "content/adventure_names.h"
#include "workshop/finding.h"
#include "workshop/hero_trial.h"

#include <math.h>

// Chances need many runs to show; most other measures are steady after few.
enum { MANY_RUNS = 1500, FEW_RUNS = 300, STAT_BOOST = 8, SAMPLE_PASSIVE = 10 };

static HeroTrial try_origin(AdventureRules *scratch, const Origin *origin) {
    scratch->origins[ORIGIN_RACE].all[0] = *origin;
    Hero subject = hero_trial_subject(scratch);
    return hero_trial_run(scratch, &subject, MANY_RUNS);
}

static void add_finding(json_t *findings, const char *owner, const char *kind, int declared,
                        double measured, double tolerance) {
    bool ok = measured * declared > 0 && fabs(measured - declared) <= tolerance;
    json_array_append_new(findings, audit_finding(owner, kind, declared, measured, ok));
}

static void audit_origin(AdventureRules *scratch, const Origin *origin, json_t *findings) {
    HeroTrial with = try_origin(scratch, origin);
    for (PassiveKind kind = 0; kind < PASSIVE_COUNT; kind++) {
        int declared = origin->passives.percent[kind];
        if (declared == 0)
            continue;
        Origin stripped = *origin;
        stripped.passives.percent[kind] = 0;
        HeroTrial without = try_origin(scratch, &stripped);
        add_finding(findings, origin->id, PASSIVE_NAMES.all[kind], declared,
                    hero_trial_effect(&with, &without, (Seen)kind), fmax(1, declared / 5.0));
    }
}

json_t *audit_passives(const Game *game) {
    const AdventureRules *rules = &game->content->adventure;
    g_autofree AdventureRules *scratch = hero_trial_rules(rules);
    memset(scratch->regions[0].favours, 0, sizeof scratch->regions[0].favours);
    json_t *findings = json_array();
    for (OriginKind kind = 0; kind < ORIGIN_KINDS; kind++)
        for (int i = 0; i < rules->origins[kind].count; i++)
            audit_origin(scratch, &rules->origins[kind].all[i], findings);
    return findings;
}

json_t *audit_stats(const Game *game) {
    static const struct {
        Seen seen;
        const char *name;
    } GOVERNS[STAT_COUNT] = {[STAT_STR] = {SEEN_PHYSICAL_HIT, "physical_damage"},
                             [STAT_CON] = {SEEN_MAX_HP, "hp"},
                             [STAT_DEX] = {SEEN_EVASIONS, "evasion"},
                             [STAT_INT] = {SEEN_MAGIC_HIT, "magic_damage"},
                             [STAT_WIS] = {SEEN_MP_REGAINED, "mp"},
                             [STAT_CHA] = {SEEN_PRICE, "prices"}};
    g_autofree AdventureRules *scratch = hero_trial_rules(&game->content->adventure);
    json_t *findings = json_array();
    HeroTrial without = try_origin(scratch, &(Origin){0});
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        Origin gifted = {0};
        gifted.stats[stat] = STAT_BOOST;
        HeroTrial with = try_origin(scratch, &gifted);
        double measured = hero_trial_effect(&with, &without, GOVERNS[stat].seen);
        json_array_append_new(findings, json_pack("{ss si ss sf sb}", "stat", STAT_NAMES.all[stat],
                                                  "added", STAT_BOOST, "kind", GOVERNS[stat].name,
                                                  "measured", measured, "ok", measured >= 1));
    }
    return findings;
}

// A subject who has the thing under test, in rules where nothing else has an effect.
typedef struct {
    json_t *findings;
    AdventureRules *rules;
    Hero subject;
    const char *owner;
} Rig;

static Rig rig_new(const Game *game) {
    Rig rig = {json_array(), hero_trial_rules(&game->content->adventure)};
    rig.subject = hero_trial_subject(rig.rules);
    return rig;
}

static json_t *rig_finish(Rig *rig) {
    g_free(rig->rules);
    return rig->findings;
}

// Measures a number of the rig's rules as it is, against its `neutral` value.
static void try_number(Rig *rig, const char *kind, int *number, int neutral, Seen seen) {
    int value = *number;
    if (value == neutral)
        return;
    int runs = seen == SEEN_RELICS ? MANY_RUNS : FEW_RUNS;
    hero_trial_count_relics(rig->rules, seen == SEEN_RELICS);
    HeroTrial with = hero_trial_run(rig->rules, &rig->subject, runs);
    *number = neutral;
    HeroTrial without = hero_trial_run(rig->rules, &rig->subject, runs);
    *number = value;
    add_finding(rig->findings, rig->owner, kind, value - neutral,
                hero_trial_effect(&with, &without, seen), fmax(3, abs(value - neutral) / 4.0));
}

// `in_force` is where the rig's subject gets its perks from.
static void try_perks(Rig *rig, const char *owner, const Perks *declared, Perks *in_force) {
    static const Seen MEASURES[PERK_COUNT] = {[PERK_PHYSICAL] = SEEN_PHYSICAL_HIT,
                                              [PERK_MAGIC] = SEEN_MAGIC_HIT,
                                              [PERK_HP] = SEEN_MAX_HP,
                                              [PERK_DEFENCE] = SEEN_DAMAGE_STOPPED,
                                              [PERK_HASTE] = SEEN_ATTACK_SPEED,
                                              [PERK_STRIDE] = SEEN_ROAD_SPEED,
                                              [PERK_THORNS] = SEEN_DAMAGE_RETURNED,
                                              [PERK_LEECH] = SEEN_DAMAGE_LEECHED,
                                              [PERK_FINISHER] = SEEN_FINISHING_HIT,
                                              [PERK_FURY] = SEEN_WOUNDED_HIT,
                                              [PERK_GREED] = SEEN_PRICE,
                                              [PERK_STUDY] = SEEN_REWARD,
                                              [PERK_LUCK] = SEEN_RELICS,
                                              [PERK_BREW] = SEEN_POTION};
    rig->owner = owner;
    *in_force = *declared;
    for (PerkKind kind = 0; kind < PERK_COUNT; kind++)
        try_number(rig, PERK_NAMES.all[kind], &in_force->percent[kind], 0, MEASURES[kind]);
    *in_force = (Perks){0};
}

json_t *audit_perks(const Game *game) {
    const AdventureRules *rules = &game->content->adventure;
    Rig rig = rig_new(game);
    for (int i = 0; i < rules->realm_count; i++)
        try_perks(&rig, rules->realms[i].id, &rules->realms[i].perks, &rig.rules->realms[0].perks);
    rig.subject.relic_count = rig.subject.worn_count = 1;
    for (int i = 0; i < rules->relic_count; i++)
        try_perks(&rig, rules->relics[i].id, &rules->relics[i].perks, &rig.rules->relics[0].perks);
    rig.subject.tale.outcome.fork = 0;
    for (int i = 0; i < rules->fork_count * FORK_ANSWERS; i++) {
        const Fork *fork = &rules->forks[i / FORK_ANSWERS];
        g_autofree char *owner = g_strdup_printf("%s.%d", fork->id, i % FORK_ANSWERS + 1);
        try_perks(&rig, owner, &fork->answers[i % FORK_ANSWERS].perks,
                  &rig.rules->forks[0].answers[0].perks);
    }
    return rig_finish(&rig);
}

// A favoured passive counts double, so a sample of it should grow by its own size.
static void try_favours(Rig *rig, Region *region) {
    for (PassiveKind kind = 0; kind < PASSIVE_COUNT; kind++) {
        if (!region->favours[kind])
            continue;
        Passives *passives = &rig->rules->origins[ORIGIN_RACE].all[0].passives;
        passives->percent[kind] = SAMPLE_PASSIVE;
        HeroTrial with = hero_trial_run(rig->rules, &rig->subject, MANY_RUNS);
        region->favours[kind] = false;
        HeroTrial without = hero_trial_run(rig->rules, &rig->subject, MANY_RUNS);
        passives->percent[kind] = 0;
        add_finding(rig->findings, region->id, PASSIVE_NAMES.all[kind], SAMPLE_PASSIVE,
                    hero_trial_effect(&with, &without, (Seen)kind), SAMPLE_PASSIVE / 4.0);
    }
}

json_t *audit_orders(const Game *game) {
    Rig rig = rig_new(game);
    int *orders = rig.subject.orders;
    for (int i = 0; i < rig.rules->region_count; i++) {
        Region *region = &rig.rules->regions[orders[ORDER_REGION] = i];
        rig.owner = region->id;
        try_number(&rig, "pay", &region->pay, PERCENT, SEEN_REWARD);
        try_favours(&rig, region);
    }
    orders[ORDER_REGION] = 0;
    for (int i = 0; i < BOLDNESS_COUNT; i++) {
        Boldness *boldness = &rig.rules->boldness[orders[ORDER_BOLDNESS] = i];
        rig.owner = BOLDNESS_NAMES.all[i];
        try_number(&rig, "danger", &boldness->danger, PERCENT, SEEN_MONSTER_HIT);
        try_number(&rig, "pay", &boldness->pay, PERCENT, SEEN_REWARD);
        try_number(&rig, "luck", &boldness->luck, PERCENT, SEEN_RELICS);
    }
    return rig_finish(&rig);
}
