#include "text/chronicle.h"

static const char *line_or_null(Voice *voice, const char *key) {
    return json_object_get(voice->catalogue, key) ? voice_line(voice, key, 0) : NULL;
}

const char *chronicle_name(Voice *voice, const char *kind, const char *id) {
    const char *name = line_or_null(voice, format(voice, "%s.%s", kind, id));
    if (name)
        return name;
    g_autofree char *words = g_strdelimit(g_strdup(id), "_", ' ');
    return format(voice, "%c%s", g_ascii_toupper(*words), words + 1);
}

const char *chronicle_detail(Voice *voice, const char *kind, const char *id, const char *part) {
    return line_or_null(voice, format(voice, "%s.%s.%s", kind, id, part));
}

const char *chronicle_origin(Voice *voice, const AdventureRules *rules, OriginKind kind,
                             int index) {
    return chronicle_name(voice, ORIGIN_NAMES.all[kind], rules->origins[kind].all[index].id);
}

const char *chronicle_modifiers(Voice *voice, const Origin *origin) {
    const char *list = NULL;
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        if (origin->stats[stat] != 0)
            list = join(voice, list, ", ",
                        format(voice, "%s %+d", word(voice, "stat.%s", STAT_NAMES.all[stat]),
                               origin->stats[stat]));
    return list;
}

static bool is_boss(const AdventureRules *rules, const Monster *monster) {
    for (int act = 0; act < rules->act_count; act++)
        if (monster == &rules->bosses[act])
            return true;
    return false;
}

const char *chronicle_monster(Voice *voice, const AdventureRules *rules, const Monster *monster) {
    return chronicle_name(voice, is_boss(rules, monster) ? "boss" : "monster", monster->id);
}

const char *chronicle_loot(Voice *voice, const Monster *monster) {
    const char *loot = chronicle_detail(voice, "monster", monster->id, "loot");
    return loot ? loot : word(voice, "hero.junk");
}

const char *chronicle_boss(Voice *voice, const Region *region) {
    const char *boss = chronicle_detail(voice, "region", region->id, "boss");
    return boss ? boss : chronicle_name(voice, "region", region->id);
}

const char *chronicle_gear(Voice *voice, int slot, int grade) {
    if (grade == 0)
        return word(voice, "hero.empty_slot");
    const char *key = format(voice, "gear.%s", SLOT_NAMES.all[slot]);
    int tiers = entry_variants(json_object_get(voice->catalogue, key));
    return format(
        voice, "%s +%d",
        voice_line(voice, key, (uint64_t)((MIN(grade, TOP_LEVEL) - 1) * tiers / TOP_LEVEL)), grade);
}

const char *chronicle_quest(Voice *voice, const AdventureRules *rules, const Hero *hero) {
    const Monster *monster = &rules->monsters[hero->quest.monster];
    return say_variant(voice, format(voice, "quest.%s", QUEST_NAMES.all[hero->quest.kind]),
                       (uint64_t)hero->quests, "count", number(voice, hero->quest.needed),
                       "monster", chronicle_monster(voice, rules, monster), "loot",
                       chronicle_loot(voice, monster));
}

const char *chronicle_act(Voice *voice, const AdventureRules *rules, int acts_over) {
    if (acts_over >= rules->act_count)
        return word(voice, "act.after");
    return say(voice, "hero.act", "n", number(voice, acts_over + 1), "title",
               chronicle_name(voice, "act", rules->bosses[acts_over].id));
}

const char *chronicle_ending(Voice *voice, Leaning ending) {
    const char *id = LEANING_NAMES.all[ending];
    return join(voice, chronicle_name(voice, "ending", id), ": ",
                ending == LEANING_NONE ? word(voice, "adventure.ending")
                                       : chronicle_detail(voice, "ending", id, "story"));
}

const char *chronicle_story(Voice *voice, const AdventureRules *rules, const Hero *hero) {
    return hero->act >= rules->act_count
               ? chronicle_ending(voice, (Leaning)hero->ending)
               : chronicle_detail(voice, "act", rules->bosses[hero->act].id, "story");
}

const char *chronicle_perks(Voice *voice, const Perks *perks) {
    const char *list = NULL;
    // The gains come before the price.
    for (int sign = 1; sign >= -1; sign -= 2)
        for (PerkKind kind = 0; kind < PERK_COUNT; kind++)
            if (sign_of(perks->percent[kind]) == sign)
                list = join(voice, list, ", ",
                            say(voice, format(voice, "perk.%s", PERK_NAMES.all[kind]), "n",
                                format(voice, "%+d", perks->percent[kind])));
    return list;
}

const char *chronicle_relic(Voice *voice, const Relic *relic) {
    return say(voice, "hero.thing", "name", chronicle_name(voice, "relic", relic->id), "perks",
               chronicle_perks(voice, &relic->perks), "about",
               chronicle_detail(voice, "relic", relic->id, "about"));
}

const char *chronicle_answer(Voice *voice, const Fork *fork, int answer) {
    const char *text = chronicle_detail(voice, "fork", fork->id, number(voice, answer + 1));
    return text ? text
                : word(voice, "leaning.%s", LEANING_NAMES.all[fork->answers[answer].leaning]);
}

const char *chronicle_outcome(Voice *voice, const Fork *fork, int answer) {
    return say(voice, "news.outcome", "outcome",
               chronicle_detail(voice, "fork", fork->id, format(voice, "%d.outcome", answer + 1)),
               "perks", chronicle_perks(voice, &fork->answers[answer].perks));
}

const char *chronicle_realm(Voice *voice, const AdventureRules *rules, int generation) {
    const Realm *realm = generation_realm(rules, generation);
    const char *danger = say(voice, "stakes.danger", "n",
                             format(voice, "%+d", generation_danger(rules, generation) - PERCENT));
    return say(voice, "hero.thing", "name", chronicle_name(voice, "world", realm->id), "perks",
               join(voice, danger, ", ", chronicle_perks(voice, &realm->perks)), "about",
               chronicle_detail(voice, "world", realm->id, "about"));
}

const char *chronicle_duration(Voice *voice, int64_t ticks) {
    static const struct {
        const char *key;
        int64_t seconds;
    } UNITS[] = {
        {"time.days", 86400}, {"time.hours", 3600}, {"time.minutes", 60}, {"time.seconds", 1}};
    const size_t last = G_N_ELEMENTS(UNITS) - 1;
    int64_t seconds = ticks / TICKS_PER_SECOND;
    size_t unit = 0;
    while (unit < last && seconds < UNITS[unit].seconds)
        unit++;
    const char *text =
        say(voice, UNITS[unit].key, "n", number(voice, seconds / UNITS[unit].seconds));
    int64_t rest = unit < last ? seconds % UNITS[unit].seconds / UNITS[unit + 1].seconds : 0;
    return rest > 0
               ? join(voice, text, " ", say(voice, UNITS[unit + 1].key, "n", number(voice, rest)))
               : text;
}

// The passive that this news shows at work, or PASSIVE_COUNT.
static PassiveKind passive_at_work(const Sheet *sheet, const News *news) {
    bool boosted = news->amount > news->base;
    switch (news->kind) {
    case NEWS_ATTACK:
        return news->extra      ? PASSIVE_MULTI_ATTACK
               : boosted        ? PASSIVE_FIRST_STRIKE
               : news->critical ? PASSIVE_CRITICAL
                                : PASSIVE_COUNT;
    case NEWS_STRUCK:
        return news->amount == 0 && sheet->passives.percent[PASSIVE_EVASION] > 0 ? PASSIVE_EVASION
                                                                                 : PASSIVE_COUNT;
    case NEWS_VICTORY_HEAL: return boosted ? PASSIVE_POST_COMBAT_HEAL : PASSIVE_COUNT;
    case NEWS_EXPERIENCE: return boosted ? PASSIVE_EXPERIENCE : PASSIVE_COUNT;
    case NEWS_POTION:
    case NEWS_HEAL_SKILL: return boosted ? PASSIVE_HEALING : PASSIVE_COUNT;
    default: return PASSIVE_COUNT;
    }
}

static const char *news_key(Voice *voice, const News *news) {
    bool blow = news->kind == NEWS_ATTACK || news->kind == NEWS_STRUCK;
    const char *form = !blow ? "" : news->amount == 0 ? ".miss" : news->talent ? ".skill" : "";
    return format(voice, "news.%s%s", NEWS_NAMES.all[news->kind], form);
}

static const char *tell_routine(Voice *voice, const AdventureRules *rules, const Hero *hero,
                                const News *news) {
    bool about_gear = news->kind == NEWS_BOUGHT || news->kind == NEWS_DEATH;
    const char *text =
        say(voice, news_key(voice, news), "amount", number(voice, news->amount), "count",
            number(voice, news->base), "healed", number(voice, news->healed), "monster",
            news->monster ? chronicle_monster(voice, rules, news->monster) : "", "loot",
            news->monster ? chronicle_loot(voice, news->monster) : "", "skill",
            news->talent ? chronicle_name(voice, "spell", news->talent->id) : "", "gear",
            about_gear ? chronicle_gear(voice, news->base, news->amount) : "", "story",
            news->kind == NEWS_ACT ? chronicle_story(voice, rules, hero) : "");
    if (news->kind == NEWS_ATTACK && news->healed > 0)
        return join(voice, text, " ", say(voice, "news.leech", "n", number(voice, news->healed)));
    if (news->returned > 0)
        return join(voice, text, " ",
                    say(voice, "news.thorns", "n", number(voice, news->returned)));
    return text;
}

static const char *tell(Voice *voice, const AdventureRules *rules, const Hero *hero,
                        const News *news) {
    switch (news->kind) {
    case NEWS_RELIC: return say(voice, "news.relic", "relic", chronicle_relic(voice, news->relic));
    case NEWS_LESSON:
        return say(voice, "news.lesson", "stat", word(voice, "stat.%s", STAT_NAMES.all[news->base]),
                   "amount", number(voice, news->amount));
    case NEWS_FORK:
        return say(voice, "news.fork", "fork", chronicle_name(voice, "fork", news->fork->id));
    case NEWS_ANSWER:
        return say(voice, "news.answer", "answer", chronicle_answer(voice, news->fork, news->base));
    case NEWS_OUTCOME: return chronicle_outcome(voice, news->fork, news->base);
    default: return tell_routine(voice, rules, hero, news);
    }
}

Line chronicle_news(Voice *voice, const AdventureRules *rules, const Hero *hero, const Sheet *sheet,
                    const News *news) {
    static const Tone TONES[NEWS_COUNT] = {
        [NEWS_FIGHT] = TONE_HEADING, [NEWS_ATTACK] = TONE_OWN,   [NEWS_STRUCK] = TONE_ENEMY,
        [NEWS_LEVEL] = TONE_GOOD,    [NEWS_LEARNED] = TONE_GOOD, [NEWS_QUEST] = TONE_GOOD,
        [NEWS_ACT] = TONE_STORY,     [NEWS_DEATH] = TONE_BAD,    [NEWS_LOOT] = TONE_NOTE,
        [NEWS_RELIC] = TONE_GOOD,    [NEWS_LESSON] = TONE_GOOD,  [NEWS_FORK] = TONE_STORY,
        [NEWS_ANSWER] = TONE_STORY,  [NEWS_OUTCOME] = TONE_STORY};
    if (news->kind == NEWS_VICTORY_MP || (news->kind == NEWS_VICTORY_HEAL && news->healed == 0) ||
        (news->kind == NEWS_SOLD && news->base == 0))
        return (Line){0};
    const char *text = tell(voice, rules, hero, news);
    PassiveKind passive = passive_at_work(sheet, news);
    if (passive == PASSIVE_COUNT)
        return (Line){text, TONES[news->kind]};
    return (Line){
        format(voice, "[%s] %s", word(voice, "passive.%s.fires", PASSIVE_NAMES.all[passive]), text),
        TONE_GOOD};
}
