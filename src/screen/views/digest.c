#include "screen/views/digest.h"

#include "screen/views/sheet.h"
#include "text/chronicle.h"

enum { SHORTEST_ABSENCE = 5 * TICKS_PER_MINUTE, RELICS_TOLD = 2 };

bool digest_is_due(const HeroGlimpse *seen, const Hero *hero) {
    return hero->ticks - seen->ticks >= SHORTEST_ABSENCE;
}

static const char *levels(Voice *voice, const HeroGlimpse *seen, const Hero *hero) {
    return hero->level > seen->level
               ? say(voice, "digest.levels", "from", number(voice, seen->level), "to",
                     number(voice, hero->level))
               : NULL;
}

static const char *last_boss(Voice *voice, const AdventureRules *rules, const HeroGlimpse *seen,
                             const Hero *hero) {
    int acts = MIN(hero->act, rules->act_count);
    return acts > seen->act ? say(voice, acts - seen->act > 1 ? "digest.bosses" : "digest.boss",
                                  "n", number(voice, acts - seen->act), "monster",
                                  chronicle_monster(voice, rules, &rules->bosses[acts - 1]))
                            : NULL;
}

static const char *gain(Voice *voice, const char *key, int count) {
    return count > 0 ? say(voice, key, "n", number(voice, count)) : NULL;
}

static const char *found(Voice *voice, const Relic *relic) {
    return say(voice, "digest.relic", "relic", chronicle_name(voice, "relic", relic->id));
}

static void show_relics(Screen *screen, const AdventureRules *rules, const HeroGlimpse *seen,
                        const Hero *hero) {
    Voice *voice = screen->voice;
    int first_told = MAX(seen->relics, hero->relic_count - RELICS_TOLD);
    for (int i = hero->relic_count - 1; i >= first_told; i--) {
        const Relic *relic = &rules->relics[hero->relics[i]];
        Block *block = screen_text(screen, ROLE_MAIN, found(voice, relic));
        block->portrait = format(voice, "relic.%s", relic->id);
        block_line(block, TONE_STORY, chronicle_detail(voice, "relic", relic->id, "about"));
        block_line(block, TONE_GOOD, chronicle_perks(voice, &relic->perks));
    }
}

static const char *finest_gear(Voice *voice, const Hero *hero) {
    int best = 0;
    for (int slot = 1; slot < GEAR_SLOTS; slot++)
        best = hero->gear[slot] > hero->gear[best] ? slot : best;
    return say(voice, "digest.gear", "gear", chronicle_gear(voice, best, hero->gear[best]));
}

static void tell_routine(Voice *voice, const HeroGlimpse *seen, const Hero *hero, Block *block) {
    HeroGlimpse now = hero_glimpse(hero);
    block_line(block, TONE_PLAIN,
               say(voice, "digest.counts", "kills", number(voice, now.kills - seen->kills),
                   "deaths", number(voice, now.deaths - seen->deaths), "quests",
                   number(voice, now.quests - seen->quests), "gold",
                   format(voice, "%+" G_GINT64_FORMAT, now.gold - seen->gold)));
    const char *text = gain(voice, "digest.relics", now.relics - seen->relics);
    text = join(voice, text, " ", gain(voice, "digest.lessons", now.lessons - seen->lessons));
    text = join(voice, text, " ", gain(voice, "digest.monsters", now.monsters - seen->monsters));
    block_line(block, TONE_NOTE,
               join(voice, text, " ", now.grades > seen->grades ? finest_gear(voice, hero) : NULL));
}

void digest_show(Screen *screen, const AdventureRules *rules, const HeroGlimpse *seen,
                 const Hero *hero) {
    Voice *voice = screen->voice;
    const ForkOutcome *outcome = &hero->tale.outcome;
    const char *boss = last_boss(voice, rules, seen, hero);
    Block *block = screen_text(
        screen, ROLE_MAIN,
        say(voice, "digest.title", "time", chronicle_duration(voice, hero->ticks - seen->ticks)));
    block->id = "digest";
    block->portrait = sheet_portrait(voice, rules, hero->origin);
    block_line(block, TONE_GOOD, join(voice, levels(voice, seen, hero), " ", boss));
    tell_routine(voice, seen, hero, block);
    if (boss && hero->act >= rules->act_count)
        block_line(screen_text(screen, ROLE_MAIN, word(voice, "digest.ending")), TONE_STORY,
                   chronicle_story(voice, rules, hero));
    show_relics(screen, rules, seen, hero);
    if (outcome->fork != NO_INDEX && outcome->at > seen->ticks)
        sheet_show_outcome(screen, ROLE_MAIN, rules, hero);
}

const char *digest_headline(Voice *voice, const AdventureRules *rules, const HeroGlimpse *seen,
                            const Hero *hero) {
    if (!digest_is_due(seen, hero))
        return NULL;
    if (hero->relic_count > seen->relics)
        return found(voice, &rules->relics[hero->relics[hero->relic_count - 1]]);
    const char *boss = last_boss(voice, rules, seen, hero);
    if (boss)
        return boss;
    if (hero->tale.stage == TALE_OPEN && hero->tale.opened_at > seen->ticks)
        return word(voice, "digest.fork");
    return levels(voice, seen, hero);
}
