// Tactics mode's rule page and lessons.
#include "content/duel_names.h"
#include "core/duel/tactics/facts.h"
#include "screen/modes/mode_teaching.h"
#include "text/describe.h"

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

static Figures figures(const DuelRules *rules) {
    return (Figures){{{"drain", rules->tactics.dodge_drain},
                      {"away", rules->tactics.away_turns},
                      {"push", rules->tactics.kits[0].of[ACT_CS_PUSH].cost}}};
}

// clang-format off
static const Lesson LESSONS[] = {
    {.mode = MODE_TACTICS, .cell = {2, 3}, .wave_cell = 3,
     EXERCISES({ACT_CS, ACT_CS},
               {ACT_CS, MOVE_Q1_STAY},
               {ACT_WAIT, ACT_Q2},
               {MOVE_Q1_STAY, MOVE_DODGE_LEFT, .also = 1ULL << MOVE_DODGE_RIGHT},
               {MOVE_DODGE_LEFT, ACT_E1},
               {ACT_CS, ACT_CS_PUSH},
               {ACT_E1, ACT_MV_BACK})},
    {"monk", MODE_TACTICS, .cell = {0, 2}, .wave_cell = 2,
     EXERCISES({MOVE_DODGE_LEFT, MOVE_Q1_LEFT},
               {ACT_MV_BACK, ACT_Q2},
               {MOVE_DODGE_RIGHT, ACT_E1},
               {ACT_WAIT, ACT_E2},
               {ACT_MV_BACK, ACT_R})},
    {"archer", MODE_TACTICS, .cell = {1, 3}, .wave_cell = 2,
     EXERCISES({ACT_CS, ACT_AA_CHAMP},
               {ACT_CS, MOVE_W1_FRONT},
               {ACT_MV_FWD, MOVE_Q1_FRONT},
               {ACT_E1, ACT_E1},
               {ACT_RECALL, ACT_R})},
    {"shade", MODE_TACTICS, .cell = {1, 3}, .wave_cell = 2,
     EXERCISES({ACT_CS, MOVE_W1_LEFT},
               {MOVE_DODGE_LEFT, MOVE_Q1_RIGHT},
               {ACT_WAIT, ACT_R},
               {MOVE_DODGE_RIGHT, ACT_E1},
               {ACT_E1, ACT_W2})},
    {"brute", MODE_TACTICS, .cell = {1, 3}, .wave_cell = 2,
     EXERCISES({ACT_CS, MOVE_Q1_STAY},
               {ACT_MV_BACK, ACT_AA_CHAMP},
               {MOVE_DODGE_LEFT, ACT_E1},
               {MOVE_Q1_STAY, ACT_W1},
               {ACT_WAIT, ACT_R})},
};
// clang-format on

const ModeTeaching TACTICS_TEACHING = {
    .show_tables = show_catches,
    .tables_differ_by_champion = true,
    .figures = figures,
    .lessons = LESSONS,
    .lesson_count = G_N_ELEMENTS(LESSONS),
};
