#include "screen/views/hunt.h"

#include "core/adventure/fight.h"
#include "screen/views/sheet.h"
#include "text/chronicle.h"

enum { POSE_TICKS = 6, TICK_MS = 1000 / TICKS_PER_SECOND };

static void add_beat(Blows *blows, const Hero *hero, Beat beat) {
    if (blows->at != hero->ticks || blows->round == 0)
        *blows = (Blows){.round = blows->round % INT32_MAX + 1, .at = hero->ticks};
    if (blows->count < MAX_BLOWS)
        blows->beats[blows->count++] = beat;
}

static void add_blow(Blows *blows, const Hero *hero, const News *news, int by) {
    bool magic = news->talent && news->talent->kind == TALENT_MAGIC;
    add_beat(blows, hero,
             (Beat){.kind = "cast", .party = by, .id = "AA", .way = magic ? "magic" : "targeted"});
    add_beat(blows, hero,
             news->amount > 0 ? (Beat){.kind = "hurt", .party = !by, .amount = news->amount}
                              : (Beat){.kind = "miss", .party = by});
    blows->poses[by] = POSE_ATTACKING;
    blows->poses[!by] = news->amount > 0 ? POSE_HURT : POSE_IDLE;
}

void blows_hear(Blows *blows, const Hero *hero, const News *news) {
    if (news->kind == NEWS_ATTACK || news->kind == NEWS_STRUCK)
        add_blow(blows, hero, news, news->kind == NEWS_ATTACK ? OWN : ENEMY);
    if (news->returned > 0)
        add_beat(blows, hero, (Beat){.kind = "hurt", .party = ENEMY, .amount = news->returned});
    if (news->healed > 0)
        add_beat(blows, hero, (Beat){.kind = "healed", .party = OWN, .amount = news->healed});
    if (news->kind == NEWS_VICTORY || news->kind == NEWS_DEATH)
        add_beat(blows, hero,
                 (Beat){.kind = "died", .party = news->kind == NEWS_DEATH ? OWN : ENEMY});
    blows->felled |= news->kind == NEWS_VICTORY && !hero->fight.is_boss;
}

static void wear_relic(Voice *voice, const Relic *relic, GArray *wears) {
    list_add(wears, Badge, .id = LOOK_NAMES.all[relic->look],
             .text = chronicle_name(voice, "relic", relic->id));
}

static Figure hero_figure(Screen *screen, const AdventureRules *rules, const Hero *hero) {
    Voice *voice = screen->voice;
    int weapon = hero->gear[WEAPON_SLOT];
    Figure figure = {.portrait = sheet_portrait(voice, rules, hero->origin),
                     .shape = HERO_SHAPE,
                     .wears = screen_list(screen, sizeof(Badge))};
    if (weapon > 0)
        list_add(figure.wears, Badge, .id = "weapon",
                 .text = chronicle_gear(voice, WEAPON_SLOT, weapon), .amount = weapon);
    for (int i = 0; i < hero->worn_count; i++)
        wear_relic(voice, &rules->relics[hero->worn[i]], figure.wears);
    if (hero->heirloom != NO_INDEX)
        wear_relic(voice, &rules->relics[hero->heirloom], figure.wears);
    return figure;
}

static void show_monster(Screen *screen, const AdventureRules *rules, const Hero *hero,
                         Figure *figure) {
    Voice *voice = screen->voice;
    const Monster *monster = fight_monster(rules, hero);
    *figure =
        (Figure){.portrait = format(voice, "%s.%s.%s", hero->fight.is_boss ? "boss" : "monster",
                                    monster->id, SHAPE_NAMES.all[monster->shape]),
                 .shape = monster->shape,
                 .wears = screen_list(screen, sizeof(Badge))};
    Block *block = sheet_add_fighter(screen, ROLE_ENEMY, chronicle_monster(voice, rules, monster),
                                     hero->fight.level);
    block->portrait = figure->portrait;
    block_gauge(screen, block, word(voice, "gauge.hp"), hero->fight.hp,
                fight_monster_max_hp(rules, hero), TONE_ENEMY)
        ->id = "hp";
    block_line(block, TONE_NOTE, word(voice, "build.%s", BUILD_NAMES.all[monster->build]));
}

static void show_blows(Screen *screen, const Blows *blows, bool still_stand) {
    BeatsFacts *facts = &screen_block(screen, BLOCK_BEATS, ROLE_MAIN, NULL)->beats;
    facts->turn = blows->round;
    for (int i = 0; still_stand && i < blows->count; i++) {
        Beat beat = blows->beats[i];
        beat.text = beat.amount > 0 ? number(screen->voice, beat.amount) : "";
        g_array_append_val(facts->list, beat);
    }
}

static const char *caption(Voice *voice, const Hero *hero) {
    const char *doing = voice_line(voice, format(voice, "doing.%s", DOING_NAMES.all[hero->doing]),
                                   (uint64_t)hero->kills);
    return hero->doing == DOING_DEAD
               ? format(voice, "%s (%s)", doing, chronicle_duration(voice, hero->wait))
               : doing;
}

void hunt_show(Screen *screen, const AdventureRules *rules, const SavedHero *saved,
               const Blows *blows) {
    enum { FALL_TICKS = 20 };
    const Hero *hero = &saved->hero;
    int64_t age = blows->round > 0 ? hero->ticks - blows->at : INT32_MAX;
    bool posing = screen->animates && age < POSE_TICKS;
    // A beaten monster stays for a moment, to be seen falling.
    bool falling =
        screen->animates && age < FALL_TICKS && blows->felled && hero->doing != DOING_FIGHT;
    Figure figures[PARTIES] = {hero_figure(screen, rules, hero)};
    sheet_show_vitals(screen, rules, saved);
    if (hero->doing == DOING_FIGHT || falling)
        show_monster(screen, rules, hero, &figures[ENEMY]);

    Block *block = screen_block(screen, BLOCK_PICTURE, ROLE_MAIN, NULL);
    block->picture.backdrop = rules->regions[hero->orders[ORDER_REGION]].id;
    for (int party = 0; party < PARTIES; party++) {
        Figure *figure = &block->picture.figure[party];
        bool down = party == OWN ? hero->doing == DOING_DEAD : falling;
        if (figures[party].portrait)
            *figure = figures[party];
        figure->pose = down ? POSE_HURT : posing ? blows->poses[party] : POSE_IDLE;
    }
    if (hero->doing != DOING_FIGHT)
        block_line(block, TONE_STORY, caption(screen->voice, hero));
    show_blows(screen, blows, age < FALL_TICKS || hero->doing == DOING_DEAD);
    int64_t next = posing ? POSE_TICKS - age : falling ? FALL_TICKS - age : hero->wait;
    screen->refresh_ms = TICK_MS * (int)MAX(MIN(next, hero->wait), 1);
}
