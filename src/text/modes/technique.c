#include "text/modes/technique.h"

#include "content/duel_names.h"
#include "content/modes/technique_data.h"
#include "core/duel/intent/rules.h"

const char *describe_technique_name(Voice *voice, const Technique *technique) {
    return word_for(voice, "technique", technique->id);
}

const char *describe_technique_used(Voice *voice, const Kit *kit, int place) {
    return place < kit->technique_count ? describe_technique_name(voice, &kit->techniques[place])
                                        : word(voice, "event.technique");
}

static const char *any_of(Voice *voice, const char *kind, const Names *names, unsigned set) {
    const char *text = NULL;
    while (set)
        text = join(voice, text, word(voice, "intents.or"),
                    word(voice, "%s.%s", kind, names->all[bits_pop(&set)]));
    return text;
}

const char *describe_intents(Voice *voice, Intents intents) {
    const char *mains = any_of(voice, "main", &MAIN_NAMES, intents.mains);
    const char *subs = any_of(voice, "sub", &SUB_NAMES, intents.subs & ~(1U << SUB_NONE));
    if (intents.subs >> SUB_NONE & 1)
        subs = join(voice, subs, word(voice, "intents.or"), word(voice, "intents.no_sub"));
    return mains && subs ? say(voice, "intents.both", "mains", mains, "subs", subs)
           : mains       ? mains
                         : subs;
}

// A list of clauses, as it grows.
typedef struct {
    Voice *voice;
    bool theirs;
    const char *text;
} Clauses;

// A clause that names either side has another wording, "KEY.theirs", for an enemy's technique.
static void add_clause(Clauses *clauses, const char *key, const char *name, const char *value,
                       int turns) {
    Voice *voice = clauses->voice;
    const char *theirs = format(voice, "%s.theirs", key);
    if (clauses->theirs && json_object_get(voice->catalogue, theirs))
        key = theirs;
    if (value)
        clauses->text = join(voice, clauses->text, ", ",
                             say(voice, key, name, value, "turns", number(voice, turns)));
}

static void add_count(Clauses *clauses, const char *key, int count) {
    add_clause(clauses, key, "n", count > 0 ? number(clauses->voice, count) : NULL, 0);
}

static void add_intents(Clauses *clauses, const char *key, Intents intents) {
    add_clause(clauses, key, "intents", describe_intents(clauses->voice, intents), 0);
}

static void add_trigger(Clauses *clauses, const Technique *technique) {
    const Trigger *trigger = &technique->trigger;
    bool senses = technique->kind == TECHNIQUE_SENSE;
    add_intents(clauses, senses ? "trigger.after" : "trigger.own", trigger->own);
    add_count(clauses, "trigger.every", trigger->every);
    add_count(clauses, trigger->until == 1 ? "trigger.first" : "trigger.until", trigger->until);
    add_count(clauses, "trigger.each_turn", !clauses->text);
    if (!senses)
        add_intents(clauses, "trigger.enemy", trigger->enemy);
    add_count(clauses, format(clauses->voice, "trigger.%s", OCCASION_NAMES.all[trigger->occasion]),
              trigger->occasion != OCCASION_ALWAYS);
}

static void add_effects(Clauses *clauses, const Technique *technique) {
    add_count(clauses, "clause.range", technique->range);
    for (int i = 0; i < technique->effect_count; i++) {
        const TechniqueEffect *effect = &technique->effects[i];
        char amount[G_ASCII_DTOSTR_BUF_SIZE];
        g_ascii_formatd(amount, sizeof amount, "%g", (double)effect->size.share[0] / PERCENT);
        add_clause(clauses, format(clauses->voice, "clause.%s", EFFECT_NAMES.all[effect->kind]),
                   "n", amount, effect->size.turns);
    }
    add_count(clauses, "clause.cooldown.less", -technique->cooldown);
    add_count(clauses, "clause.cooldown.more", technique->cooldown);
    add_count(clauses, "clause.cost.less", -technique->cost);
    add_count(clauses, "clause.cost.more", technique->cost);
}

const char *describe_technique(Voice *voice, const Technique *technique, bool theirs) {
    Clauses when = {.voice = voice, .theirs = theirs};
    Clauses what = when;
    const char *watched = describe_intents(voice, technique->trigger.enemy);
    if (technique->kind == TECHNIQUE_SKILL)
        add_clause(&when, "trigger.skill", "skill",
                   word(voice, "skill.%s.short", SKILL_NAMES.all[technique->skill]), 0);
    else
        add_trigger(&when, technique);
    if (technique->kind == TECHNIQUE_SENSE)
        add_clause(&what, format(voice, "sense.%s", SENSE_NAMES.all[technique->sense]), "intents",
                   watched ? watched : "", 0);
    add_effects(&what, technique);
    return say(voice, "technique_text", "trigger", when.text, "effects",
               what.text ? what.text : "");
}
