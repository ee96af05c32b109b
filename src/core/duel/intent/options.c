// The intents that are worth weighing.
#include "core/duel/mode.h"

#include "core/duel/intent/combo.h"

typedef struct {
    const DuelRules *rules;
    const Champion *self;
    Action *all;
    int count;
} Options;

// Subs that cost energy and can change nothing.
static MoveSet pointless_moves(void) {
    MoveSet farm = intent_with_main(MAIN_FARM);
    return (intent_with_sub(SUB_POKE_READY) & ~farm) | (intent_with_sub(SUB_FARM_SIDE) & farm);
}

// Adds the move with these skills, if they can be cast and it does not have them yet.
static void offer(Options *options, Move move, SkillSet skills) {
    for (int i = options->count - 1; i >= 0 && options->all[i].move == move; i--)
        if (combo_of(options->rules, options->self, &options->all[i]) == skills)
            return;
    Action action = action_with_skills(move, skills);
    if (options->count < MAX_OPTIONS &&
        combo_check(options->rules, options->self, &action).kind == REFUSAL_NONE)
        options->all[options->count++] = action;
}

// A spell with its recast, if it has one.
static SkillSet whole_spell(const Kit *kit, Spell spell) {
    SkillSet opener = skill_bit(spell_skill(spell));
    return (opener | (opener << 1 & CAST_RECASTS)) & kit->skills;
}

static void offer_other_combos(Options *options, Main main, SkillSet usual) {
    const Kit *kit = champion_kit(options->rules, options->self);
    Move move = intent_move(main, SUB_NONE);
    SkillSet guard = CAST_W1 & kit->skills & ~kit->attacks;
    switch (main) {
    case MAIN_ALL_IN:
        offer(options, move, usual | CAST_IGNITE);
        offer(options, move, usual | whole_spell(kit, SPELL_W));
        offer(options, move, usual | whole_spell(kit, SPELL_E));
        break;
    case MAIN_TRADE:
        for (Spell spell = 0; spell < SPELL_R; spell++)
            offer(options, move,
                  combo_filled(whole_spell(kit, spell), options->rules->intent.trade_skills));
        break;
    case MAIN_POKE:
        offer(options, move, CAST_Q1);
        offer(options, move, CAST_E1);
        break;
    default: offer(options, move, usual ^ guard);
    }
}

int intent_options(const DuelRules *rules, const Duel *duel, Side side, Action out[MAX_OPTIONS]) {
    Options options = {.rules = rules, .self = &duel->champion[side], .all = out};
    for (MoveSet moves = intent_legal(rules, duel, side) & ~pointless_moves(); moves;) {
        Move move = moves_pop(&moves);
        ComboSize size = (ComboSize)rules->intent.form[move].size;
        out[options.count++] = action_of(move);
        // Basic attacks alone save the spells for a better moment.
        if ((size == SIZE_POKE || size == SIZE_TRADE) && intent_sub(move) != SUB_BAIT)
            offer(&options, move, combo_filled(0, combo_limit(&rules->intent, size)));
        if (intent_sub(move) == SUB_NONE)
            offer_other_combos(&options, intent_main(move), combo_usual(rules, options.self, move));
    }
    return options.count;
}

MoveSet intent_moves_alike(const DuelRules *rules, const Duel *duel, Side side, Move move) {
    (void)rules;
    (void)duel;
    (void)side;
    return move_bit(move);
}
