// What a player sees at a table: the invitation, the turn, the wait and the result.
#include "screen/scenes/duel.h"
#include "screen/views/board.h"
#include "screen/views/read.h"
#include "text/describe.h"

static void draw_invitation(const Table *table, Side side, Screen *screen) {
    Voice *voice = screen->voice;
    const char *mode = word(voice, "mode.%s", MODE_NAMES.all[table->match->plan.mode]);
    screen->title = say(voice, table->live.timed ? "friend.live" : "friend.leisure", "mode", mode);
    Panel *panel = screen_panel(screen, ROLE_MAIN, NULL);
    if (!table_awaits_friend(table)) {
        panel_line(panel, TONE_BAD, word(voice, "friend.seat_taken"));
    } else if (side == NOBODY) {
        panel_line(panel, TONE_PLAIN, word(voice, "friend.invited"));
        panel_line(panel, TONE_NOTE,
                   word(voice, "mode.%s.about", MODE_NAMES.all[table->match->plan.mode]));
        screen_choice(screen, "/accept", word(voice, "friend.accept"), NULL);
    } else {
        panel_line(panel, TONE_PLAIN, word(voice, "friend.send_link"));
        screen->shares_link = true;
        screen_choice(screen, "/resign yes", word(voice, "friend.cancel"), NULL);
    }
    screen_choice(screen, "/rules", word(voice, "menu.rules"), NULL);
}

static void draw_result(const Table *table, Side side, Screen *screen) {
    Voice *voice = screen->voice;
    const MatchPlan *plan = &table->match->plan;
    Panel *panel = board_result(screen, table->match, side);
    if (table->live.guess != NO_GUESS) {
        bool right = table->live.guess == (int)plan->seats[SIDE_B].bot;
        panel_line(panel, right ? TONE_GOOD : TONE_BAD,
                   say(voice, right ? "guess.right" : "guess.wrong", "name",
                       word(voice, "bot.%s", BOT_NAMES.all[table->live.guess])));
    }
    if (table->prize.gold + table->prize.experience > 0)
        panel_line(panel, TONE_GOOD,
                   say(voice, "result.prize", "name", plan->seats[SIDE_A].hero, "experience",
                       number(voice, table->prize.experience), "gold",
                       number(voice, table->prize.gold)));
    screen->is_final = true;
    screen->shares_link = table_is_friendly(table);
    screen_choice(screen, "/review", word(voice, "result.review"),
                  word(voice, "result.review.about"));
    screen_choice(screen, "/replay", word(voice, "result.replay"), NULL);
    screen_choice(screen, "/rematch",
                  word(voice, *table->live.rematch ? "result.rematch.accept" : "result.rematch"),
                  NULL);
    if (*plan->rival)
        screen_choice(screen, "/ladder", word(voice, "menu.ladder"), NULL);
    screen_choice(screen, "/menu", word(voice, "result.menu"), NULL);
}

static void draw_question(const DuelScene *duel, Screen *screen) {
    Voice *voice = screen->voice;
    screen_choice(screen, "/back", word(voice, "duel.play_on"), NULL);
    if (duel->asking == ASKING_RESIGN)
        screen_choice(screen, "/resign yes", word(voice, "duel.resign"), NULL)->style =
            CHOICE_GRAVE;
    for (int kind = 0; duel->asking == ASKING_GUESS && kind < PERSONALITIES; kind++)
        screen_choice(screen, format(voice, "/guess %s", BOT_NAMES.all[kind]),
                      word(voice, "bot.%s", BOT_NAMES.all[kind]),
                      word(voice, "bot.%s.about", BOT_NAMES.all[kind]));
}

static void draw_turn(const DuelScene *duel, Side side, Screen *screen) {
    Voice *voice = screen->voice;
    const Table *table = duel->table;
    const Match *match = table->match;
    View view = view_of(&match->now, side);
    screen->clock_ms = table_time_left_ms(table, side);
    if (duel->asking != ASKING_NOTHING) {
        draw_question(duel, screen);
    } else if (table->live.chosen[side]) {
        panel_line(
            screen_panel(screen, ROLE_MAIN, word(voice, "friend.waiting")), TONE_OWN,
            describe_action(voice, match->rules, view_self(&view), &table->live.choice[side]));
        screen_choice(screen, "/undo", word(voice, "friend.take_back"), NULL);
    } else {
        picker_show(&duel->picker, screen, match->brain, &view);
        if (duel->picker.stage == PICK_OFFER && duel_scene_can_wait_out(duel))
            screen_choice(screen, "/wait", word(voice, "duel.wait_out"), NULL)->brief =
                word(voice, "duel.wait_out.brief");
        screen->prompt = word(voice, "duel.prompt");
    }
    if (!table_is_friendly(table))
        screen_shortcut(screen, 'h', "hint");
    screen_shortcut(screen, '\t', "read");
    screen_shortcut(screen, '?', "rules");
    if (match->plan.secret && table->live.guess == NO_GUESS)
        screen_shortcut(screen, 'g', "guess");
    screen_shortcut(screen, 'r', "resign");
}

void duel_scene_draw(Session *session, Scene *scene, Screen *screen) {
    DuelScene *duel = (DuelScene *)scene;
    const Table *table = duel->table;
    const Match *match = table->match;
    Side side = duel_scene_side(session, duel);
    screen->match_id = *table->id ? table->id : NULL;
    screen->scene = "duel";
    if (duel->script)
        screen->address = format(screen->voice, "/tutorial %s", MODE_NAMES.all[match->plan.mode]);
    if (screen->match_id)
        screen->address = format(screen->voice, "/open %s", table->id);
    if (side == NOBODY || table_awaits_friend(table)) {
        draw_invitation(table, side, screen);
        return;
    }
    transcript_update(&duel->transcript, session->lobby->game, session->language, match, side);
    transcript_show(&duel->transcript, screen, match_length(match));
    board_show(screen, match, match_length(match), side);
    if (duel->script && duel->script->draw(session, duel, screen))
        return;
    if (duel_is_over(&match->now)) {
        draw_result(table, side, screen);
        return;
    }
    draw_turn(duel, side, screen);
    if (setting_is_on(session, "read", false))
        read_show(screen, match, side);
}
