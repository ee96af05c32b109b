#include "screen/views/rulebook.h"

#include "content/duel_names.h"
#include "core/duel/tactics/facts.h"
#include "text/ability.h"
#include "text/describe.h"

static void show_mains(Screen *screen, const DuelRules *rules) {
    Voice *voice = screen->voice;
    Block *table = screen_block(screen, BLOCK_TABLE, ROLE_MAIN, word(voice, "rules.intent.table"));
    block_head(table, word(voice, "rules.corner"));
    for (Main own = 0; own < MAIN_COUNT; own++) {
        const char *name = word(voice, "main.%s", MAIN_NAMES.all[own]);
        TableRow *row = block_row(table, TONE_PLAIN, name);
        table->table.head.cells[1 + own] = name;
        for (Main enemy = 0; enemy < MAIN_COUNT; enemy++) {
            const uint8_t *percent =
                rules->intent.exchange[intent_move(own, SUB_NONE)][intent_move(enemy, SUB_NONE)]
                    .percent;
            row->cells[1 + enemy] = percent[SIDE_A] + percent[SIDE_B] == 0
                                        ? "-"
                                        : format(voice, "%d/%d", percent[SIDE_A], percent[SIDE_B]);
        }
    }
}

static void show_subs(Screen *screen, const DuelRules *rules) {
    Voice *voice = screen->voice;
    Block *subs = screen_text(screen, ROLE_MAIN, word(voice, "rules.intent.subs"));
    for (Sub sub = SUB_NONE + 1; sub < SUB_COUNT; sub++)
        block_line(subs, TONE_PLAIN,
                   format(voice, "%s: %s", word(voice, "sub.%s", SUB_NAMES.all[sub]),
                          describe_sub(voice, rules, sub)));
}

// Whether an attack catches a spot, or from how near it must be made to do so.
static const char *catch_text(Voice *voice, const Kit *kit, const MoveFacts *attack, Spot spot) {
    int range = min_int(kit->ability[attack->act].range, LAST_CELL);
    int reach = range;
    while (reach >= 0 && !facts_catch(attack, spot, reach))
        reach--;
    return reach == range ? word(voice, "rules.hit")
           : reach > 0    ? say(voice, "rules.hit_within", "n", number(voice, reach))
           : reach == 0   ? word(voice, "rules.hit_point_blank")
                          : "-";
}

static void show_catches(Screen *screen, const DuelRules *rules, const Champion *who) {
    Voice *voice = screen->voice;
    Block *table = screen_block(screen, BLOCK_TABLE, ROLE_MAIN, word(voice, "rules.tactics.table"));
    block_head(table, word(voice, "rules.corner"));
    for (Spot spot = 0; spot < SPOT_COUNT; spot++)
        table->table.head.cells[1 + spot] = word(voice, "spot.%s", SPOT_NAMES.all[spot]);
    for (Act act = 0; act <= ACT_AA_CHAMP; act++) {
        for (MoveSet forms = tactics_forms(act) & rules->tactics.kits[who->kit].attacks; forms;) {
            Move move = moves_pop(&forms);
            TableRow *row = block_row(table, TONE_PLAIN, describe_move(voice, rules, who, move));
            for (Spot spot = 0; spot < SPOT_COUNT; spot++)
                row->cells[1 + spot] =
                    catch_text(voice, champion_kit(rules, who), facts_of(rules, who, move), spot);
        }
    }
}

static void add_each_line(Voice *voice, Block *block, const char *key, const char *const *pairs) {
    for (int i = 0; i < entry_variants(json_object_get(voice->catalogue, key)); i++)
        block_line(block, TONE_PLAIN,
                   voice_fill(voice, voice_line(voice, key, (uint64_t)i), pairs));
}

static void show_notes(Screen *screen, const DuelRules *rules, Mode mode) {
    Voice *voice = screen->voice;
    const Pace *pace = &rules->pace[mode];
    Champion usual = champion_new(rules, MODE_TACTICS, &(Entrant){0});
    // clang-format off
    const char *const pairs[] = {
        "cs", number(voice, pace->cs_target),
        "limit", number(voice, pace->turn_limit),
        "regen", number(voice, pace->energy_regen),
        "level_cs", number(voice, pace->cs_per_level),
        "r_level", number(voice, kit_unlock_level(&rules->kits[mode][0], SPELL_R)),
        "farm", number(voice, rules->intent.farm_cs[STANCE_MID]),
        "farm_again", number(voice, rules->intent.farm_cs[STANCE_BEHIND_MINIONS]),
        "trade", number(voice, rules->intent.trade_skills),
        "drain", number(voice, rules->tactics.dodge_drain),
        "away", number(voice, rules->tactics.away_turns),
        "push", number(voice, facts_of(rules, &usual, ACT_CS_PUSH)->cost),
        NULL};
    // clang-format on
    add_each_line(voice, screen_text(screen, ROLE_MAIN, word(voice, "rules.notes")),
                  format(voice, "rules.%s.notes", MODE_NAMES.all[mode]), pairs);
}

void rulebook_show(Screen *screen, const DuelRules *rules, Mode mode) {
    Voice *voice = screen->voice;
    Champion usual = champion_new(rules, mode, &(Entrant){0});
    screen->title = say(voice, "rules.title", "mode", word(voice, "mode.%s", MODE_NAMES.all[mode]));
    if (mode == MODE_INTENT) {
        show_mains(screen, rules);
        show_subs(screen, rules);
    } else {
        show_catches(screen, rules, &usual);
    }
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
    if (mode == MODE_TACTICS)
        show_catches(screen, rules, &who);
}
