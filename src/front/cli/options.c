#include "front/cli/options.h"

#include "workshop/program.h"

const Names OPTION_NAMES = ENUM_NAMES(
    OPTION_COUNT, [OPTION_HELP] = "help", [OPTION_VERSION] = "version", [OPTION_LANG] = "lang",
    [OPTION_JSON] = "json", [OPTION_RULES] = "rules", [OPTION_PLAIN] = "plain",
    [OPTION_MODE] = "mode", [OPTION_VS] = "vs", [OPTION_SEED] = "seed", [OPTION_HERO] = "hero",
    [OPTION_RECORD] = "record", [OPTION_RACE] = "race", [OPTION_CLASS] = "class", [OPTION_A] = "a",
    [OPTION_B] = "b", [OPTION_GAMES] = "games", [OPTION_JOBS] = "jobs", [OPTION_TIME] = "time",
    [OPTION_LOG] = "log", [OPTION_LISTEN] = "listen", [OPTION_URL] = "url", [OPTION_YES] = "yes",
    [OPTION_FOLLOW] = "follow", [OPTION_RETRY] = "retry", [OPTION_CHAMPION] = "champion",
    [OPTION_VS_CHAMPION] = "vs-champion", [OPTION_A_CHAMPION] = "a-champion",
    [OPTION_B_CHAMPION] = "b-champion", [OPTION_KIND] = "kind", [OPTION_DATE] = "date",
    [OPTION_TIER] = "tier", [OPTION_ORDERS] = "orders", [OPTION_REGION] = "region",
    [OPTION_SPEND] = "spend", [OPTION_TECHNIQUE] = "technique", [OPTION_ROUNDS] = "rounds");

// Those that take no value.
static const OptionSet FLAGS = TAKES(HELP) | TAKES(VERSION) | TAKES(JSON) | TAKES(PLAIN) |
                               TAKES(LOG) | TAKES(YES) | TAKES(FOLLOW);

// GLib takes back all that it has parsed when it meets a fault, which must still be worded.
static char *language_among(char **arguments) {
    for (; *arguments; arguments++) {
        if (g_str_has_prefix(*arguments, "--lang="))
            return g_strdup(strchr(*arguments, '=') + 1);
        if (strcmp(*arguments, "--lang") == 0)
            return g_strdup(arguments[1]);
    }
    return NULL;
}

bool options_parse(Call *call, int argc, char **argv, GError **error) {
    GOptionEntry entries[OPTION_COUNT + 2] = {[OPTION_COUNT] = {G_OPTION_REMAINING,
                                                                .arg = G_OPTION_ARG_FILENAME_ARRAY,
                                                                .arg_data = &call->operands}};
    gboolean flags[OPTION_COUNT] = {0};
    // Values are taken as file names, which GLib leaves as they are whatever the locale.
    for (Option option = 0; option < OPTION_COUNT; option++) {
        bool is_flag = FLAGS >> option & 1;
        entries[option] = (GOptionEntry){OPTION_NAMES.all[option],
                                         option == OPTION_HELP  ? 'h'
                                         : option == OPTION_YES ? 'y'
                                                                : 0,
                                         .arg = is_flag ? G_OPTION_ARG_NONE : G_OPTION_ARG_FILENAME,
                                         .arg_data = is_flag ? (void *)&flags[option]
                                                             : (void *)&call->options[option]};
    }
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_add_main_entries(context, entries, NULL);
    g_autoptr(GError) problem = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &problem)) {
        call->options[OPTION_LANG] = language_among(argv);
        return failure(error, ERROR_USAGE, "%s", problem->message);
    }
    for (Option option = 0; option < OPTION_COUNT; option++)
        if (flags[option])
            call->options[option] = g_strdup("");
    call->words = call->operands;
    call->word_count = call->operands ? (int)g_strv_length(call->operands) : 0;
    return true;
}

void options_clear(Call *call) {
    for (Option option = 0; option < OPTION_COUNT; option++)
        g_free(call->options[option]);
    g_strfreev(call->operands);
}

bool option_name(const Call *call, Option option, const Names *names, int *value, GError **error) {
    if (!call->options[option])
        return true;
    g_autofree char *list = names_list(names);
    *value = names_find(names, call->options[option]);
    return *value >= 0 || misuse(call, error, "not_one_of", "option", OPTION_NAMES.all[option],
                                 "value", call->options[option], "list", list);
}

bool option_number(const Call *call, Option option, int64_t least, int64_t most, int64_t *value,
                   GError **error) {
    gint64 parsed = *value;
    bool fits = !call->options[option] ||
                g_ascii_string_to_signed(call->options[option], 10, least, most, &parsed, NULL);
    *value = parsed;
    return fits || misuse(call, error, "not_a_number", "option", OPTION_NAMES.all[option], "value",
                          call->options[option], "least", number(call->voice, least), "most",
                          number(call->voice, most));
}

bool options_limit(const Call *call, const char *command, OptionSet taken, GError **error) {
    for (Option option = OPTION_MODE; option < OPTION_COUNT; option++)
        if (call->options[option] && !(taken >> option & 1))
            return misuse(call, error, "stray_option", "command", command, "option",
                          OPTION_NAMES.all[option]);
    return true;
}

bool option_required(const Call *call, Option option, GError **error) {
    return call->options[option] ||
           misuse(call, error, "missing_option", "option", OPTION_NAMES.all[option]);
}

bool player_check(const Call *call, const char *place, const char *name, GError **error) {
    const Brain *brain = &call->game->content->brain;
    g_autofree char *list = bot_names_list(brain);
    return g_str_has_prefix(name, PROGRAM_PREFIX) || bot_find(brain, name, &(Bot){0}) ||
           misuse(call, error, "not_a_bot", "place", place, "value", name, "list", list);
}

bool option_player(const Call *call, Option option, GError **error) {
    return !call->options[option] ||
           player_check(call, format(call->voice, "--%s", OPTION_NAMES.all[option]),
                        call->options[option], error);
}

bool option_champion(const Call *call, Option option, int *kit, GError **error) {
    const char *ids[MAX_KITS];
    Names champions = champion_names(&call->game->content->duel, ids);
    return option_name(call, option, &champions, kit, error);
}

bool option_origins(const Call *call, int origin[ORIGIN_KINDS], GError **error) {
    for (OriginKind kind = 0; kind < ORIGIN_KINDS; kind++) {
        const Origins *origins = &call->game->content->adventure.origins[kind];
        const char *ids[MAX_ORIGINS];
        for (int i = 0; i < origins->count; i++)
            ids[i] = origins->all[i].id;
        Option option = kind == ORIGIN_RACE ? OPTION_RACE : OPTION_CLASS;
        if (!option_required(call, option, error) ||
            !option_name(call, option, &(Names){ids, origins->count}, &origin[kind], error))
            return false;
    }
    return true;
}
