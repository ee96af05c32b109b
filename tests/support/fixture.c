#include "support/fixture.h"

#include "ai/mix.h"
#include "content/action_json.h"
#include "content/state_json.h"

const Game *game(void) {
    static Game *loaded;
    if (!loaded)
        loaded = game_load(NULL, NULL);
    assert_non_null(loaded);
    return loaded;
}

const DuelRules *rules(void) { return &game()->content->duel; }

const Brain *brain(void) { return &game()->content->brain; }

static void close_soundly(Node root) {
    GError *error = NULL;
    if (!document_close(root, &error))
        fail_msg("%s", error->message);
}

Scenario scenario(Mode mode, const char *setup) {
    Scenario made = {duel_new(rules(), mode, NULL)};
    g_autofree char *text = g_strdelimit(g_strdup_printf("{%s}", setup), "'", '"');
    g_autoptr(json_t) json = json_loads(text, 0, NULL);
    assert_non_null(json);
    Node root = document_open("setup", json);
    state_set_up(root, rules(), &made.duel);
    close_soundly(root);
    return made;
}

Action action(Mode mode, const char *words) {
    g_auto(GStrv) each = g_strsplit(words, " ", -1);
    const DuelRules *in_force = rules();
    g_autoptr(json_t) json = json_pack("{ss}", mode == MODE_INTENT ? "main" : "id", each[0]);
    g_autoptr(json_t) skills = json_array();
    for (char **next = each + 1; *next; next++) {
        if (mode == MODE_TACTICS)
            json_put(json, g_str_equal(each[0], "BUY") ? "item" : "dir", json_string(*next));
        else if (names_find(&SUB_NAMES, *next) >= 0)
            json_put(json, "sub", json_string(*next));
        else if (json_array_append_new(skills, json_string(*next)) == 0)
            json_object_set(json, "skills", skills);
    }
    Node root = document_open(words, json);
    Action read = action_read(root, mode, in_force);
    close_soundly(root);
    return read;
}

void play(Scenario *scenario, const char *a, const char *b) {
    Mode mode = (Mode)scenario->duel.mode;
    const Action actions[] = {action(mode, a), action(mode, b)};
    for_each_side(side) {
        RefusalKind why = duel_check(rules(), &scenario->duel, side, &actions[side]).kind;
        if (why != REFUSAL_NONE)
            fail_msg("%s is refused: %s", side == SIDE_A ? a : b, REFUSAL_NAMES.all[why]);
    }
    duel_advance(rules(), &scenario->duel, actions, &scenario->turn);
}

Scenario after(Mode mode, const char *setup, const char *a, const char *b) {
    Scenario made = scenario(mode, setup);
    play(&made, a, b);
    return made;
}

const char *refusal(const Scenario *scenario, const char *words) {
    Action asked = action((Mode)scenario->duel.mode, words);
    return REFUSAL_NAMES.all[duel_check(rules(), &scenario->duel, SIDE_A, &asked).kind];
}

int hp_worth(Mode mode, Skill skill, int level) {
    const Kit *kit = &rules()->kits[mode][0];
    Blow blow = kit->level[level].blow[skill];
    int share = blow.physical + blow.magic + kit_share(kit, level, skill, EFFECT_BURN) +
                kit_share(kit, level, skill, EFFECT_SHIELD);
    return (standard_hp(rules(), level) * share + 5000) / 10000;
}

Action any_action(const Duel *duel, Side side, Rng *rng) {
    Action plain = action_of(draw_uniform(rng, duel_legal(rules(), duel, side)));
    if (duel->mode != MODE_INTENT)
        return plain;
    uint64_t bits = rng_next(rng);
    Action own = action_with_skills(plain.move, (SkillSet)(bits & bits >> 32) % SKILL_SETS);
    return duel_check(rules(), duel, side, &own).kind == REFUSAL_NONE ? own : plain;
}
