#include "front/cli/console.h"

#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

static bool has_unicode;

void console_start(void) {
    has_unicode = setlocale(LC_CTYPE, "") && g_str_equal(nl_langinfo(CODESET), "UTF-8");
    if (!has_unicode)
        (void)setlocale(LC_CTYPE, "C.UTF-8");
}

bool console_has_unicode(void) { return has_unicode; }

static bool is_capable_terminal(void) {
    const char *term = g_getenv("TERM");
    return isatty(STDOUT_FILENO) && term && *term && !g_str_equal(term, "dumb");
}

bool console_has_colour(void) {
    const char *no_colour = g_getenv("NO_COLOR");
    return is_capable_terminal() && !(no_colour && *no_colour);
}

bool console_is_interactive(void) { return isatty(STDIN_FILENO) && is_capable_terminal(); }

int console_width(void) {
    struct winsize size = {0};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

int console_text_width(void) { return isatty(STDOUT_FILENO) ? console_width() - 1 : INT_MAX; }

static void set_tone(Tone tone) {
    const Names codes =
        ENUM_NAMES(TONE_COUNT, [TONE_PLAIN] = "0", [TONE_HEADING] = "0;1", [TONE_OWN] = "0;36",
                   [TONE_ENEMY] = "0;35", [TONE_STORY] = "0;33", [TONE_GOOD] = "0;32",
                   [TONE_BAD] = "0;31", [TONE_NOTE] = "0;2");
    printf("\033[%sm", codes.all[tone]);
}

void print_line(Tone tone, const char *text) {
    bool tinted = tone != TONE_PLAIN && console_has_colour();
    if (tinted)
        set_tone(tone);
    fputs(text, stdout);
    if (tinted)
        set_tone(TONE_PLAIN);
    putchar('\n');
}

void print_lines(Voice *voice, const Line *lines, int count) {
    g_autoptr(GArray) rows = lines_laid_out(voice, lines, count, console_text_width());
    for (unsigned i = 0; i < rows->len; i++)
        print_line(g_array_index(rows, Line, i).tone, g_array_index(rows, Line, i).text);
}

void print_canvas(const Canvas *canvas) {
    bool coloured = console_has_colour();
    for (int y = 0; y < canvas->height; y++) {
        int end = canvas->width;
        while (end > 0 && canvas_at(canvas, end - 1, y)->letter == ' ')
            end--;
        Tone tone = TONE_PLAIN;
        for (int x = 0; x < end; x++) {
            const Cell *cell = canvas_at(canvas, x, y);
            char bytes[8];
            if (coloured && cell->tone != tone)
                set_tone(tone = cell->tone);
            if (cell->letter)
                fwrite(bytes, 1, (size_t)g_unichar_to_utf8(cell->letter, bytes), stdout);
        }
        if (tone != TONE_PLAIN)
            set_tone(TONE_PLAIN);
        if (end > 0)
            putchar('\n');
    }
}

void print_json(json_t *json) {
    g_autoptr(json_t) owned = json;
    g_autofree char *text = json_to_text(owned);
    puts(text);
}

void print_complaint(const char *message) {
    g_autofree char *safe = text_made_safe(message);
    fprintf(stderr, "feint: %s\n", safe);
}

bool read_line(GString *line, size_t limit) {
    g_string_truncate(line, 0);
    int byte;
    while ((byte = getchar_unlocked()) != EOF && byte != '\n')
        if (line->len <= limit)
            g_string_append_c(line, (char)byte);
    if (line->len > 0 && line->len <= limit && line->str[line->len - 1] == '\r')
        g_string_truncate(line, line->len - 1);
    if (g_str_has_prefix(line->str, UTF8_BOM))
        g_string_erase(line, 0, strlen(UTF8_BOM));
    return byte != EOF || line->len > 0;
}

bool user_agrees(const char *question) {
    enum { ANSWER_BYTES = 64 };
    // ㅛ is what the Y key types with the Korean keyboard on.
    const Names yes = NAMES("y", "yes", "ㅛ", "예", "네", "응");
    g_autoptr(GString) answer = g_string_new(NULL);
    fputs(question, stderr);
    return read_line(answer, ANSWER_BYTES) && names_find(&yes, g_strstrip(answer->str)) >= 0;
}
