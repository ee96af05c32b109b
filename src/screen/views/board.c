#include "screen/views/board.h"

#include "ai/bot.h"
#include "content/names.h"
#include "screen/views/field.h"
#include "screen/views/fighter.h"
#include "screen/views/opponent_name.h"
#include "screen/views/styles.h"
#include "text/outlook.h"

const char *board_name(Voice *voice, const Match *match, Side side, Side viewer) {
    const Seat *seat = &match->plan.seats[side];
    if (*seat->hero)
        return seat->hero;
    if (side == viewer && !match->plan.onlooker)
        return word(voice, "name.you");
    if (*seat->name)
        return seat->name;
    g_autofree char *key = match_seat_key(&match->plan, side);
    return opponent_name(voice, key);
}

const char *board_rival_says(Voice *voice, const Match *match, const char *occasion) {
    const char *key = format(voice, "rival.%s.%s", match->plan.rival, occasion);
    if (!json_object_get(voice->catalogue, key))
        return NULL;
    Side person = match_person(&match->plan);
    return format(voice, "%s: \"%s\"", board_name(voice, match, other_side(person), person),
                  voice_line(voice, key, match->plan.seed));
}

static void show_outlook(Screen *screen, const Match *match, const View *view) {
    g_autofree Move *seen = g_new(Move, (size_t)match_length(match) + 1);
    for (int i = 0; i < match_length(match); i++)
        seen[i] = turn_seen_by(&match_turn(match, i)->turn, view->side)
                      .of[other_side(view->side)]
                      .action.move;
    Block *block = screen_text(screen, ROLE_MAIN, NULL);
    block->id = "outlook";
    block_line(block, TONE_OWN,
               outlook_tell(screen->voice, match->rules, view, seen, match_length(match)));
}

void board_show(Screen *screen, const Match *match, int turn, Side viewer) {
    Voice *voice = screen->voice;
    View view =
        view_of(turn == match_length(match) ? &match->now : match_state(match, turn), viewer);
    Episode episode = turn > 0 ? match_episode(match, turn - 1, viewer) : (Episode){0};
    screen->title =
        say(voice, "board.title", "mode", word(voice, "mode.%s", MODE_NAMES.all[match->plan.mode]),
            "name", board_name(voice, match, other_side(viewer), viewer));
    screen->status =
        say(voice, "board.turn", "n", number(voice, view.known.turn + !duel_is_over(&view.known)),
            "limit", number(voice, match->rules->pace[match->plan.mode].turn_limit));
    const char *names[PARTIES];
    for (int party = 0; party < PARTIES; party++) {
        Side side = side_of_party(&view, party);
        const Seat *seat = &match->plan.seats[side];
        g_autofree char *key = match_seat_key(&match->plan, side);
        names[party] = board_name(voice, match, side, viewer);
        Block *fighter = fighter_show(screen, match->rules, &view, party, names[party]);
        if (seat->controller == CONTROLLER_BOT)
            fighter->portrait = opponent_portrait(voice, key);
    }
    const char *const *for_onlooker = match->plan.onlooker ? names : NULL;
    field_show_lane(screen, match->rules, &view, turn > 0 ? &episode : NULL, for_onlooker);
    if (!duel_is_over(&view.known))
        field_show_timeline(screen, match->rules, &view, for_onlooker);
    if (turn > 0)
        field_show_beats(screen, &episode);
    if (turn == match_length(match) && !duel_is_over(&view.known) && !match->plan.onlooker)
        show_outlook(screen, match, &view);
}

Block *board_result(Screen *screen, const Match *match, Side viewer) {
    Voice *voice = screen->voice;
    const Duel *duel = &match->now;
    const Seat *seat = &match->plan.seats[other_side(viewer)];
    bool won = duel->winner == viewer;
    const char *outcome = duel->winner == NOBODY ? "draw" : won ? "win" : "loss";
    Block *block = screen_text(screen, ROLE_MAIN, word(voice, "outcome.%s", outcome));
    block->id = "result";
    block_line(block,
               duel->winner == NOBODY ? TONE_PLAIN
               : won                  ? TONE_GOOD
                                      : TONE_BAD,
               say(voice, format(voice, "ending.%s.%s", match_ending_name(match), outcome), "turns",
                   number(voice, duel->turn)));
    block_line(block, TONE_STORY,
               board_rival_says(voice, match,
                                duel->winner == NOBODY ? "draw"
                                : won                  ? "concede"
                                                       : "gloat"));
    const Style *style = seat_has_personality(seat) ? bot_style(match->brain, seat->bot) : NULL;
    if (style) {
        block_line(block, TONE_HEADING,
                   say(voice, "result.personality", "name", style_name(voice, style->id)));
        style_tells(voice, style, match->plan.mode, block->lines);
    }
    return block;
}
