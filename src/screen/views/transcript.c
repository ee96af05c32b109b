#include "screen/views/transcript.h"

#include "content/duel_names.h"
#include "screen/views/board.h"
#include "text/account.h"
#include "text/describe.h"

void transcript_clear(Transcript *transcript) {
    narrator_clear(&transcript->narrator);
    g_clear_pointer(&transcript->strings, g_string_chunk_free);
    g_clear_pointer(&transcript->lines, g_array_unref);
    g_clear_pointer(&transcript->ends, g_array_unref);
}

static void tell_opening(Voice *voice, const Memoir *memoir, GArray *lines) {
    View start = memoir_view(memoir, 0);
    lines_add(lines, TONE_PLAIN,
              say(voice, format(voice, "opening.%s", MODE_NAMES.all[start.known.mode]), "cs",
                  number(voice, memoir->rules->pace[start.known.mode].cs_target)));
    if (memoir->style_is_secret)
        lines_add(lines, TONE_PLAIN, word(voice, "opening.secret"));
    for_each_side(side) {
        const char *const *origin = memoir->contestants[side].origin;
        if (*origin[ORIGIN_RACE])
            lines_add(lines, side == start.side ? TONE_OWN : TONE_ENEMY,
                      say(voice, "opening.hero", "name", board_name(voice, memoir, side), "race",
                          word(voice, "race.%s", origin[ORIGIN_RACE]), "class",
                          word(voice, "class.%s", origin[ORIGIN_CLASS]), "passives",
                          describe_passives(voice, &start.known.champion[side].passives)));
    }
    lines_add(lines, TONE_STORY, board_rival_says(voice, memoir, "greeting"));
}

static void tell_turn(Narrator *narrator, Voice *voice, const Episode *episode, GArray *lines) {
    Side side = episode->before.side;
    Side foe = other_side(side);
    lines_add(lines, TONE_HEADING,
              say(voice, "log.turn", "n", number(voice, episode->after.known.turn), "mine",
                  describe_action(voice, episode->rules, view_self(&episode->before),
                                  &episode->turn.of[side].action),
                  "theirs",
                  describe_action(voice, episode->rules, view_foe(&episode->before),
                                  &episode->turn.of[foe].action)));
    story_tell(narrator, voice, episode, lines);
    lines_add(lines, TONE_PLAIN, account_why(voice, episode));
    lines_add(lines, TONE_NOTE,
              join(voice, account_ledger(voice, episode, side), "  |  ",
                   account_ledger(voice, episode, foe)));
}

void transcript_update(Transcript *transcript, const Game *game, Language language,
                       const Memoir *memoir) {
    static int logs_begun;
    if (!transcript->lines || transcript->language != language) {
        transcript_clear(transcript);
        *transcript = (Transcript){language,
                                   (unsigned)g_atomic_int_add(&logs_begun, 1) + 1,
                                   narrator_new(memoir->wording),
                                   g_string_chunk_new(2048),
                                   lines_new(),
                                   g_array_new(FALSE, FALSE, sizeof(int))};
    }
    for (int turn = (int)transcript->ends->len; turn <= memoir->count; turn++) {
        // The voice's scraps far outweigh the lines, so only the lines are kept.
        g_autoptr(Voice) voice = game_voice(game, language);
        unsigned first = transcript->lines->len;
        if (turn == 0) {
            tell_opening(voice, memoir, transcript->lines);
        } else {
            Episode episode = memoir_turn(memoir, turn - 1);
            tell_turn(&transcript->narrator, voice, &episode, transcript->lines);
        }
        for (; first < transcript->lines->len; first++) {
            Line *line = &g_array_index(transcript->lines, Line, first);
            line->text = g_string_chunk_insert(transcript->strings, line->text);
        }
        g_array_append_val(transcript->ends, first);
    }
}

void transcript_show(const Transcript *transcript, Screen *screen, int turn) {
    screen->log = (void *)transcript->lines->data;
    screen->log_count = g_array_index(transcript->ends, int, turn);
    screen->log_id = transcript->id;
}
