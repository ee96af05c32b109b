// The commands for designers, bot writers and hosts.
#include "content/folder.h"
#include "front/cli/commands.h"
#include "front/cli/console.h"
#include "front/server/server.h"
#include "workshop/audit.h"
#include "workshop/engine.h"

#include <stdio.h>

static void print_done(const Call *call, const char *key) {
    g_autofree char *folder = text_made_safe(call->words[0]);
    if (call->options[OPTION_JSON])
        print_json(json_pack("{sb ss}", "ok", true, "folder", folder));
    else
        print_line(TONE_PLAIN, say(call->voice, key, "folder", folder));
}

bool run_rules_export(const Call *call, GError **error) {
    if (!folder_export(call->words[0], error))
        return false;
    print_done(call, "rules.exported");
    return true;
}

bool run_rules_check(const Call *call, GError **error) {
    g_autoptr(Game) game = game_load(call->words[0], error);
    if (game)
        print_done(call, "rules.sound");
    return game != NULL;
}

static void print_findings(Voice *voice, const json_t *findings, const char *heading,
                           const char *subject, const char *amount) {
    g_autoptr(GArray) lines = lines_new();
    const char *titles = NULL;
    for (int i = 0; i < entry_variants(json_object_get(voice->catalogue, heading)); i++)
        titles = join(voice, titles, "\t", voice_line(voice, heading, (uint64_t)i));
    lines_add(lines, TONE_HEADING, titles);
    for (size_t i = 0; i < json_array_size(findings); i++) {
        const json_t *finding = json_array_get(findings, i);
        bool ok = json_is_true(json_object_get(finding, "ok"));
        lines_add(lines, ok ? TONE_PLAIN : TONE_BAD,
                  format(voice, "%s\t%s\t%+d\t%+.1f\t%s", row_text(finding, subject),
                         row_text(finding, "kind"), row_int(finding, amount),
                         json_number_value(json_object_get(finding, "measured")),
                         word(voice, ok ? "audit.ok" : "audit.failed")));
    }
    print_lines(voice, (const Line *)lines->data, (int)lines->len);
}

bool run_audit(const Call *call, GError **error) {
    g_autoptr(json_t) report = audit_run(&call->game->content->adventure);
    if (call->options[OPTION_JSON]) {
        print_json(json_incref(report));
    } else {
        print_findings(call->voice, json_object_get(report, "passives"), "audit.passives", "owner",
                       "declared");
        print_line(TONE_PLAIN, "");
        print_findings(call->voice, json_object_get(report, "stats"), "audit.stats", "stat",
                       "added");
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
