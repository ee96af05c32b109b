#include "text/chronicle.h"

const char *chronicle_origin(Voice *voice, const AdventureRules *rules, OriginKind kind,
                             int index) {
    return word(voice, "%s.%s", ORIGIN_NAMES.all[kind], rules->origins[kind].all[index].id);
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
    return word(voice, "%s.%s", is_boss(rules, monster) ? "boss" : "monster", monster->id);
}

const char *chronicle_gear(Voice *voice, int slot, int grade) {
    if (grade == 0)
        return word(voice, "hero.empty_slot");
    const char *key = format(voice, "gear.%s", SLOT_NAMES.all[slot]);
    int tiers = entry_variants(json_object_get(voice->catalogue, key));
    return format(voice, "%s +%d",
                  voice_line(voice, key, (uint64_t)((grade - 1) * tiers / TOP_LEVEL)), grade);
}

const char *chronicle_quest(Voice *voice, const AdventureRules *rules, const Hero *hero) {
    const Monster *monster = &rules->monsters[hero->quest.monster];
    return say_variant(voice, format(voice, "quest.%s", QUEST_NAMES.all[hero->quest.kind]),
                       (uint64_t)hero->quests, "count", number(voice, hero->quest.needed),
                       "monster", chronicle_monster(voice, rules, monster), "loot",
                       word(voice, "monster.%s.loot", monster->id));
}

const char *chronicle_act(Voice *voice, const AdventureRules *rules, int acts_over) {
    if (acts_over >= rules->act_count)
        return word(voice, "act.after");
    return say(voice, "hero.act", "n", number(voice, acts_over + 1), "title",
               word(voice, "act.%s", rules->bosses[acts_over].id));
}

const char *chronicle_story(Voice *voice, const AdventureRules *rules, int acts_over) {
    return acts_over >= rules->act_count ? word(voice, "adventure.ending")
                                         : word(voice, "act.%s.story", rules->bosses[acts_over].id);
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

Line chronicle_news(Voice *voice, const AdventureRules *rules, const Sheet *sheet,
                    const News *news) {
    static const Tone TONES[NEWS_COUNT] = {
        [NEWS_FIGHT] = TONE_HEADING, [NEWS_ATTACK] = TONE_OWN,   [NEWS_STRUCK] = TONE_ENEMY,
        [NEWS_LEVEL] = TONE_GOOD,    [NEWS_LEARNED] = TONE_GOOD, [NEWS_QUEST] = TONE_GOOD,
        [NEWS_ACT] = TONE_STORY,     [NEWS_DEATH] = TONE_BAD,    [NEWS_LOOT] = TONE_NOTE};
    if (news->kind == NEWS_VICTORY_MP || (news->kind == NEWS_VICTORY_HEAL && news->healed == 0) ||
        (news->kind == NEWS_SOLD && news->base == 0))
        return (Line){0};
    bool about_gear = news->kind == NEWS_BOUGHT || news->kind == NEWS_DEATH;
    const char *text =
        say(voice, news_key(voice, news), "amount", number(voice, news->amount), "count",
            number(voice, news->base), "healed", number(voice, news->healed), "monster",
            news->monster ? chronicle_monster(voice, rules, news->monster) : "", "loot",
            news->monster ? word(voice, "monster.%s.loot", news->monster->id) : "", "skill",
            news->talent ? word(voice, "spell.%s", news->talent->id) : "", "gear",
            about_gear ? chronicle_gear(voice, news->base, news->amount) : "", "story",
            news->kind == NEWS_ACT ? chronicle_story(voice, rules, news->amount) : "");
    PassiveKind passive = passive_at_work(sheet, news);
    if (passive == PASSIVE_COUNT)
        return (Line){text, TONES[news->kind]};
    return (Line){
        format(voice, "[%s] %s", word(voice, "passive.%s.fires", PASSIVE_NAMES.all[passive]), text),
        TONE_GOOD};
}

void chronicle_digest(Voice *voice, const AdventureRules *rules, const Hero *before,
                      const Hero *after, GArray *lines) {
    enum { NOTABLE_TICKS = 120 * TICKS_PER_SECOND };
    if (after->ticks - before->ticks < NOTABLE_TICKS)
        return;
    lines_add(lines, TONE_HEADING,
              say(voice, "digest.title", "time",
                  chronicle_duration(voice, after->ticks - before->ticks)));
    lines_add(lines, TONE_PLAIN,
              say(voice, "digest.counts", "kills", number(voice, after->kills - before->kills),
                  "deaths", number(voice, after->deaths - before->deaths), "quests",
                  number(voice, after->quests - before->quests), "gold",
                  format(voice, "%+" G_GINT64_FORMAT, after->gold - before->gold)));
    if (after->level > before->level)
        lines_add(lines, TONE_GOOD,
                  say(voice, "digest.levels", "from", number(voice, before->level), "to",
                      number(voice, after->level)));
    int known = hero_talent_count(rules, after);
    int learned = known - hero_talent_count(rules, before);
    if (learned > 0)
        lines_add(lines, TONE_GOOD,
                  say(voice, "digest.skills", "n", number(voice, learned), "skill",
                      word(voice, "spell.%s", rules->talents[known - 1].id)));
    for (int act = before->act; act < after->act; act++)
        lines_add(lines, TONE_GOOD,
                  say(voice, "digest.boss", "monster",
                      chronicle_monster(voice, rules, &rules->bosses[act])));
    if (after->act > before->act)
        lines_add(lines, TONE_STORY, chronicle_story(voice, rules, after->act));
}
