#include "screen/views/rulebook.h"

#include "core/duel/tactics/facts.h"
#include "text/describe.h"

static void show_intent(Screen *screen, const DuelRules *rules) {
    Voice *voice = screen->voice;
    Panel *table = screen_panel(screen, ROLE_MAIN, word(voice, "rules.intent.table"));
    const char *heading = word(voice, "rules.corner");
    for (Main enemy = 0; enemy < MAIN_COUNT; enemy++)
        heading = join(voice, heading, "\t", word(voice, "main.%s", MAIN_NAMES.all[enemy]));
    panel_line(table, TONE_HEADING, heading);
    for (Main own = 0; own < MAIN_COUNT; own++) {
        const char *row = word(voice, "main.%s", MAIN_NAMES.all[own]);
        for (Main enemy = 0; enemy < MAIN_COUNT; enemy++) {
            const uint8_t *percent =
                rules->intent.exchange[intent_move(own, SUB_NONE)][intent_move(enemy, SUB_NONE)]
                    .percent;
            row = join(voice, row, "\t",
                       percent[SIDE_A] + percent[SIDE_B] == 0
                           ? "-"
                           : format(voice, "%d/%d", percent[SIDE_A], percent[SIDE_B]));
        }
        panel_line(table, TONE_PLAIN, row);
    }
    Panel *subs = screen_panel(screen, ROLE_MAIN, word(voice, "rules.intent.subs"));
    for (Sub sub = SUB_NONE + 1; sub < SUB_COUNT; sub++)
        panel_line(subs, TONE_PLAIN,
                   format(voice, "%s: %s", word(voice, "sub.%s", SUB_NAMES.all[sub]),
                          describe_sub(voice, rules, sub)));
}

static void show_tactics(Screen *screen, const DuelRules *rules) {
    static const Move ATTACKS[] = {MOVE_Q1_STAY,  MOVE_Q1_LEFT, MOVE_Q1_RIGHT, MOVE_Q1_BACK,
                                   MOVE_Q1_FRONT, ACT_Q2,       ACT_E1,        ACT_AA_CHAMP,
                                   ACT_R,         ACT_IGNITE};
    Voice *voice = screen->voice;
    Panel *table = screen_panel(screen, ROLE_MAIN, word(voice, "rules.tactics.table"));
    const char *heading = word(voice, "rules.corner");
    for (Spot spot = 0; spot < SPOT_COUNT; spot++)
        heading = join(voice, heading, "\t", word(voice, "spot.%s", SPOT_NAMES.all[spot]));
    panel_line(table, TONE_HEADING, heading);
    for (size_t i = 0; i < G_N_ELEMENTS(ATTACKS); i++) {
        const char *row = describe_move(voice, rules, MODE_TACTICS, ATTACKS[i]);
        for (Spot spot = 0; spot < SPOT_COUNT; spot++)
            row = join(voice, row, "\t",
                       facts_catch(&rules->tactics.kits[0].of[ATTACKS[i]], spot, ADJACENT) ? word(voice, "rules.hit")
                       : facts_catch(&rules->tactics.kits[0].of[ATTACKS[i]], spot, 0)      ? word(voice, "rules.hit_point_blank")
                                                            : "-");
        panel_line(table, TONE_PLAIN, row);
    }
}

void rulebook_show(Screen *screen, const DuelRules *rules, Mode mode) {
    Voice *voice = screen->voice;
    const Pace *pace = &rules->pace[mode];
    screen->title = say(voice, "rules.title", "mode", word(voice, "mode.%s", MODE_NAMES.all[mode]));
    if (mode == MODE_INTENT)
        show_intent(screen, rules);
    else
        show_tactics(screen, rules);
    Panel *notes = screen_panel(screen, ROLE_MAIN, word(voice, "rules.notes"));
    const char *key = format(voice, "rules.%s.notes", MODE_NAMES.all[mode]);
    for (int i = 0; i < entry_variants(json_object_get(voice->catalogue, key)); i++)
        panel_line(notes, TONE_PLAIN,
                   say_variant(voice, key, (uint64_t)i, "cs", number(voice, pace->cs_target),
                               "limit", number(voice, pace->turn_limit), "regen",
                               number(voice, pace->energy_regen), "level_cs",
                               number(voice, pace->cs_per_level), "r_level",
                               number(voice, kit_unlock_level(&rules->kits[mode][0], SPELL_R)), "farm",
                               number(voice, rules->intent.farm_cs[STANCE_MID]), "farm_again",
                               number(voice, rules->intent.farm_cs[STANCE_BEHIND_MINIONS]), "trade",
                               number(voice, rules->intent.trade_skills), "drain",
                               number(voice, rules->tactics.dodge_drain), "away",
                               number(voice, rules->tactics.away_turns), "push",
                               number(voice, rules->tactics.push_cost)));
}
