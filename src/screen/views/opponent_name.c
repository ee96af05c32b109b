#include "screen/views/opponent_name.h"

#include "screen/views/styles.h"

const char *opponent_name(Voice *voice, const char *key) {
    Bot bot;
    if (json_object_get(voice->catalogue, key) || !g_str_has_prefix(key, "bot.") ||
        !bot_find(NULL, key + strlen("bot."), &bot))
        return word(voice, "%s", key);
    return say(voice, *bot.style ? "opponents.style_at" : "opponents.level", "n",
               number(voice, bot.level), "style", style_name(voice, bot.style));
}

const char *opponent_portrait(Voice *voice, const char *key) {
    return format(voice, "%.*s", (int)strcspn(key, ":"), key);
}
