#include "support/lab.h"

static const char ROUND_NUMBERS[] =
    "{'champion.json': {'base_hp': 1000, 'hp_per_level': 0, 'energy': 200, 'start_level': 3,"
    " 'bleed_stacks': 2}, 'intent.json': {'energy_regen': 0, 'cs_target': 99},"
    " 'tactics.json': {'energy_regen': 0}}";

static const char PLAIN[] =
    "{'hp_percent': 100, 'skill_order': ['Q', 'W', 'E', 'Q', 'Q', 'R', 'Q', 'W', 'Q', 'W', 'R',"
    " 'W', 'W', 'E', 'E', 'R', 'E', 'E'],"
    " 'AA': {'hits': 'targeted', 'range': 2, 'effects': {'damage': 5}},"
    " 'Q1': {'hits': 'skillshot', 'range': 3, 'cost': 20, 'cooldown': 2, 'effects': {'damage': "
    "10}},"
    " 'W1': {'hits': 'self', 'cost': 20, 'cooldown': 5, 'effects': {}},"
    " 'E1': {'hits': 'targeted', 'range': 2, 'cost': 20, 'cooldown': 0, 'effects': {'damage': "
    "10}}}";

static json_t *parsed(const char *quoted) {
    g_autofree char *text = g_strdelimit(g_strdup(quoted), "'", '"');
    json_t *json = json_loads(text, 0, NULL);
    assert_non_null(json);
    return json;
}

static bool read_rules(const char *edits, DuelRules *rules, GError **error) {
    g_autoptr(json_t) round = parsed(ROUND_NUMBERS);
    g_autoptr(json_t) plain = parsed(PLAIN);
    g_autofree char *object = g_strdup_printf("{%s}", edits);
    g_autoptr(json_t) own = parsed(object);
    g_autoptr(json_t) source = json_overridden(game()->content->duel_source, round);
    json_put(source, "champions/a.json", json_overridden(plain, own));
    json_put(source, "champions/b.json", json_incref(plain));
    Node root = document_open("lab", source);
    duel_data_read(root, rules);
    return document_close(root, error);
}

Lab lab_open(Mode mode, const char *edits) {
    Lab lab = {.rules = g_new0(DuelRules, 1)};
    GError *error = NULL;
    if (!read_rules(edits, lab.rules, &error))
        fail_msg("%s", error->message);
    lab.duel = duel_new(lab.rules, mode,
                        (const Entrant[]){{.kit = champion_find(lab.rules, "a")},
                                          {.kit = champion_find(lab.rules, "b")}});
    return lab;
}

char *lab_fault(const char *edits) {
    g_autofree DuelRules *unused = g_new0(DuelRules, 1);
    g_autoptr(GError) error = NULL;
    assert_false(read_rules(edits, unused, &error));
    return g_strdup(error->message);
}

const char *lab_refusal(const Lab *lab, Side side, const char *words) {
    Action asked = action((Mode)lab->duel.mode, words);
    return REFUSAL_NAMES.all[duel_check(lab->rules, &lab->duel, side, &asked).kind];
}

void lab_play(Lab *lab, const char *a, const char *b) {
    Mode mode = (Mode)lab->duel.mode;
    assert_string_equal(lab_refusal(lab, SIDE_A, a), "none");
    assert_string_equal(lab_refusal(lab, SIDE_B, b), "none");
    duel_advance(lab->rules, &lab->duel, (const Action[]){action(mode, a), action(mode, b)},
                 &lab->turn);
}
