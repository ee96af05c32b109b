#include "text/digest.h"

#include "text/chronicle.h"

enum { SHORTEST_ABSENCE = 5 * TICKS_PER_MINUTE, RELICS_TOLD = 2 };

bool digest_is_due(const HeroGlimpse *seen, const Hero *hero) {
    return hero->ticks - seen->ticks >= SHORTEST_ABSENCE;
}

const char *digest_title(Voice *voice, const HeroGlimpse *seen, const Hero *hero) {
    return say(voice, "digest.title", "time", chronicle_duration(voice, hero->ticks - seen->ticks));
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

static void tell_relics(Voice *voice, const AdventureRules *rules, const HeroGlimpse *seen,
                        const Hero *hero, GArray *lines) {
    int first_told = MAX(seen->relics, hero->relic_count - RELICS_TOLD);
    for (int i = hero->relic_count - 1; i >= first_told; i--)
        lines_add(lines, TONE_GOOD, chronicle_find(voice, &rules->relics[hero->relics[i]]));
    lines_add(lines, TONE_GOOD, gain(voice, "digest.more_relics", first_told - seen->relics));
}

static const char *finest_gear(Voice *voice, const Hero *hero) {
    int best = 0;
    for (int slot = 1; slot < GEAR_SLOTS; slot++)
        best = hero->gear[slot] > hero->gear[best] ? slot : best;
    return say(voice, "digest.gear", "gear", chronicle_gear(voice, best, hero->gear[best]));
}

static const char *routine(Voice *voice, const HeroGlimpse *seen, const Hero *hero) {
    HeroGlimpse now = hero_glimpse(hero);
    const char *text = say(voice, "digest.counts", "kills", number(voice, now.kills - seen->kills),
                           "deaths", number(voice, now.deaths - seen->deaths), "quests",
                           number(voice, now.quests - seen->quests), "gold",
                           format(voice, "%+" G_GINT64_FORMAT, now.gold - seen->gold));
    text = join(voice, text, " ", now.grades > seen->grades ? finest_gear(voice, hero) : NULL);
    text = join(voice, text, " ", gain(voice, "digest.lessons", now.lessons - seen->lessons));
    return join(voice, text, " ", gain(voice, "digest.monsters", now.monsters - seen->monsters));
}

void digest_tell(Voice *voice, const AdventureRules *rules, const HeroGlimpse *seen,
                 const Hero *hero, GArray *lines) {
    const ForkOutcome *outcome = &hero->tale.outcome;
    const char *boss = last_boss(voice, rules, seen, hero);
    lines_add(lines, TONE_GOOD, join(voice, levels(voice, seen, hero), " ", boss));
    if (boss && hero->act >= rules->act_count)
        lines_add(lines, TONE_STORY, chronicle_story(voice, rules, hero));
    tell_relics(voice, rules, seen, hero, lines);
    if (outcome->fork != NO_INDEX && outcome->at > seen->ticks)
        lines_add(lines, TONE_STORY,
                  chronicle_outcome(voice, &rules->forks[outcome->fork], outcome->answer));
    lines_add(lines, TONE_NOTE, routine(voice, seen, hero));
}

const char *digest_headline(Voice *voice, const AdventureRules *rules, const HeroGlimpse *seen,
                            const Hero *hero) {
    if (!digest_is_due(seen, hero))
        return NULL;
    if (hero->relic_count > seen->relics)
        return say(
            voice, "digest.relic", "relic",
            chronicle_name(voice, "relic", rules->relics[hero->relics[hero->relic_count - 1]].id));
    const char *boss = last_boss(voice, rules, seen, hero);
    if (boss)
        return boss;
    if (hero->tale.stage == TALE_OPEN && hero->tale.opened_at > seen->ticks)
        return word(voice, "digest.fork");
    return levels(voice, seen, hero);
}
