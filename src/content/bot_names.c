#include "content/bot_names.h"

#include "ai/style.h"

const Names SITUATION_NAMES = ENUM_NAMES(
    SITUATIONS, [WHEN_KILL_RANGE] = "kill_range", [WHEN_IN_DANGER] = "in_danger",
    [WHEN_HURT] = "hurt", [WHEN_HP_ADVANTAGE] = "hp_advantage",
    [WHEN_HP_DISADVANTAGE] = "hp_disadvantage", [WHEN_LAST_HIT_DUE] = "last_hit_due",
    [WHEN_CS_BEHIND] = "cs_behind", [WHEN_ENERGY_LOW] = "energy_low",
    [WHEN_SKILLS_ON_CD] = "skills_on_cd", [WHEN_LEVEL_ADVANTAGE] = "level_advantage",
    [WHEN_PLAYER_SKILLS_ON_CD] = "player_skills_on_cd", [WHEN_AFTER_ATTACK] = "after_attack",
    [WHEN_AFTER_FARM] = "after_farm", [WHEN_PLAYER_AGGRESSIVE] = "player_aggressive",
    [WHEN_PLAYER_FARMING] = "player_farming", [WHEN_PLAYER_PASSIVE] = "player_passive",
    [WHEN_HP_EVEN] = "hp_even", [WHEN_SKILLS_READY] = "skills_ready", [WHEN_DEFAULT] = "default");

static const char *const NICKNAMES[LEVELS + 1] = {[LEVEL_RANDOM] = "random",
                                                  [LEVEL_EASY] = "easy",
                                                  [LEVEL_NORMAL] = "normal",
                                                  [LEVEL_HARD] = "hard",
                                                  [LEVEL_MASTER] = "master"};

BotName bot_name(Bot bot) {
    BotName name;
    if (*bot.style && bot.level != LEVEL_NORMAL)
        g_snprintf(name.text, sizeof name.text, "%s:%d", bot.style, bot.level);
    else if (*bot.style || NICKNAMES[bot.level])
        g_strlcpy(name.text, *bot.style ? bot.style : NICKNAMES[bot.level], sizeof name.text);
    else
        g_snprintf(name.text, sizeof name.text, "level%d", bot.level);
    return name;
}

static int level_numbered(const char *digits) {
    guint64 level = 0;
    return g_ascii_string_to_unsigned(digits, 10, 1, LEVELS, &level, NULL) ? (int)level : -1;
}

// Or -1.
static int level_named(const char *name) {
    for (int level = 0; level <= LEVELS; level++)
        if (g_strcmp0(name, NICKNAMES[level]) == 0)
            return level;
    return g_str_has_prefix(name, "level") ? level_numbered(name + strlen("level")) : -1;
}

bool bot_name_is_reserved(const char *id) {
    return level_named(id) >= 0 ||
           g_strv_contains((const char *[]){"secret", "program", "friend", "exec", NULL}, id);
}

bool bot_find(const Brain *brain, const char *name, Bot *bot) {
    g_autofree char *style = g_ascii_strdown(name ? name : "", -1);
    Bot found = {.level = level_named(style)};
    if (found.level < 0) {
        char *colon = strchr(style, ':');
        found.level = colon ? MAX(level_numbered(colon + 1), level_named(colon + 1)) : LEVEL_NORMAL;
        if (colon)
            *colon = '\0';
        if (found.level <= LEVEL_RANDOM || !id_is_sound(style) || bot_name_is_reserved(style) ||
            (brain && !style_find(brain, style)))
            return false;
        g_strlcpy(found.style, style, ID_SIZE);
    }
    *bot = found;
    return true;
}

Bot bot_read(Node node, const Brain *brain) {
    Bot bot = {.level = LEVEL_NORMAL};
    if (!bot_find(brain, node_string(node), &bot)) {
        g_autofree char *list = bot_names_list(brain);
        node_fault(node, "must be one of %s", list);
    }
    return bot;
}

char *bot_names_list(const Brain *brain) {
    GString *list = g_string_new(NULL);
    for (int level = 0; level <= LEVELS; level++)
        if (NICKNAMES[level])
            g_string_append_printf(list, "%s, ", NICKNAMES[level]);
    for (int i = 0; brain && i < brain->style_count; i++)
        g_string_append_printf(list, "%s, ", brain->styles[i].id);
    g_string_append_printf(list, "level1..level%d, STYLE:1..STYLE:%d", LEVELS, LEVELS);
    return g_string_free(list, FALSE);
}
