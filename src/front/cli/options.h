// The command line.
#pragma once

#include "game/game.h"

typedef enum {
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_LANG,
    OPTION_JSON,
    OPTION_RULES,
    OPTION_PLAIN,
    // The rest belong to particular commands.
    OPTION_MODE,
    OPTION_VS,
    OPTION_SEED,
    OPTION_HERO,
    OPTION_RECORD,
    OPTION_RACE,
    OPTION_CLASS,
    OPTION_A,
    OPTION_B,
    OPTION_GAMES,
    OPTION_JOBS,
    OPTION_TIME,
    OPTION_LOG,
    OPTION_LISTEN,
    OPTION_URL,
    OPTION_YES,
    OPTION_FOLLOW,
    OPTION_RETRY,
    OPTION_CHAMPION,
    OPTION_VS_CHAMPION,
    OPTION_A_CHAMPION,
    OPTION_B_CHAMPION,
    OPTION_KIND,
    OPTION_DATE,
    OPTION_TIER,
    OPTION_ORDERS,
    OPTION_REGION,
    OPTION_SPEND,
    OPTION_TECHNIQUE,
    OPTION_ROUNDS,
    OPTION_COUNT
} Option;

extern const Names OPTION_NAMES;

// A set of options, as `TAKES(MODE) | TAKES(SEED)`.
typedef uint64_t OptionSet;
#define TAKES(option) ((OptionSet)1 << OPTION_##option)

// One run of the program.
typedef struct {
    char *options[OPTION_COUNT]; // NULL if not given, and empty for a flag that is
    char **operands;
    char **words; // those that are left once the command is taken off
    int word_count;
    Language language;
    const Game *game;
    Voice *voice;
} Call;

// Takes the options out of the arguments.
bool options_parse(Call *call, int argc, char **argv, GError **error);
void options_clear(Call *call);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Call, options_clear)

// A wrong call, worded by the catalogue's "usage.<key>". Gives false.
#define misuse(call, error, key, ...)                                                              \
    failure(error, ERROR_USAGE, "%s", say((call)->voice, "usage." key, __VA_ARGS__))

// Each leaves its value alone if the option was not given.
bool option_name(const Call *call, Option option, const Names *names, int *value, GError **error);
bool option_number(const Call *call, Option option, int64_t least, int64_t most, int64_t *value,
                   GError **error);

// Refuses an option of a particular command that is not among these. `command` is for the message.
bool options_limit(const Call *call, const char *command, OptionSet taken, GError **error);

bool option_required(const Call *call, Option option, GError **error);

bool option_champion(const Call *call, Option option, int *kit, GError **error);

// A bot's name, or a program's command. `place` is where an error says that it was given.
bool player_check(const Call *call, const char *place, const char *name, GError **error);
bool option_player(const Call *call, Option option, GError **error);

// Both --race and --class.
bool option_origins(const Call *call, int origin[ORIGIN_KINDS], GError **error);
