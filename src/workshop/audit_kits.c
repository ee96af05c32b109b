#include "workshop/audit_kits.h"

#include "content/modes/technique_data.h"
#include "game/modes/senses.h"
#include "game/run.h"
#include "workshop/finding.h"
#include "workshop/twins.h"

// `copy` is the rules again, and is left so. Only the effect goes: the same combos are cast.
static json_t *audit_effect(const DuelRules *rules, DuelRules *copy, Mode mode, int number,
                            Skill skill, EffectKind kind) {
    const Kit *kit = &rules->kits[mode][number];
    Kit *lacking = &copy->kits[mode][number];
    lacking->ability[skill].effects &= ~(1U << kind);
    lacking->ability[skill].effect[kind] = (Effect){0};
    kit_prepare(lacking);
    double changed = twins_differ(rules, copy, mode, number);
    *lacking = *kit;
    g_autofree char *owner =
        g_strjoin(" ", kit->id, SKILL_NAMES.all[skill], MODE_NAMES.all[mode], NULL);
    return audit_finding(owner, EFFECT_NAMES.all[kind],
                         share_of(PERCENT, kit->ability[skill].effect[kind].share[0]), changed,
                         changed > 0);
}

json_t *audit_abilities(const Game *game) {
    const DuelRules *rules = &game->content->duel;
    g_autofree DuelRules *copy = g_memdup2(rules, sizeof *rules);
    json_t *findings = json_array();
    for (int kit = 0; kit < rules->kit_count; kit++)
        for (Skill skill = 0; skill < SKILL_COUNT; skill++)
            for (Mode mode = 0; mode < MODE_COUNT; mode++)
                for (unsigned kinds = rules->kits[mode][kit].ability[skill].effects; kinds;)
                    json_array_append_new(findings, audit_effect(rules, copy, mode, kit, skill,
                                                                 (EffectKind)bits_pop(&kinds)));
    return findings;
}

// The rules with one champion knowing one technique, as a match would carry them. Free them.
static DuelRules *rules_with(const Content *content, int kit, json_t *technique) {
    g_autofree char *path = g_strdup_printf("champions/%s.json", champion_id(&content->duel, kit));
    g_autoptr(json_t) edits = json_pack("{s{s[O]}}", path, "techniques", technique);
    g_autoptr(json_t) source = json_overridden(content->duel_source, edits);
    DuelRules *rules = g_new0(DuelRules, 1);
    Node root = document_open("rules", source);
    duel_data_read(root, rules);
    if (!document_close(root, NULL))
        g_clear_pointer(&rules, g_free);
    return rules;
}

typedef struct {
    const Content *content;
    int kit;
    json_t *source;
    const DuelRules *with;
    json_t *findings;
} Trial;

// Takes the edit, which strikes the part out.
static void audit_part(const Trial *trial, const char *part, int declared, json_t *edit) {
    g_autoptr(json_t) edits = edit;
    g_autoptr(json_t) lacking = json_overridden(trial->source, edits);
    g_autofree DuelRules *without = rules_with(trial->content, trial->kit, lacking);
    double changed =
        trial->with && without ? twins_differ(trial->with, without, MODE_INTENT, trial->kit) : 0;
    g_autofree char *owner = g_strjoin(" ", json_string_value(json_object_get(trial->source, "id")),
                                       champion_id(&trial->content->duel, trial->kit), NULL);
    json_array_append_new(trial->findings,
                          audit_finding(owner, part, declared, changed, changed > 0));
}

static void audit_parts(const Content *content, int kit, int index, json_t *findings) {
    static const char *const NUMBERS[] = {"cost", "cooldown", "range"};
    const Technique *technique = &content->gauntlet.techniques[index];
    json_t *source = json_array_get(content->gauntlet.technique_source, (size_t)index);
    g_autofree DuelRules *with = rules_with(content, kit, source);
    Trial trial = {content, kit, source, with, findings};
    for (const TechniqueEffect *effect = technique->effects;
         effect < technique->effects + technique->effect_count; effect++)
        audit_part(&trial, EFFECT_NAMES.all[effect->kind], share_of(PERCENT, effect->size.share[0]),
                   json_pack("{s{sn}}", "effects", EFFECT_NAMES.all[effect->kind]));
    for (size_t i = 0; i < G_N_ELEMENTS(NUMBERS); i++)
        if (json_object_get(source, NUMBERS[i]))
            audit_part(&trial, NUMBERS[i],
                       (int)json_number_value(json_object_get(source, NUMBERS[i])),
                       json_pack("{sn}", NUMBERS[i]));
}

static bool tells_something(const Match *match, const Insight *insight, Move move) {
    switch (insight->technique->sense) {
    case SENSE_STYLE: return insight->style != NULL;
    case SENSE_ODDS: return insight->odds[duel_main_of(match->rules, match->plan.mode, move)] > 0;
    default: return ~insight->possible % move_bit(duel_traits(match->plan.mode).move_count) != 0;
    }
}

typedef struct {
    int turns, telling, false_ones;
} Sensed;

static void sense_through(Match *match, Rng *rng, Sensed *sensed) {
    for (; !duel_is_over(&match->now); sensed->turns++) {
        Insight insights[MAX_TECHNIQUES];
        int count = senses_of(match, SIDE_A, insights);
        const Action actions[] = {
            action_of(draw_uniform(rng, duel_legal(match->rules, &match->now, SIDE_A))),
            match_bot_choice(match, SIDE_B)};
        for (int i = 0; i < count; i++) {
            sensed->telling += tells_something(match, &insights[i], actions[SIDE_B].move);
            sensed->false_ones += !moves_have(insights[i].possible, actions[SIDE_B].move);
        }
        Played played = match_resolve(match, actions);
        match_append(match, &played);
    }
}

// A sense must tell something on some turns, and never what is not so.
static json_t *audit_sense(const Game *game, const Technique *technique) {
    enum { LEAST_DUELS = 3, MOST_DUELS = 100 };
    Sensed sensed = {0};
    Rng rng = {0};
    for (int duels = 0; duels < (sensed.telling > 0 ? LEAST_DUELS : MOST_DUELS); duels++) {
        Run run = {.seed = (uint64_t)duels, .tier = 1, .hp = PERCENT / 2, .technique_count = 1};
        g_strlcpy(run.techniques[0], technique->id, ID_SIZE);
        g_autoptr(Match) match = run_match(game, &run, NULL);
        if (match)
            sense_through(match, &rng, &sensed);
    }
    return audit_finding(technique->id, SENSE_NAMES.all[technique->sense], 0,
                         (double)(PERCENT * sensed.telling) / MAX(sensed.turns, 1),
                         sensed.telling > 0 && sensed.false_ones == 0);
}

json_t *audit_techniques(const Game *game) {
    const Content *content = game->content;
    json_t *findings = json_array();
    for (int i = 0; i < content->gauntlet.technique_count; i++) {
        const Technique *technique = &content->gauntlet.techniques[i];
        size_t before = json_array_size(findings);
        if (technique->kind == TECHNIQUE_SENSE)
            json_array_append_new(findings, audit_sense(game, technique));
        for (int kit = 0; kit < content->duel.kit_count; kit++)
            if (kit_suits(&content->duel.kits[MODE_INTENT][kit], technique) &&
                (technique->kind == TECHNIQUE_SKILL || json_array_size(findings) == before))
                audit_parts(content, kit, i, findings);
        // It declares nothing, or suits nobody.
        if (json_array_size(findings) == before)
            json_array_append_new(findings, audit_finding(technique->id, "-", 0, 0, false));
    }
    return findings;
}
