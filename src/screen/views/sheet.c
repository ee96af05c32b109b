#include "screen/views/sheet.h"

#include "content/adventure_data.h"
#include "core/adventure/market.h"
#include "text/chronicle.h"
#include "text/describe.h"

const char *sheet_portrait(Voice *voice, const AdventureRules *rules,
                           const int origin[ORIGIN_KINDS]) {
    return format(voice, "hero.%s.%s", rules->origins[ORIGIN_RACE].all[origin[ORIGIN_RACE]].id,
                  rules->origins[ORIGIN_CLASS].all[origin[ORIGIN_CLASS]].id);
}

Block *sheet_add_fighter(Screen *screen, Role role, const char *name, int level) {
    Voice *voice = screen->voice;
    Block *block =
        screen_block(screen, BLOCK_FIGHTER, role,
                     say(voice, "board.champion", "name", name, "level", number(voice, level)));
    block->fighter.name = format(voice, "%s", name);
    block->fighter.level = level;
    return block;
}

void sheet_show_vitals(Screen *screen, const AdventureRules *rules, const SavedHero *saved) {
    Voice *voice = screen->voice;
    const Hero *hero = &saved->hero;
    Sheet sheet = hero_sheet(rules, hero);
    Block *block = sheet_add_fighter(screen, ROLE_OWN, saved->name, hero->level);
    block->portrait = sheet_portrait(voice, rules, hero->origin);
    block_gauge(screen, block, word(voice, "gauge.hp"), hero->hp, sheet.max_hp, TONE_OWN)->id =
        "hp";
    block_gauge(screen, block, word(voice, "gauge.mp"), hero->mp, sheet.max_mp, TONE_STORY)->id =
        "mp";
    if (hero->level < TOP_LEVEL) {
        int64_t needed = hero_experience_needed(rules, hero->level);
        Gauge *gauge = block_gauge(screen, block, word(voice, "gauge.experience"), hero->experience,
                                   needed, TONE_GOOD);
        gauge->id = "xp";
        gauge->text = format(voice, "%" G_GINT64_FORMAT "%%", hero->experience * PERCENT / needed);
    }
    const struct {
        const char *id;
        int64_t amount;
    } purse[] = {{"gold", hero->gold}, {"potion", hero->hp_potions}, {"mp", hero->mp_potions}};
    for (size_t i = 0; i < G_N_ELEMENTS(purse); i++)
        list_add(block->fighter.items, Badge, .id = purse[i].id,
                 .text = say(voice, format(voice, "purse.%s", purse[i].id), "n",
                             number(voice, purse[i].amount)),
                 .amount = (int)MIN(purse[i].amount, INT32_MAX), .tone = TONE_NOTE);
}

const char *sheet_orders(Voice *voice, const AdventureRules *rules, const Hero *hero) {
    const char *list = NULL;
    for (OrderKind kind = 0; kind < ORDER_KINDS; kind++)
        list = join(voice, list, ", ",
                    chronicle_name(voice, ORDER_NAMES.all[kind],
                                   order_name(rules, kind, hero->orders[kind])));
    return say(voice, "hero.orders", "list", list);
}

void sheet_show_quest(Screen *screen, Role role, const AdventureRules *rules, const Hero *hero) {
    Voice *voice = screen->voice;
    Block *block = screen_text(screen, role, chronicle_act(voice, rules, hero->act));
    if (hero->act < rules->act_count)
        block_gauge(screen, block, word(voice, "gauge.boss"), hero->level,
                    rules->bosses[hero->act].level, TONE_ENEMY);
    block_gauge(screen, block, word(voice, "gauge.quest"), hero->quest.done, hero->quest.needed,
                TONE_GOOD);
    block_line(block, TONE_PLAIN, chronicle_quest(voice, rules, hero));
    block_line(block, TONE_NOTE, sheet_orders(voice, rules, hero));
    block_line(block, TONE_NOTE,
               say(voice, "hero.record", "kills", number(voice, hero->kills), "deaths",
                   number(voice, hero->deaths), "time", chronicle_duration(voice, hero->ticks)));
}

static Block *add_table(Screen *screen, Role role, const char *page) {
    return screen_block(screen, BLOCK_TABLE, role, word(screen->voice, "page.%s", page));
}

void sheet_show_stats(Screen *screen, Role role, const AdventureRules *rules, const Hero *hero) {
    Voice *voice = screen->voice;
    Sheet sheet = hero_sheet(rules, hero);
    Block *table = add_table(screen, role, "stats");
    table->portrait = role == ROLE_MAIN ? sheet_portrait(voice, rules, hero->origin) : NULL;
    const int governed[STAT_COUNT] = {
        [STAT_STR] = sheet.physical, [STAT_CON] = sheet.max_hp, [STAT_DEX] = sheet.evasion,
        [STAT_INT] = sheet.magic,    [STAT_WIS] = sheet.max_mp, [STAT_CHA] = sheet.haggling};
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        block_row(table, TONE_PLAIN, word(voice, "stat.%s", STAT_NAMES.all[stat]),
                  number(voice, hero->stats[stat]),
                  say(voice, format(voice, "stat.%s.effect", STAT_NAMES.all[stat]), "n",
                      number(voice, governed[stat]), "critical", number(voice, sheet.critical)));
    block_line(table, TONE_NOTE, say(voice, "hero.defence", "n", number(voice, sheet.defence)));
    for (OriginKind kind = 0; kind < ORIGIN_KINDS; kind++)
        block_line(
            table, TONE_OWN,
            join(voice, chronicle_origin(voice, rules, kind, hero->origin[kind]), ": ",
                 describe_passives(voice, &rules->origins[kind].all[hero->origin[kind]].passives)));
    const char *perks = chronicle_perks(voice, &sheet.perks);
    if (perks)
        block_line(table, TONE_GOOD, say(voice, "hero.perks", "list", perks));
}

Block *sheet_add_worn(Screen *screen, Role role, const AdventureRules *rules, const Hero *hero) {
    Voice *voice = screen->voice;
    Block *block = screen_text(screen, role,
                               say(voice, "relics.worn", "n", number(voice, hero->worn_count),
                                   "most", number(voice, RELIC_SLOTS)));
    if (hero->heirloom != NO_INDEX)
        block_line(block, TONE_STORY,
                   say(voice, "relics.heirloom", "relic",
                       chronicle_relic(voice, &rules->relics[hero->heirloom])));
    if (hero->relic_count == 0)
        block_line(block, TONE_NOTE, word(voice, "relics.none"));
    return block;
}

const char *sheet_wearing(Voice *voice, const AdventureRules *rules, const Hero *hero) {
    const char *list = NULL;
    for (int i = 0; i < hero->worn_count; i++)
        list = join(voice, list, "; ",
                    chronicle_name(voice, "relic", rules->relics[hero->worn[i]].id));
    return list ? say(voice, "relics.wearing", "list", list) : NULL;
}

static void show_worn(Screen *screen, Role role, const AdventureRules *rules, const Hero *hero) {
    Block *block = sheet_add_worn(screen, role, rules, hero);
    for (int i = 0; i < hero->worn_count; i++)
        block_line(block, TONE_PLAIN,
                   chronicle_relic(screen->voice, &rules->relics[hero->worn[i]]));
}

void sheet_show_gear(Screen *screen, Role role, const AdventureRules *rules, const Hero *hero) {
    Voice *voice = screen->voice;
    Block *table = add_table(screen, role, "gear");
    Wish wish = market_wish(rules, hero);
    for (int slot = 0; slot < GEAR_SLOTS; slot++)
        block_row(table, hero->gear[slot] > 0 ? TONE_PLAIN : TONE_NOTE,
                  word(voice, "slot.%s", SLOT_NAMES.all[slot]),
                  chronicle_gear(voice, slot, hero->gear[slot]));
    block_line(table, TONE_NOTE,
               say(voice, format(voice, "wish.%s", SPENDING_NAMES.all[wish.kind]), "gear",
                   chronicle_gear(voice, wish.slot, wish.grade), "price",
                   number(voice, wish.price)));
}

void sheet_show_bag(Screen *screen, Role role, const AdventureRules *rules, const Hero *hero) {
    Voice *voice = screen->voice;
    Block *table = add_table(screen, role, "bag");
    int counts[MAX_MONSTERS] = {0};
    block_gauge(screen, table, word(voice, "bag.loot"), hero->bag_count,
                hero_sheet(rules, hero).bag_size, TONE_STORY);
    for (int i = 0; i < hero->bag_count; i++)
        counts[hero->bag[i]]++;
    for (int i = 0; i < rules->monster_count; i++)
        if (counts[i] > 0)
            block_row(table, TONE_PLAIN, chronicle_loot(voice, &rules->monsters[i]),
                      number(voice, counts[i]));
    block_line(table, TONE_NOTE, word(voice, "bag.about"));
}

void sheet_show_skills(Screen *screen, Role role, const AdventureRules *rules, const Hero *hero) {
    Voice *voice = screen->voice;
    Sheet sheet = hero_sheet(rules, hero);
    Block *table = add_table(screen, role, "skills");
    for (int i = hero_talent_count(rules, hero) - 1; i >= 0; i--) {
        const Talent *talent = &rules->talents[i];
        block_row(table, talent == sheet.best[talent->kind] ? TONE_PLAIN : TONE_NOTE,
                  chronicle_name(voice, "spell", talent->id),
                  say(voice, format(voice, "talent.%s", TALENT_NAMES.all[talent->kind]), "power",
                      number(voice, talent->power), "flat", number(voice, talent->flat), "percent",
                      number(voice, talent->percent), "mp", number(voice, talent->mp)));
    }
}

void sheet_show_whole(Screen *screen, Role quest, Role rest, const AdventureRules *rules,
                      const Hero *hero) {
    static SheetPart *const REST[] = {show_worn, sheet_show_stats, sheet_show_gear, sheet_show_bag,
                                      sheet_show_skills};
    sheet_show_quest(screen, quest, rules, hero);
    for (size_t i = 0; i < G_N_ELEMENTS(REST); i++)
        REST[i](screen, rest, rules, hero);
}

void sheet_show_outcome(Screen *screen, Role role, const AdventureRules *rules, const Hero *hero) {
    Voice *voice = screen->voice;
    const ForkOutcome *outcome = &hero->tale.outcome;
    if (outcome->fork == NO_INDEX)
        return;
    const Fork *fork = &rules->forks[outcome->fork];
    Block *block = screen_text(screen, role, NULL);
    block_line(block, TONE_PLAIN,
               say(voice, "story.chose", "fork", chronicle_name(voice, "fork", fork->id), "answer",
                   chronicle_answer(voice, fork, outcome->answer)));
    block_line(block, TONE_STORY, chronicle_outcome(voice, fork, outcome->answer));
}

json_t *sheet_summary(const AdventureRules *rules, const SavedHero *saved) {
    static const char *const SHARED[] = {"name",   "race",   "class",      "level",   "experience",
                                         "kills",  "deaths", "gold",       "quests",  "acts_over",
                                         "hp",     "mp",     "stats",      "gear",    "orders",
                                         "relics", "worn",   "generation", "heirloom"};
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
