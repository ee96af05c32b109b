#include "screen/views/techniques.h"

#include "text/modes/technique.h"

void technique_add_line(Voice *voice, Block *block, const Technique *technique, int party) {
    block_line(block, party == OWN ? TONE_PLAIN : TONE_ENEMY,
               say(voice, "gauntlet.technique", "name", describe_technique_name(voice, technique),
                   "text", describe_technique(voice, technique, party == ENEMY)));
}

const char *lore_names(Voice *voice, const Gauntlet *gauntlet, const Lore *lore) {
    const char *names = NULL;
    for (int i = 0; i < lore->count; i++)
        names = join(voice, names, ", ",
                     describe_technique_name(voice, &gauntlet->techniques[lore->all[i]]));
    return names;
}

void lore_add_lines(Voice *voice, Block *block, const Gauntlet *gauntlet, const Lore *lore,
                    int party) {
    for (int i = 0; i < lore->count; i++)
        technique_add_line(voice, block, &gauntlet->techniques[lore->all[i]], party);
}

static const char *tell_odds(Voice *voice, const float odds[MAIN_COUNT]) {
    const char *text = NULL;
    for (Main main = 0; main < MAIN_COUNT; main++) {
        int percent = (int)(odds[main] * PERCENT + 0.5F);
        if (percent > 0)
            text = join(
                voice, text, ", ",
                format(voice, "%s %d%%", word(voice, "main.%s", MAIN_NAMES.all[main]), percent));
    }
    return text;
}

static const char *tell_style(Voice *voice, const Style *style) {
    if (!style)
        return word(voice, "insight.no_style");
    const json_t *tells =
        json_object_get(voice->catalogue, format(voice, "bot.%s.tells", style->id));
    const char *text = format(voice, "%s.", word(voice, "bot.%s", style->id));
    for (int i = 0; i < entry_variants(tells); i++)
        text = join(voice, text, " ", entry_line(tells, i));
    return text;
}

static const char *tell_insight(Voice *voice, const Insight *insight) {
    if (insight->technique->sense == SENSE_ODDS)
        return tell_odds(voice, insight->odds);
    if (insight->technique->sense == SENSE_STYLE)
        return tell_style(voice, insight->style);
    return say(voice, insight->holds ? "insight.has" : "insight.has_not", "intents",
               describe_intents(voice, insight->about));
}

void techniques_show_senses(Screen *screen, const Insight *insights, int count) {
    Voice *voice = screen->voice;
    Block *block = count > 0 ? screen_text(screen, ROLE_MAIN, NULL) : NULL;
    for (int i = 0; i < count; i++) {
        block->id = "senses";
        block_line(block, TONE_GOOD,
                   say(voice, "insight", "name",
                       describe_technique_name(voice, insights[i].technique), "text",
                       tell_insight(voice, &insights[i])));
    }
}

void techniques_add_badges(Voice *voice, const Kit *kit, GArray *badges) {
    for (int i = 0; i < kit->technique_count; i++)
        list_add(badges, Badge, .id = "technique", .tone = TONE_NOTE,
                 .text = describe_technique_name(voice, &kit->techniques[i]));
}
