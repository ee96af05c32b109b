#include "screen/views/sheet.h"

#include "store/store.h"
#include "text/chronicle.h"
#include "text/describe.h"

const Names PAGE_NAMES = NAMES("quest", "stats", "gear", "bag", "skills");

void sheet_show_vitals(Screen *screen, Role role, const AdventureRules *rules,
                       const SavedHero *saved) {
    Voice *voice = screen->voice;
    const Hero *hero = &saved->hero;
    Sheet sheet = hero_sheet(rules, hero);
    Panel *panel = screen_panel(
        screen, role,
        say(voice, "board.champion", "name", saved->name, "level", number(voice, hero->level)));
    panel_gauge(screen, panel, word(voice, "gauge.hp"), hero->hp, sheet.max_hp, TONE_OWN);
    panel_gauge(screen, panel, word(voice, "gauge.mp"), hero->mp, sheet.max_mp, TONE_STORY);
    if (hero->level < TOP_LEVEL)
        panel_gauge(screen, panel, word(voice, "gauge.experience"), hero->experience,
                    hero_experience_needed(rules, hero->level), TONE_GOOD);
    panel_line(panel, TONE_NOTE,
               say(voice, "hero.purse", "gold", number(voice, hero->gold), "hp",
                   number(voice, hero->hp_potions), "mp", number(voice, hero->mp_potions)));
}

static void show_quest(Screen *screen, Panel *panel, const AdventureRules *rules,
                       const Hero *hero) {
    Voice *voice = screen->voice;
    panel->title = chronicle_act(voice, rules, hero->act);
    if (hero->act < rules->act_count)
        panel_gauge(screen, panel, word(voice, "gauge.boss"), hero->level,
                    rules->bosses[hero->act].level, TONE_ENEMY);
    panel_gauge(screen, panel, word(voice, "gauge.quest"), hero->quest.done, hero->quest.needed,
                TONE_GOOD);
    panel_line(panel, TONE_PLAIN, chronicle_quest(voice, rules, hero));
    panel_line(panel, TONE_NOTE,
               say(voice, "hero.record", "kills", number(voice, hero->kills), "deaths",
                   number(voice, hero->deaths), "time", chronicle_duration(voice, hero->ticks)));
}

static void show_stats(Screen *screen, Panel *panel, const AdventureRules *rules,
                       const Hero *hero) {
    Voice *voice = screen->voice;
    Sheet sheet = hero_sheet(rules, hero);
    const int governed[STAT_COUNT] = {sheet.physical, sheet.max_hp, sheet.evasion,
                                      sheet.magic,    sheet.max_mp, sheet.haggling};
    for (OriginKind kind = 0; kind < ORIGIN_KINDS; kind++)
        panel_line(panel, TONE_OWN,
                   format(voice, "%s: %s", chronicle_origin(voice, rules, kind, hero->origin[kind]),
                          describe_passives(
                              voice, &rules->origins[kind].all[hero->origin[kind]].passives)));
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        panel_line(
            panel, TONE_PLAIN,
            format(voice, "%s\t%d\t%s", word(voice, "stat.%s", STAT_NAMES.all[stat]),
                   hero->stats[stat],
                   say(voice, format(voice, "stat.%s.effect", STAT_NAMES.all[stat]), "n",
                       number(voice, governed[stat]), "critical", number(voice, sheet.critical))));
    panel_line(panel, TONE_NOTE, say(voice, "hero.defence", "n", number(voice, sheet.defence)));
}

static void show_gear(Screen *screen, Panel *panel, const AdventureRules *rules, const Hero *hero) {
    (void)rules;
    for (int slot = 0; slot < GEAR_SLOTS; slot++)
        panel_line(panel, hero->gear[slot] > 0 ? TONE_PLAIN : TONE_NOTE,
                   format(screen->voice, "%s\t%s",
                          word(screen->voice, "slot.%s", SLOT_NAMES.all[slot]),
                          chronicle_gear(screen->voice, slot, hero->gear[slot])));
}

static void show_bag(Screen *screen, Panel *panel, const AdventureRules *rules, const Hero *hero) {
    Voice *voice = screen->voice;
    int counts[MAX_MONSTERS] = {0};
    panel_gauge(screen, panel, word(voice, "page.bag"), hero->bag_count,
                hero_sheet(rules, hero).bag_size, TONE_STORY);
    for (int i = 0; i < hero->bag_count; i++)
        counts[hero->bag[i]]++;
    for (int i = 0; i < rules->monster_count; i++)
        if (counts[i] > 0)
            panel_line(panel, TONE_PLAIN,
                       format(voice, "x%d\t%s", counts[i],
                              word(voice, "monster.%s.loot", rules->monsters[i].id)));
}

static void show_skills(Screen *screen, Panel *panel, const AdventureRules *rules,
                        const Hero *hero) {
    Voice *voice = screen->voice;
    Sheet sheet = hero_sheet(rules, hero);
    for (int i = hero_talent_count(rules, hero) - 1; i >= 0; i--) {
        const Talent *talent = &rules->talents[i];
        panel_line(
            panel, talent == sheet.best[talent->kind] ? TONE_PLAIN : TONE_NOTE,
            format(voice, "%s\t%s", word(voice, "spell.%s", talent->id),
                   say(voice, format(voice, "talent.%s", TALENT_NAMES.all[talent->kind]), "power",
                       number(voice, talent->power), "flat", number(voice, talent->flat), "percent",
                       number(voice, talent->percent), "mp", number(voice, talent->mp))));
    }
}

void sheet_show_page(Screen *screen, Role role, const AdventureRules *rules, const Hero *hero,
                     SheetPage page) {
    static void (*const SHOW[PAGE_COUNT])(Screen *, Panel *, const AdventureRules *,
                                          const Hero *) = {show_quest, show_stats, show_gear,
                                                           show_bag, show_skills};
    SHOW[page](screen,
               screen_panel(screen, role, word(screen->voice, "page.%s", PAGE_NAMES.all[page])),
               rules, hero);
}

const char *sheet_byline(Voice *voice, const json_t *row) {
    return say(voice, "hero.byline", "level", number(voice, row_int(row, "level")), "race",
               word(voice, "race.%s", row_text(row, "race")), "class",
               word(voice, "class.%s", row_text(row, "class")));
}

json_t *sheet_summary(const AdventureRules *rules, const SavedHero *saved) {
    static const char *const SHARED[] = {"name",  "race",   "class", "level",  "experience",
                                         "kills", "deaths", "gold",  "quests", "acts_over",
                                         "hp",    "mp",     "stats", "gear"};
    g_autoptr(json_t) whole = hero_to_json(rules, saved);
    Sheet sheet = hero_sheet(rules, &saved->hero);
    json_t *summary = json_object();
    for (size_t i = 0; i < G_N_ELEMENTS(SHARED); i++)
        json_object_set(summary, SHARED[i], json_object_get(whole, SHARED[i]));
    json_object_update_new(summary, json_pack("{sI si si}", "seconds",
                                              (json_int_t)(saved->hero.ticks / TICKS_PER_SECOND),
                                              "max_hp", sheet.max_hp, "max_mp", sheet.max_mp));
    return summary;
}
