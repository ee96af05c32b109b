#include "screen/views/journal.h"

#include "text/chronicle.h"

static void offer_part(Screen *screen, const char *page, const bool *entries, int count) {
    Voice *voice = screen->voice;
    screen_choice(screen, format(voice, "/page %s", page), word(voice, "page.%s", page),
                  format(voice, "%d/%d", journal_count(entries, count), count));
}

void journal_show(Screen *screen, const AdventureRules *rules, const SavedHero *saved) {
    Voice *voice = screen->voice;
    const Journal *journal = &saved->hero.journal;
    Block *block = screen_text(screen, ROLE_MAIN, word(voice, "journal.endings"));
    block_gauge(screen, block, word(voice, "journal.seen"),
                journal_count(journal->endings, LEANING_COUNT), LEANING_COUNT, TONE_STORY);
    for (Leaning ending = 0; ending < LEANING_COUNT; ending++)
        block_line(block, journal->endings[ending] ? TONE_STORY : TONE_NOTE,
                   journal->endings[ending]
                       ? chronicle_ending(voice, ending)
                       : say(voice, "journal.ending_hint", "leaning",
                             word(voice, "leaning.%s", LEANING_NAMES.all[ending])));
    offer_part(screen, "finds", journal->relics, rules->relic_count);
    offer_part(screen, "monsters", journal->monsters, rules->monster_count);
}

void journal_show_relics(Screen *screen, const AdventureRules *rules, const SavedHero *saved) {
    Voice *voice = screen->voice;
    for (int region = 0; region < rules->region_count; region++) {
        Block *block = screen_block(screen, BLOCK_TABLE, ROLE_MAIN,
                                    chronicle_name(voice, "region", rules->regions[region].id));
        int found = 0;
        int count = 0;
        for (int i = 0; i < rules->relic_count; i++) {
            const Relic *relic = &rules->relics[i];
            count += relic->region == region;
            if (relic->region != region || !saved->hero.journal.relics[i])
                continue;
            const char *perks = chronicle_perks(voice, &relic->perks);
            found++;
            block_row(block, TONE_PLAIN, chronicle_name(voice, "relic", relic->id),
                      join(voice, chronicle_detail(voice, "relic", relic->id, "about"), " ",
                           format(voice, "(%s)", perks ? perks : "-")))
                ->portrait = format(voice, "relic.%s", relic->id);
        }
        block_gauge(screen, block, word(voice, "journal.seen"), found, count, TONE_STORY);
    }
}

void journal_show_monsters(Screen *screen, const AdventureRules *rules, const SavedHero *saved) {
    Voice *voice = screen->voice;
    const bool *beaten = saved->hero.journal.monsters;
    Block *table = screen_block(screen, BLOCK_TABLE, ROLE_MAIN, NULL);
    block_gauge(screen, table, word(voice, "journal.seen"),
                journal_count(beaten, rules->monster_count), rules->monster_count, TONE_STORY);
    block_head(table, word(voice, "journal.monster"), word(voice, "journal.level"),
               word(voice, "journal.loot"));
    for (int i = rules->monster_count - 1; i >= 0; i--) {
        const Monster *monster = &rules->monsters[i];
        if (beaten[i])
            block_row(table, TONE_PLAIN, chronicle_monster(voice, rules, monster),
                      number(voice, monster->level), chronicle_loot(voice, monster))
                ->portrait =
                format(voice, "monster.%s.%s", monster->id, SHAPE_NAMES.all[monster->shape]);
    }
}
