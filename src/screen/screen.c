#include "screen/screen.h"

#include <inttypes.h>

static void panel_free(void *data) {
    Panel *panel = data;
    g_array_unref(panel->gauges);
    g_array_unref(panel->lines);
    g_free(panel);
}

static void choice_clear(void *choice) {
    g_clear_pointer(&((Choice *)choice)->preview, g_array_unref);
}

Screen *screen_new(Voice *voice) {
    Screen *screen = g_new(Screen, 1);
    *screen = (Screen){voice,
                       .panels = g_ptr_array_new_with_free_func(panel_free),
                       .graph = g_array_new(FALSE, FALSE, sizeof(int)),
                       .graph_cursor = -1,
                       .choices = g_array_new(FALSE, FALSE, sizeof(Choice)),
                       .shortcuts = g_array_new(FALSE, FALSE, sizeof(Shortcut))};
    g_array_set_clear_func(screen->choices, choice_clear);
    return screen;
}

void screen_free(Screen *screen) {
    g_ptr_array_unref(screen->panels);
    g_array_unref(screen->graph);
    g_array_unref(screen->choices);
    g_array_unref(screen->shortcuts);
    voice_free(screen->voice);
    g_free(screen);
}

Panel *screen_panel(Screen *screen, Role role, const char *title) {
    Panel *panel = g_new(Panel, 1);
    *panel = (Panel){role, title, g_array_new(FALSE, FALSE, sizeof(Gauge)), lines_new()};
    g_ptr_array_add(screen->panels, panel);
    return panel;
}

Choice *screen_choice(Screen *screen, const char *command, const char *label, const char *detail) {
    g_array_append_vals(screen->choices, &(Choice){command, label, .detail = detail}, 1);
    return &g_array_index(screen->choices, Choice, screen->choices->len - 1);
}

void screen_shortcut(Screen *screen, char key, const char *verb) {
    Shortcut shortcut = {key, format(screen->voice, "/%s", verb),
                         word(screen->voice, "key.%s", verb)};
    g_array_append_val(screen->shortcuts, shortcut);
}

Gauge *panel_gauge(Screen *screen, Panel *panel, const char *label, int64_t value, int64_t max,
                   Tone tone) {
    Gauge gauge = {label,
                   format(screen->voice, "%" PRId64 "/%" PRId64, value, max),
                   (int)CLAMP(value, 0, max),
                   (int)MAX(max, 1),
                   0,
                   tone};
    g_array_append_val(panel->gauges, gauge);
    return &g_array_index(panel->gauges, Gauge, panel->gauges->len - 1);
}

const Panel *screen_find(const Screen *screen, Role role) {
    for (unsigned i = 0; i < screen->panels->len; i++) {
        const Panel *panel = g_ptr_array_index(screen->panels, i);
        if (panel->role == role)
            return panel;
    }
    return NULL;
}
