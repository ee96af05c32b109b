#include "screen/views/counsel.h"

#include "content/adventure_data.h"
#include "core/adventure/relic.h"
#include "core/adventure/tale.h"
#include "screen/views/sheet.h"
#include "text/chronicle.h"

static const char *signed_percent(Voice *voice, int percent) {
    return format(voice, "%+d", percent - PERCENT);
}

// Says what is not as usual, of how hard monsters hit, what they pay and the chance of a relic.
static const char *describe_stakes(Voice *voice, Boldness stakes) {
    const struct {
        const char *key;
        int percent;
    } parts[] = {
        {"stakes.pay", stakes.pay}, {"stakes.danger", stakes.danger}, {"perk.luck", stakes.luck}};
    const char *list = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        if (parts[i].percent != PERCENT)
            list = join(voice, list, ", ",
                        say(voice, parts[i].key, "n", signed_percent(voice, parts[i].percent)));
    return list;
}

static void describe_region(Voice *voice, const AdventureRules *rules, const Hero *hero,
                            const Region *region, Choice *choice) {
    Passives own = hero_passives(rules, hero);
    const char *favours = NULL;
    for (PassiveKind kind = 0; kind < PASSIVE_COUNT; kind++) {
        if (region->favours[kind])
            favours = join(voice, favours, ", ", word(voice, "favour.%s", PASSIVE_NAMES.all[kind]));
        if (region->favours[kind] && own.percent[kind] > 0)
            choice->badge = word(voice, "orders.suits");
    }
    const char *foes = region->build == NO_INDEX ? "any" : BUILD_NAMES.all[region->build];
    choice->portrait = format(voice, "region.%s", region->id);
    choice->about = chronicle_detail(voice, "region", region->id, "about");
    choice->detail =
        join(voice, word(voice, "foes.%s", foes), "; ",
             join(voice, favours ? say(voice, "orders.favours", "list", favours) : NULL, "; ",
                  describe_stakes(voice, (Boldness){PERCENT, region->pay, PERCENT})));
}

void counsel_offer_boss(Screen *screen, const AdventureRules *rules, const SavedHero *saved) {
    Voice *voice = screen->voice;
    int place = saved->hero.orders[ORDER_REGION];
    int trophy = region_trophy(rules, place);
    const Region *region = &rules->regions[place];
    Choice *choice =
        screen_choice(screen, format(voice, "/challenge %s", saved->name),
                      say(voice, "hero.challenge", "boss", chronicle_boss(voice, region)),
                      trophy == NO_INDEX || relic_is_owned(&saved->hero, trophy)
                          ? word(voice, "hero.challenge.again")
                          : say(voice, "hero.challenge.for", "relic",
                                chronicle_name(voice, "relic", rules->relics[trophy].id), "perks",
                                chronicle_perks(voice, &rules->relics[trophy].perks)));
    choice->portrait = sheet_portrait(voice, rules, region->boss_origin);
}

void counsel_show_orders(Screen *screen, const AdventureRules *rules, const SavedHero *saved) {
    Voice *voice = screen->voice;
    const Hero *hero = &saved->hero;
    for (OrderKind kind = 0; kind < ORDER_KINDS; kind++) {
        const char *order = ORDER_NAMES.all[kind];
        screen_group(screen, order, word(voice, "orders.%s", order));
        for (int setting = 0; setting < order_settings(rules, kind); setting++) {
            const char *id = order_name(rules, kind, setting);
            Choice *choice = screen_choice(screen, format(voice, "/decide %s %s", order, id),
                                           chronicle_name(voice, order, id),
                                           chronicle_detail(voice, order, id, "about"));
            choice->style = hero->orders[kind] == setting ? CHOICE_ON : CHOICE_OFF;
            if (kind == ORDER_REGION)
                describe_region(voice, rules, hero, &rules->regions[setting], choice);
            else if (kind == ORDER_BOLDNESS)
                choice->detail = join(voice, describe_stakes(voice, rules->boldness[setting]), "; ",
                                      choice->detail);
        }
    }
    screen_group(screen, "boss", word(voice, "orders.boss"));
    counsel_offer_boss(screen, rules, saved);
    screen_group(screen, NULL, NULL);
}

void counsel_show_relics(Screen *screen, const AdventureRules *rules, const SavedHero *saved) {
    Voice *voice = screen->voice;
    const Hero *hero = &saved->hero;
    Block *block = sheet_add_worn(screen, ROLE_MAIN, rules, hero);
    block_line(block, TONE_PLAIN, sheet_wearing(voice, rules, hero));
    if (hero->worn_count == RELIC_SLOTS && hero->relic_count > RELIC_SLOTS)
        block_line(block, TONE_NOTE,
                   say(voice, "relics.replaces", "relic",
                       chronicle_name(voice, "relic", rules->relics[hero->worn[0]].id)));
    for (int i = hero->relic_count - 1; i >= 0; i--) { // the newest first
        const Relic *relic = &rules->relics[hero->relics[i]];
        Choice *choice = screen_choice(screen, format(voice, "/decide relic %s", relic->id),
                                       chronicle_name(voice, "relic", relic->id),
                                       chronicle_perks(voice, &relic->perks));
        choice->about = chronicle_detail(voice, "relic", relic->id, "about");
        choice->portrait = format(voice, "relic.%s", relic->id);
        choice->style = relic_is_worn(hero, hero->relics[i]) ? CHOICE_ON : CHOICE_OFF;
    }
}

static void show_fork(Screen *screen, const AdventureRules *rules, const SavedHero *saved) {
    Voice *voice = screen->voice;
    const Hero *hero = &saved->hero;
    const Fork *fork = &rules->forks[hero->tale.fork];
    Block *block = screen_text(screen, ROLE_MAIN, word(voice, "story.fork"));
    block_line(block, TONE_PLAIN, chronicle_name(voice, "fork", fork->id));
    block_line(block, TONE_NOTE,
               say(voice, "story.instinct", "name", saved->name, "answer",
                   chronicle_answer(voice, fork, tale_instinct(rules, hero))));
    for (int i = 0; i < FORK_ANSWERS; i++)
        screen_choice(screen, format(voice, "/decide %s %d", fork->id, i + 1),
                      chronicle_answer(voice, fork, i),
                      say(voice, "story.later", "leaning",
                          word(voice, "leaning.%s", LEANING_NAMES.all[fork->answers[i].leaning]),
                          "perks", chronicle_perks(voice, &fork->answers[i].perks)));
}

void counsel_show_story(Screen *screen, const AdventureRules *rules, const SavedHero *saved) {
    Voice *voice = screen->voice;
    const Hero *hero = &saved->hero;
    const Tale *tale = &hero->tale;
    Block *block = screen_text(screen, ROLE_MAIN, chronicle_act(voice, rules, hero->act));
    block_line(block, TONE_STORY, chronicle_story(voice, rules, hero));
    if (hero->generation > 0)
        block_line(block, TONE_NOTE,
                   say(voice, "story.heir", "forebear", saved->forebear, "world",
                       chronicle_realm(voice, rules, hero->generation)));
    if (tale_leaning(hero) != LEANING_NONE && hero->act < rules->act_count)
        block_line(block, TONE_NOTE,
                   say(voice, "story.leaning", "leaning",
                       word(voice, "leaning.%s", LEANING_NAMES.all[tale_leaning(hero)])));
    if (tale->stage == TALE_OPEN) {
        show_fork(screen, rules, saved);
        return;
    }
    sheet_show_outcome(screen, ROLE_MAIN, rules, hero);
    block_line(screen_text(screen, ROLE_MAIN, NULL), TONE_NOTE,
               tale->stage == TALE_QUIET
                   ? word(voice, "story.quiet")
                   : say(voice, "story.answered", "answer",
                         chronicle_answer(voice, &rules->forks[tale->fork], tale->answer)));
}
