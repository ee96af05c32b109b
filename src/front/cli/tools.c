// The commands for designers, bot writers and hosts.
#include "front/cli/commands.h"
#include "front/cli/console.h"
#include "front/cli/printer.h"
#include "front/server/server.h"
#include "workshop/audit.h"
#include "workshop/engine.h"

#include <stdio.h>

static void show_findings(Screen *screen, const Audit *audit, const json_t *findings) {
    Voice *voice = screen->voice;
    Block *table = screen_block(screen, BLOCK_TABLE, ROLE_MAIN, NULL);
    const json_t *head = json_object_get(voice->catalogue, format(voice, "audit.%s", audit->name));
    block_head(table, entry_line(head, 0), entry_line(head, 1), entry_line(head, 2),
               entry_line(head, 3), entry_line(head, 4));
    for (size_t i = 0; i < json_array_size(findings); i++) {
        const json_t *finding = json_array_get(findings, i);
        bool ok = json_is_true(json_object_get(finding, "ok"));
        block_row(table, ok ? TONE_PLAIN : TONE_BAD, row_text(finding, audit->subject),
                  row_text(finding, "kind"), format(voice, "%+d", row_int(finding, audit->amount)),
                  format(voice, "%+.1f", row_real(finding, "measured")),
                  word(voice, ok ? "audit.ok" : "audit.failed"));
    }
}

bool run_audit(const Call *call, GError **error) {
    g_autoptr(json_t) report = audit_all(call->game);
    if (call->options[OPTION_JSON]) {
        print_json(json_incref(report));
    } else {
        g_autoptr(Screen) screen = screen_new(game_voice(call->game, call->language));
        for (const Audit *audit = AUDITS; audit->name; audit++)
            show_findings(screen, audit, json_object_get(report, audit->name));
        print_situation(screen);
    }
    return json_is_true(json_object_get(report, "ok")) ||
           failure(error, ERROR_INVALID, "%s", word(call->voice, "audit.failure"));
}

bool run_engine(const Call *call, GError **error) {
    Engine engine = {call->game, call->language};
    g_autoptr(GString) line = g_string_new(NULL);
    (void)error;
    while (read_line(line, MAX_REQUEST_BYTES) && !ferror(stdout)) {
        if (line->len <= MAX_REQUEST_BYTES && strspn(line->str, " \t\r") == line->len)
            continue;
        print_json(engine_answer(&engine, line->str, line->len));
        fflush(stdout);
    }
    engine_clear(&engine);
    return true;
}

bool run_serve(const Call *call, GError **error) {
    g_autoptr(Store) store = open_default_store(error);
    return store &&
           server_run(&(ServerOptions){call->game, store, call->voice, call->options[OPTION_LISTEN],
                                       call->options[OPTION_URL], console_has_colour()},
                      error);
}
