#include "front/cli/plain.h"

#include "front/cli/console.h"
#include "front/cli/printer.h"

#include <editline/readline.h>
#include <poll.h>
#include <unistd.h>

// With editing on a terminal, except while a screen must go on changing as the player types.
static bool read_input(GString *line, bool live) {
    if (live || !console_is_interactive())
        return read_line(line, MAX_INPUT_BYTES);
    g_autofree char *typed = readline("> ");
    if (typed && *typed)
        add_history(typed);
    g_string_assign(line, typed ? typed : "");
    return typed != NULL;
}

// Everything about a screen that would be worth printing again if it changed.
static char *gist_of(const Screen *screen) {
    GString *gist = g_string_new(screen->title);
    g_string_append_printf(gist, "%s %u", screen->status ? screen->status : "",
                           screen->refresh_ms > 0 ? 0 : screen->blocks->len);
    for (int i = 0; i < (int)screen->choices->len; i++) {
        const Choice *choice = screen_choice_at(screen, i);
        g_string_append_printf(gist, "%s%s%d", choice->label, choice->detail ? choice->detail : "",
                               choice->style);
    }
    for (unsigned i = 0; i < screen->blocks->len; i++) {
        const Block *block = screen_block_at(screen, i);
        list_each(Line, line, block->lines)
            if (block->role == ROLE_MAIN && block->kind == BLOCK_TEXT)
                g_string_append(gist, line->text);
    }
    return g_string_free(gist, FALSE);
}

void plain_run(Session *session, PlainOptions options) {
    Printer printer = {0};
    g_autoptr(GString) line = g_string_new(NULL);
    g_autofree char *shown = NULL;
    bool input_open = true;
    bool fresh_input = true;
    // Input is polled while a hero is watched, and a buffer would hide it from the poll.
    setvbuf(stdin, NULL, _IONBF, 0);
    while (!session_has_quit(session) && !ferror(stdout)) {
        g_autoptr(Screen) screen = session_screen(session);
        bool last = options.ends_with_match && screen->is_final;
        char *gist = gist_of(screen);
        bool changed = g_strcmp0(gist, shown) != 0;
        g_free(shown);
        shown = gist;
        if (screen->notice.text && (fresh_input || changed))
            print_lines(screen->voice, &screen->notice, 1);
        print_new_log(&printer, screen);
        if (changed)
            print_situation(screen);
        if (last)
            return;
        if (changed)
            print_choices(&printer, screen);
        fflush(stdout);

        bool live = screen->refresh_ms > 0;
        fresh_input = !live || poll(&(struct pollfd){STDIN_FILENO, POLLIN}, input_open,
                                    screen->refresh_ms) > 0;
        if (!fresh_input)
            session_tick(session);
        else if (input_open && read_input(line, live))
            session_input(session, line->str);
        else if (live && options.outlives_input)
            input_open = false;
        else
            return;
    }
}
