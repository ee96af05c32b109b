#include "screen/screen.h"

#include <inttypes.h>

GArray *screen_list(Screen *screen, size_t item_size) {
    GArray *list = g_array_new(FALSE, FALSE, (guint)item_size);
    g_ptr_array_add(screen->lists, list);
    return list;
}

Screen *screen_new(Voice *voice) {
    Screen *screen = g_new(Screen, 1);
    *screen = (Screen){.voice = voice,
                       .blocks = g_ptr_array_new_with_free_func(g_free),
                       .lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref)};
    screen->choices = screen_list(screen, sizeof(Choice));
    screen->shortcuts = screen_list(screen, sizeof(Shortcut));
    return screen;
}

void screen_free(Screen *screen) {
    g_ptr_array_unref(screen->blocks);
    g_ptr_array_unref(screen->lists);
    voice_free(screen->voice);
    g_free(screen);
}

Block *screen_block(Screen *screen, BlockKind kind, Role role, const char *title) {
    Block *block = g_new0(Block, 1);
    block->kind = kind;
    block->role = role;
    block->title = title;
    block->gauges = screen_list(screen, sizeof(Gauge));
    block->lines = screen_list(screen, sizeof(Line));
    switch (kind) {
    case BLOCK_FIGHTER:
        block->fighter.abilities = screen_list(screen, sizeof(AbilityIcon));
        block->fighter.statuses = screen_list(screen, sizeof(Badge));
        block->fighter.items = screen_list(screen, sizeof(Badge));
        break;
    case BLOCK_TIMELINE: block->timeline.moments = screen_list(screen, sizeof(Moment)); break;
    case BLOCK_BEATS: block->beats.list = screen_list(screen, sizeof(Beat)); break;
    case BLOCK_TABLE: block->table.rows = screen_list(screen, sizeof(TableRow)); break;
    case BLOCK_CHART:
        block->chart = (ChartFacts){
            .points = screen_list(screen, sizeof(ChartPoint)), .high = PERCENT, .cursor = -1};
        break;
    case BLOCK_LANE: block->lane.props = screen_list(screen, sizeof(LaneProp)); break;
    case BLOCK_PICTURE:
        for (int party = 0; party < PARTIES; party++)
            block->picture.figure[party].wears = screen_list(screen, sizeof(Badge));
        break;
    default: break;
    }
    g_ptr_array_add(screen->blocks, block);
    return block;
}

Gauge *block_gauge(Screen *screen, Block *block, const char *label, int64_t value, int64_t max,
                   Tone tone) {
    list_add(block->gauges, Gauge, .label = label,
             .text = format(screen->voice, "%" PRId64 "/%" PRId64, value, max),
             .value = (int)CLAMP(value, 0, max), .max = (int)MAX(max, 1), .tone = tone);
    return &g_array_index(block->gauges, Gauge, block->gauges->len - 1);
}

Choice *screen_choice(Screen *screen, const char *command, const char *label, const char *detail) {
    list_add(screen->choices, Choice, .command = command, .label = label, .detail = detail,
             .group = screen->group, .group_title = screen->group_title);
    return &g_array_index(screen->choices, Choice, screen->choices->len - 1);
}

void screen_shortcut(Screen *screen, char key, const char *verb) {
    list_add(screen->shortcuts, Shortcut, .key = key, .command = format(screen->voice, "/%s", verb),
             .label = word(screen->voice, "key.%s", verb));
}

gunichar key_cap(gunichar letter) {
    static const char JAMO[] = "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲ";
    static const char LATIN[] = "qwertyuiopasdfghjklzxcvbnmqwer";
    gunichar plain[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
    const char *found = g_utf8_strchr(JAMO, -1, letter);
    if (found && letter)
        return (gunichar)LATIN[g_utf8_pointer_to_offset(JAMO, found)];
    g_unichar_fully_decompose(letter, TRUE, plain, G_N_ELEMENTS(plain));
    return g_unichar_tolower(plain[0]);
}

int screen_choice_keyed(const Screen *screen, const char *text) {
    if (g_utf8_strlen(text, -1) != 1)
        return -1;
    gunichar cap = key_cap(g_utf8_get_char(text));
    for (int i = 0; i < (int)screen->choices->len; i++)
        if ((gunichar)g_ascii_tolower(screen_choice_at(screen, i)->key) == cap)
            return i;
    return -1;
}

const Block *screen_find(const Screen *screen, BlockKind kind) {
    for (unsigned i = 0; i < screen->blocks->len; i++)
        if (screen_block_at(screen, i)->kind == kind)
            return screen_block_at(screen, i);
    return NULL;
}
