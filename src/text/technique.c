#include "text/technique.h"

#include "content/duel_names.h"
#include "content/technique_data.h"
#include "core/duel/intent/rules.h"

const char *describe_technique_name(Voice *voice, const Technique *technique) {
    const char *key = format(voice, "technique.%s", technique->id);
    return json_object_get(voice->catalogue, key) ? voice_line(voice, key, 0)
                                                  : format(voice, "%s", technique->id);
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

static const char *add_part(Voice *voice, const char *text, const char *key, const char *name,
                            const char *value) {
    return value ? join(voice, text, ", ", say(voice, key, name, value)) : text;
}

static const char *add_count(Voice *voice, const char *text, const char *key, int count) {
    return add_part(voice, text, key, "n", count > 0 ? number(voice, count) : NULL);
}

static const char *describe_trigger(Voice *voice, const Technique *technique) {
    const Trigger *trigger = &technique->trigger;
    bool senses = technique->kind == TECHNIQUE_SENSE;
    const char *text = add_part(voice, NULL, senses ? "trigger.after" : "trigger.own", "intents",
                                describe_intents(voice, trigger->own));
    text = add_count(voice, text, "trigger.every", trigger->every);
    text = add_count(voice, text, trigger->until == 1 ? "trigger.first" : "trigger.until",
                     trigger->until);
    text = text ? text : word(voice, "trigger.each_turn");
    if (!senses)
        text = add_part(voice, text, "trigger.enemy", "intents",
                        describe_intents(voice, trigger->enemy));
    if (trigger->occasion == OCCASION_ALWAYS)
        return text;
    return join(voice, text, ", ",
                word(voice, "trigger.%s", OCCASION_NAMES.all[trigger->occasion]));
}

static const char *describe_deeds(Voice *voice, const Technique *technique) {
    const char *text = add_count(voice, NULL, "deed.range", technique->range);
    for (const Deed *deed = technique->deeds; deed < technique->deeds + technique->deed_count;
         deed++) {
        char amount[G_ASCII_DTOSTR_BUF_SIZE];
        g_ascii_formatd(amount, sizeof amount, "%g", (double)deed->effect.share[0] / PERCENT);
        text = join(voice, text, ", ",
                    say(voice, format(voice, "deed.%s", EFFECT_NAMES.all[deed->kind]), "n", amount,
                        "turns", number(voice, deed->effect.turns)));
    }
    text = add_count(voice, text, "deed.cooldown.less", -technique->cooldown);
    text = add_count(voice, text, "deed.cooldown.more", technique->cooldown);
    text = add_count(voice, text, "deed.cost.less", -technique->cost);
    return add_count(voice, text, "deed.cost.more", technique->cost);
}

const char *describe_technique(Voice *voice, const Technique *technique) {
    const char *watched = describe_intents(voice, technique->trigger.enemy);
    const char *deeds =
        technique->kind == TECHNIQUE_SENSE
            ? say(voice, format(voice, "sense.%s", SENSE_NAMES.all[technique->sense]), "intents",
                  watched ? watched : "")
            : describe_deeds(voice, technique);
    return say(voice, "technique_text", "trigger",
               technique->kind == TECHNIQUE_SKILL
                   ? say(voice, "trigger.skill", "skill",
                         word(voice, "skill.%s.short", SKILL_NAMES.all[technique->skill]))
                   : describe_trigger(voice, technique),
               "deeds", deeds ? deeds : "");
}
