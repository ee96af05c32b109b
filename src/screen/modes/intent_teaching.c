// Intent mode's rule page and lessons.
#include "screen/modes/intent_teaching.h"

#include "content/duel_names.h"

const char *describe_sub(Voice *voice, const DuelRules *rules, Sub sub) {
    const IntentRules *intent = &rules->intent;
    return say(voice, format(voice, "sub.%s.about", SUB_NAMES.all[sub]), "cost",
               number(voice, intent->sub_cost[sub]), "percent",
               number(voice, intent->percent.dodge_ready), "cs", number(voice, intent->side_cs),
               "hit_cs", number(voice, intent->side_cs_under_fire), "baiter",
               number(voice, intent->percent.baiter), "baited",
               number(voice, intent->percent.baited));
}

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

static void show_tables(Screen *screen, const DuelRules *rules, const Champion *who) {
    (void)who;
    show_mains(screen, rules);
    show_subs(screen, rules);
}

static Figures figures(const DuelRules *rules) {
    return (Figures){{{"farm", rules->intent.farm_cs[STANCE_MID]},
                      {"farm_again", rules->intent.farm_cs[STANCE_BEHIND_MINIONS]},
                      {"farm_far", rules->intent.farm_cs[STANCE_FAR]},
                      {"trade", rules->intent.trade_skills}}};
}

#define WITH(main, sub) (MAIN_##main * SUB_COUNT + SUB_##sub)
#define JUST(main) WITH(main, NONE)
#define JAB .enemy_combo = CAST_AA // which keeps the partner's Q for later

// clang-format off
static const Lesson LESSONS[] = {
    {.mode = MODE_INTENT,
     EXERCISES({JUST(FARM), JUST(POKE)},
               {JUST(POKE), JUST(TRADE), JAB},
               {JUST(ALL_IN), JUST(DEFEND)},
               {JUST(DODGE), JUST(FARM)},
               {JUST(TRADE), WITH(DODGE, BAIT), .also = 1ULL << WITH(DEFEND, BAIT)})},
    {"monk", MODE_INTENT,
     EXERCISES({JUST(TRADE), JUST(DEFEND), CAST_W1},
               {JUST(DODGE), JUST(FARM)},
               {JUST(FARM), JUST(ALL_IN), CAST_Q1 | CAST_Q2 | CAST_R})},
    {"archer", MODE_INTENT,
     EXERCISES({JUST(POKE), JUST(DEFEND), CAST_W1, JAB},
               {JUST(TRADE), JUST(DODGE)},
               {JUST(FARM), JUST(TRADE), CAST_E1 | CAST_AA},
               {JUST(DEFEND), JUST(FARM)})},
    {"shade", MODE_INTENT,
     EXERCISES({JUST(POKE), JUST(DEFEND), CAST_W1, JAB},
               {JUST(FARM), JUST(TRADE), CAST_R | CAST_AA},
               {JUST(FARM), JUST(POKE), CAST_Q1},
               {JUST(TRADE), JUST(DODGE)})},
    {"brute", MODE_INTENT,
     EXERCISES({JUST(FARM), JUST(POKE), CAST_Q1},
               {JUST(POKE), JUST(TRADE), CAST_E1 | CAST_AA | CAST_SECOND_AA, JAB},
               {JUST(FARM), JUST(TRADE), CAST_R | CAST_AA})},
};
// clang-format on

const ModeTeaching INTENT_TEACHING = {
    .show_tables = show_tables,
    .figures = figures,
    .lessons = LESSONS,
    .lesson_count = G_N_ELEMENTS(LESSONS),
};
