#include "screen/views/offers.h"

#include "ai/fitness.h"
#include "ai/review.h"
#include "core/duel/tactics/moves.h"
#include "text/describe.h"

typedef struct {
    Move *moves;
    int count;
    MoveSet left; // legal and not yet offered
} Offers;

static void offer(Offers *offers, int move) {
    if (offers->count < MAX_OFFERS && moves_have(offers->left, move)) {
        offers->moves[offers->count++] = (Move)move;
        offers->left &= ~move_bit(move);
    }
}

static void pick_intents(Offers *offers, const DuelRules *rules, const View *view) {
    static const Main ORDER[] = {MAIN_FARM,   MAIN_POKE,  MAIN_TRADE,
                                 MAIN_ALL_IN, MAIN_DODGE, MAIN_DEFEND};
    for (size_t i = 0; i < G_N_ELEMENTS(ORDER); i++)
        offers->moves[offers->count++] = intent_move(ORDER[i], SUB_NONE);
    bool can_dive = moves_have(duel_legal(rules, &view->known, other_side(view->side)),
                               intent_move(MAIN_ALL_IN, SUB_NONE));
    bool has_guard = champion_has(rules, view_self(view), SPELL_W);
    bool behind = view_self(view)->cs < view_foe(view)->cs;
    offer(offers, behind     ? intent_move(MAIN_POKE, SUB_ZONE)
                  : can_dive ? intent_move(MAIN_FARM, SUB_DODGE_READY)
                             : intent_move(MAIN_FARM, SUB_POKE_READY));
    offer(offers, !can_dive ? intent_move(MAIN_TRADE, SUB_FARM_SIDE)
                            : intent_move(has_guard ? MAIN_DEFEND : MAIN_DODGE, SUB_BAIT));
}

// The best of some moves by lane sense, or NO_MOVE if none is at least this good.
static int fittest(const DuelRules *rules, const View *view, MoveSet moves, int least) {
    int best = NO_MOVE;
    while (moves) {
        Move move = moves_pop(&moves);
        int fitness = fitness_of(rules, view, move);
        if (fitness >= least) {
            best = move;
            least = fitness + 1;
        }
    }
    return best;
}

// A second aim, at where the enemy last went or would most likely go.
static Move second_aim(const View *view) {
    Move last = view_foe(view)->last_move;
    if (last == ACT_MV_BACK || last == ACT_MV_FWD)
        return last == ACT_MV_BACK ? MOVE_Q1_BACK : MOVE_Q1_FRONT;
    return last == MOVE_DODGE_RIGHT || (last != MOVE_DODGE_LEFT && view->known.turn % 2)
               ? MOVE_Q1_RIGHT
               : MOVE_Q1_LEFT;
}

static void pick_actions(Offers *offers, const DuelRules *rules, const View *view) {
    MoveSet extra_forms = tactics_forms(ACT_Q1) | tactics_forms(ACT_MV_DODGE);
    offer(offers, moves_have(offers->left, ACT_CS)
                      ? ACT_CS
                      : fittest(rules, view, offers->left & ~extra_forms, 0));
    offer(offers, ACT_Q2);
    offer(offers, MOVE_Q1_STAY);
    offer(offers, second_aim(view));
    if (fitness_of(rules, view, MOVE_DODGE_LEFT) > 0) {
        offer(offers, MOVE_DODGE_LEFT);
        offer(offers, MOVE_DODGE_RIGHT);
    }
    if (view_self(view)->away > 0)
        offer(offers, ACT_WAIT);
    for (int i = 0; i < MAX_OFFERS; i++)
        offer(offers, fittest(rules, view, offers->left & ~extra_forms, 1));
    // There is always a way to press, to give ground and to hold, even where none looks wise.
    offer(offers, ACT_MV_FWD);
    offer(offers, ACT_MV_BACK);
    offer(offers, ACT_WAIT);
}

int offers_pick(const Brain *brain, const View *view, Move moves[MAX_OFFERS]) {
    Offers offers = {moves, 0, duel_legal(brain->rules, &view->known, view->side)};
    if (view->known.mode == MODE_INTENT)
        pick_intents(&offers, brain->rules, view);
    else
        pick_actions(&offers, brain->rules, view);
    return offers.count;
}

static MoveSet typical_answers(const DuelRules *rules, const Duel *duel, Side enemy) {
    MoveSet legal = duel_legal(rules, duel, enemy);
    MoveSet answers = 0;
    if (duel->mode == MODE_INTENT) {
        for (Main main = 0; main < MAIN_COUNT; main++)
            answers |= move_bit(intent_move(main, SUB_NONE));
        return answers & legal;
    }
    answers = move_bit(moves_have(legal, ACT_CS) ? ACT_CS : ACT_WAIT) |
              tactics_forms(ACT_MV_DODGE) | move_bit(ACT_MV_BACK);
    answers |= move_bit(moves_have(legal, ACT_Q2) ? ACT_Q2 : MOVE_Q1_STAY);
    return (answers | move_bit(moves_have(legal, ACT_AA_CHAMP) ? ACT_AA_CHAMP : ACT_MV_FWD)) &
           legal;
}

static GArray *preview(Voice *voice, const DuelRules *rules, const View *view,
                       const Action *action) {
    GArray *lines = lines_new();
    MoveSet answers = view_foe(view)->unseen || view_self(view)->away > 0
                          ? 0
                          : typical_answers(rules, &view->known, other_side(view->side));
    while (answers) {
        Action answer = action_of(moves_pop(&answers));
        Trade trade = review_trade(rules, view, action, &answer);
        lines_add(lines,
                  trade.dealt > trade.taken   ? TONE_GOOD
                  : trade.dealt < trade.taken ? TONE_BAD
                                              : TONE_NOTE,
                  format(voice, "%s\t%d/%d",
                         describe_move(voice, rules, (Mode)view->known.mode, answer.move),
                         trade.dealt, trade.taken));
    }
    return lines;
}

Choice *offers_add(Screen *screen, const DuelRules *rules, const View *view, const Action *action) {
    Voice *voice = screen->voice;
    Mode mode = (Mode)view->known.mode;
    Refusal refusal = duel_check(rules, &view->known, view->side, action);
    bool legal = refusal.kind == REFUSAL_NONE;
    const char *brief = describe_action(voice, rules, mode, action);
    const char *sentence =
        legal && !action->has_combo ? describe_offer(voice, rules, mode, action->move) : NULL;
    Choice *choice = screen_choice(
        screen, legal ? format(voice, "/play %s", offers_encode(voice, action)) : NULL,
        sentence ? sentence : brief,
        legal ? describe_stakes(voice, rules, view, action)
              : describe_refusal(voice, rules, view, refusal));
    choice->brief = brief;
    choice->emblem = MAIN_NAMES.all[duel_main_of(rules, mode, action->move)];
    choice->preview = legal ? preview(voice, rules, view, action) : NULL;
    return choice;
}

void offers_add_aims(Screen *screen, const DuelRules *rules, const View *view) {
    Voice *voice = screen->voice;
    if (view->known.mode != MODE_TACTICS ||
        !moves_have(duel_legal(rules, &view->known, view->side), MOVE_Q1_STAY))
        return;
    for (Spot aim = 0; (int)aim < AIM_COUNT; aim++) {
        Action shot = action_of(tactics_move(ACT_Q1, aim));
        screen->lane.aims[aim] =
            (Shortcut){0, format(voice, "/play %s", offers_encode(voice, &shot)),
                       describe_move(voice, rules, MODE_TACTICS, shot.move)};
    }
}

const char *offers_encode(Voice *voice, const Action *action) {
    const char *text = format(voice, "%d%s", action->move, action->has_combo ? ":" : "");
    for (int i = 0; i < action->length; i++)
        text = format(voice, "%s%d", text, action->combo[i]);
    return text;
}

bool offers_decode(const char *text, Mode mode, const DuelRules *rules, Action *action) {
    char *end;
    guint64 move = g_ascii_strtoull(text, &end, 10);
    if (end == text || move >= (mode == MODE_INTENT ? INTENT_MOVES : TACTICS_MOVES))
        return false;
    *action = action_of((Move)move);
    if (mode == MODE_TACTICS)
        return !*end && (tactics_act(action->move) != ACT_BUY ||
                         tactics_item(action->move) < rules->tactics.item_count);
    action->has_combo = *end == ':';
    for (end += action->has_combo;
         *end >= '0' && *end < '0' + SKILL_COUNT && action->length < MAX_COMBO; end++)
        action->combo[action->length++] = (uint8_t)(*end - '0');
    return !*end;
}
