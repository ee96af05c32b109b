#include "screen/views/rulebook.h"

#include "content/duel_names.h"
#include "screen/modes/mode_teaching.h"
#include "text/ability.h"
#include "text/effects.h"

static void add_each_line(Voice *voice, Block *block, const char *key, const char *const *pairs) {
    for (int i = 0; i < entry_variants(json_object_get(voice->catalogue, key)); i++)
        block_line(block, TONE_PLAIN,
                   voice_fill(voice, voice_line(voice, key, (uint64_t)i), pairs));
}

static void show_notes(Screen *screen, const DuelRules *rules, Mode mode) {
    enum { SHARED_FIGURES = 5 };
    Voice *voice = screen->voice;
    const Pace *pace = &rules->pace[mode];
    // clang-format off
    const char *pairs[2 * (SHARED_FIGURES + MODE_FIGURES) + 1] = {
        "cs", number(voice, pace->cs_target),
        "limit", number(voice, pace->turn_limit),
        "regen", number(voice, pace->energy_regen),
        "level_cs", number(voice, pace->cs_per_level),
        "r_level", number(voice, kit_unlock_level(&rules->kits[mode][0], SPELL_R))};
    // clang-format on
    Figures own = mode_teaching(mode)->figures(rules);
    for (int i = 0, next = 2 * SHARED_FIGURES; i < MODE_FIGURES && own.all[i].name; i++) {
        pairs[next++] = own.all[i].name;
        pairs[next++] = number(voice, own.all[i].value);
    }
    add_each_line(voice, screen_text(screen, ROLE_MAIN, word(voice, "rules.notes")),
                  format(voice, "rules.%s.notes", MODE_NAMES.all[mode]), pairs);
}

void rulebook_show(Screen *screen, const DuelRules *rules, Mode mode) {
    Voice *voice = screen->voice;
    Champion usual = champion_new(rules, mode, &(Entrant){0});
    screen->title = say(voice, "rules.title", "mode", word(voice, "mode.%s", MODE_NAMES.all[mode]));
    mode_teaching(mode)->show_tables(screen, rules, &usual);
    show_notes(screen, rules, mode);
}

static const char *ability_terms(Voice *voice, const Kit *kit, Skill skill, int level) {
    const Ability *ability = &kit->ability[skill];
    const struct {
        const char *key;
        int n;
    } terms[] = {
        {"stakes.energy", ability->cost},
        {"rules.cooldown", ability->cooldown},
        {"rules.unlock",
         kit->level[level].rank[skill] > 0 ? 0 : kit_unlock_level(kit, skill_spell(skill))},
    };
    const char *text = skill_is_recast(skill) ? say(voice, "rules.recast", "opener",
                                                    SKILL_NAMES.all[skill_opener(skill)])
                                              : NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(terms); i++)
        if (terms[i].n > 0)
            text =
                join(voice, text, ", ", say(voice, terms[i].key, "n", number(voice, terms[i].n)));
    return text ? format(voice, "(%s)", text) : NULL;
}

static void show_abilities(Screen *screen, const DuelRules *rules, const Champion *who) {
    Voice *voice = screen->voice;
    const Kit *kit = champion_kit(rules, who);
    Block *block = screen_text(screen, ROLE_MAIN,
                               say(voice, "rules.abilities", "level", number(voice, who->level),
                                   "hp", number(voice, who->max_hp)));
    for (SkillSet skills = kit->skills % CAST_SECOND_AA & ~(SkillSet)CAST_IGNITE; skills;) {
        Skill skill = (Skill)bits_pop(&skills);
        block_line(block, TONE_OWN,
                   join(voice, describe_slot(voice, kit, skill), " ",
                        ability_terms(voice, kit, skill, who->level)));
        block_line(block, TONE_PLAIN, describe_ability(voice, rules, who, skill));
    }
}

void rulebook_show_champion(Screen *screen, const DuelRules *rules, Mode mode, int kit) {
    Voice *voice = screen->voice;
    Champion who = champion_new(rules, mode, &(Entrant){.kit = kit});
    const Kit *own = champion_kit(rules, &who);
    const char *tips = kit_key(voice, own, "tips", NULL);
    screen->title = say(voice, "rules.champion", "name", describe_champion(voice, own), "mode",
                        word(voice, "mode.%s", MODE_NAMES.all[mode]));
    Block *about = screen_text(screen, ROLE_MAIN, NULL);
    about->portrait = format(voice, "champion.%s", own->id);
    block_line(about, TONE_STORY, describe_champion_about(voice, own));
    show_abilities(screen, rules, &who);
    if (tips)
        add_each_line(voice, screen_text(screen, ROLE_MAIN, word(voice, "rules.tips")), tips,
                      (const char *const[]){NULL});
    if (mode_teaching(mode)->tables_differ_by_champion)
        mode_teaching(mode)->show_tables(screen, rules, &who);
}
