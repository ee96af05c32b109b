#include "screen/scenes/table_screen.h"

#include "screen/scenes/friend_screen.h"
#include "screen/views/board.h"
#include "screen/views/read.h"
#include "screen/views/styles.h"
#include "text/describe.h"

static void draw_result(Session *session, const Table *table, const Memoir *memoir,
                        Screen *screen) {
    Voice *voice = screen->voice;
    const MatchPlan *plan = &table->match->plan;
    Block *block = board_result(screen, memoir);
    const Style *named = table_named_style(table);
    if (named)
        block_line(block, TONE_GOOD,
                   say(voice, "guess.named_on", "name", style_name(voice, named->id), "n",
                       number(voice, table->state.guess_turn)));
    screen->is_final = true;
    for (const Area *area = session->areas; area->routes; area++)
        if (area->result)
            area->result(session, table, screen);
    screen_choice(screen, "/review", word(voice, "result.review"),
                  word(voice, "result.review.about"));
    screen_choice(screen, "/replay", word(voice, "result.replay"), NULL);
    if (table_is_friendly(table)) {
        friend_screen_result(session, table, block, screen);
    } else if (duel_has_rematch(plan)) {
        screen_choice(screen, "/rematch", word(voice, "result.rematch"), NULL);
        screen_choice(screen, "/pick /rematch anew", word(voice, "result.rematch.anew"), NULL)
            ->brief = word(voice, "result.anew.brief");
    }
    if (*plan->rival)
        screen_choice(screen, "/ladder", word(voice, "menu.ladder"), NULL);
    screen_choice(screen, "/menu", word(voice, "result.menu"), NULL);
}

static void offer_styles(const Brain *brain, Screen *screen) {
    Voice *voice = screen->voice;
    for (const Style *style = brain->styles; style < brain->styles + brain->style_count; style++)
        screen_choice(screen, format(voice, "/guess %s", style->id), style_name(voice, style->id),
                      style_about(voice, style->id))
            ->portrait = format(voice, "bot.%s", style->id);
    screen_choice(screen, "/styles", word(voice, "styles.title"), NULL);
}

static void draw_question(const DuelScene *duel, Screen *screen) {
    Voice *voice = screen->voice;
    screen_choice(screen, "/back",
                  word(voice, duel->asking == ASKING_REMARK ? "key.back" : "duel.play_on"), NULL);
    if (duel->asking == ASKING_RESIGN) {
        screen_choice(screen, "/resign yes", word(voice, "duel.resign"), NULL)->style =
            CHOICE_GRAVE;
        screen->prompt = word(voice, "duel.resign.prompt");
    }
    if (duel->asking == ASKING_GUESS)
        offer_styles(duel->table->match->brain, screen);
    for (int i = 0; duel->asking == ASKING_REMARK && i < REMARK_NAMES.count; i++)
        screen_choice(screen, format(voice, "/say %s", REMARK_NAMES.all[i]),
                      word(voice, "remark.%s", REMARK_NAMES.all[i]), NULL);
}

static void draw_turn(const DuelScene *duel, const Memoir *memoir, Screen *screen) {
    Voice *voice = screen->voice;
    const Table *table = duel->table;
    const View *view = &memoir->now;
    Side side = view->side;
    if (table->state.chosen[side]) {
        const char *title =
            say(voice, "friend.waiting", "name", board_name(voice, memoir, other_side(side)));
        block_line(
            screen_text(screen, ROLE_MAIN, title), TONE_OWN,
            describe_action(voice, memoir->rules, view_self(view), &table->state.choice[side]));
        screen_choice(screen, "/undo", word(voice, "friend.take_back"), NULL);
        return;
    }
    picker_show(&duel->picker, screen, memoir->brain, view);
    if (duel->picker.stage == PICK_OFFER && table_can_wait_out(table, side)) {
        Choice *wait = screen_choice(screen, "/wait", word(voice, "duel.wait_out"), NULL);
        wait->brief = word(voice, "duel.wait_out.brief");
        wait->key = 'B';
    }
    screen->prompt = word(voice, table->lobby->online ? "duel.prompt.brief" : "duel.prompt");
}

static void add_shortcuts(const Table *table, Screen *screen) {
    if (!table_is_friendly(table))
        screen_shortcut(screen, 'h', "hint");
    screen_shortcut(screen, '\t', "read");
    screen_shortcut(screen, '?', "rules");
    if (table->match->plan.secret && table->state.guess == NO_GUESS)
        screen_shortcut(screen, 'g', "guess");
    screen_shortcut(screen, 'r', "resign");
    // One who accepted in a chat app's browser may never have seen the menu.
    if (table_is_friendly(table))
        screen_shortcut(screen, 'm', "me");
}

void table_screen_draw(Session *session, Scene *scene, Screen *screen) {
    DuelScene *duel = (DuelScene *)scene;
    const Table *table = duel->table;
    const Match *match = table->match;
    Side side = duel_scene_side(session, duel);
    bool over = duel_is_over(&match->now);
    if (*table->id)
        screen->address = format(screen->voice, "/open %s", table->id);
    if (side == NOBODY || table_has_empty_seat(table)) {
        friend_screen_invitation(session, table, screen);
        return;
    }
    Memoir memoir = memoir_of(match, side);
    transcript_update(&duel->transcript, session->lobby->game, session->language, &memoir);
    transcript_show(&duel->transcript, screen, memoir.count);
    board_show(screen, &memoir, memoir.count);
    if (duel->script && duel->script->draw && duel->script->draw(session, duel, screen))
        return;
    if (over && duel->asking != ASKING_REMARK)
        draw_result(session, table, &memoir, screen);
    else if (duel->asking != ASKING_NOTHING)
        draw_question(duel, screen);
    else
        draw_turn(duel, &memoir, screen);
    if (table_is_friendly(table))
        friend_screen_table(table, side, screen);
    if (!over)
        add_shortcuts(table, screen);
    if (!over && setting_is_on(session, "read", false))
        read_draw(screen, &memoir, table_named_style(table));
}
