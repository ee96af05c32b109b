#include "screen/views/board.h"

#include "content/names.h"
#include "screen/views/field.h"
#include "screen/views/fighter.h"
#include "screen/views/opponent_name.h"
#include "screen/views/styles.h"
#include "text/outlook.h"

const char *board_name(Voice *voice, const Memoir *memoir, Side side) {
    const Contestant *contestant = &memoir->contestants[side];
    if (side == memoir->now.side && !memoir->is_onlookers && !contestant->is_hero)
        return word(voice, "name.you");
    return *contestant->name ? contestant->name : opponent_name(voice, contestant->key);
}

const char *board_rival_says(Voice *voice, const Memoir *memoir, const char *occasion) {
    const char *key = format(voice, "rival.%s.%s", memoir->rival, occasion);
    if (!json_object_get(voice->catalogue, key))
        return NULL;
    Side rival = memoir->contestants[SIDE_B].is_bot ? SIDE_B : SIDE_A;
    return format(voice, "%s: \"%s\"", board_name(voice, memoir, rival),
                  voice_line(voice, key, memoir->wording));
}

static void show_outlook(Screen *screen, const Memoir *memoir) {
    g_autofree Move *seen = g_new(Move, (size_t)memoir->count + 1);
    for (int i = 0; i < memoir->count; i++)
        seen[i] = memoir_enemy_move(memoir, i);
    Block *block = screen_text(screen, ROLE_MAIN, NULL);
    block->id = "outlook";
    block_line(block, TONE_OWN,
               outlook_tell(screen->voice, memoir->rules, &memoir->now, seen, memoir->count));
}

void board_show(Screen *screen, const Memoir *memoir, int turn) {
    Voice *voice = screen->voice;
    const DuelRules *rules = memoir->rules;
    View view = turn == memoir->count ? memoir->now : memoir_view(memoir, turn);
    Episode episode = turn > 0 ? memoir_turn(memoir, turn - 1) : (Episode){0};
    bool over = duel_is_over(&view.known);
    const char *names[PARTIES];
    for (int party = 0; party < PARTIES; party++) {
        Side side = side_of_party(&view, party);
        names[party] = board_name(voice, memoir, side);
        Block *fighter = fighter_show(screen, rules, &view, party, names[party]);
        if (memoir->contestants[side].is_bot)
            fighter->portrait = opponent_portrait(voice, memoir->contestants[side].key);
    }
    screen->title =
        say(voice, "board.title", "mode", word(voice, "mode.%s", MODE_NAMES.all[view.known.mode]),
            "name", names[ENEMY]);
    screen->status = say(voice, "board.turn", "n", number(voice, view.known.turn + !over), "limit",
                         number(voice, rules->pace[view.known.mode].turn_limit));
    const char *const *for_onlooker = memoir->is_onlookers ? names : NULL;
    field_show_lane(screen, rules, &view, turn > 0 ? &episode : NULL, for_onlooker);
    if (!over)
        field_show_timeline(screen, rules, &view, for_onlooker);
    if (turn > 0)
        field_show_beats(screen, &episode);
    if (turn == memoir->count && !over && !memoir->is_onlookers)
        show_outlook(screen, memoir);
}

Block *board_result(Screen *screen, const Memoir *memoir) {
    static const struct {
        const char *name, *rival_says;
        Tone tone;
    } OUTCOMES[] = {
        {"win", "concede", TONE_GOOD}, {"loss", "gloat", TONE_BAD}, {"draw", "draw", TONE_PLAIN}};
    Voice *voice = screen->voice;
    const Duel *duel = &memoir->now.known;
    const Style *style = memoir->enemy_style;
    int outcome = duel->winner == NOBODY ? NOBODY : duel->winner != memoir->now.side;
    Block *block =
        screen_text(screen, ROLE_MAIN, word(voice, "outcome.%s", OUTCOMES[outcome].name));
    block->id = "result";
    block_line(block, OUTCOMES[outcome].tone,
               say(voice, format(voice, "ending.%s.%s", memoir->ending, OUTCOMES[outcome].name),
                   "turns", number(voice, duel->turn)));
    block_line(block, TONE_STORY, board_rival_says(voice, memoir, OUTCOMES[outcome].rival_says));
    if (style) {
        block_line(block, TONE_HEADING,
                   say(voice, "result.personality", "name", style_name(voice, style->id)));
        style_tells(voice, style, duel->mode, block->lines);
    }
    return block;
}
