#include "screen/views/run_view.h"

#include "screen/views/techniques.h"
#include "text/ability.h"
#include "text/modes/technique.h"

static const char *champion_name(Voice *voice, const Content *content, int kit) {
    return describe_champion(voice, &content->duel.kits[MODE_INTENT][kit]);
}

static const char *progress_of(Voice *voice, const Content *content, const Run *run) {
    static const char *const KEYS[FATE_COUNT] = {[FATE_OPEN] = "run.progress",
                                                 [FATE_FALLEN] = "run.progress.fallen",
                                                 [FATE_CLEARED] = "run.progress.cleared"};
    int won = 0;
    for (int i = 0; i < run->stage; i++)
        won += run->legs[i].won;
    return say(voice, KEYS[run->fate], "n",
               number(voice, run->fate == FATE_OPEN ? run->stage + 1 : won), "count",
               number(voice, content->gauntlet.stage_count));
}

const char *run_summary(Voice *voice, const Content *content, const Run *run) {
    return say(voice, run->fate == FATE_OPEN ? "run.summary" : "run.summary.ended", "champion",
               champion_name(voice, content, run_kit(content, run)), "tier",
               number(voice, run->tier), "progress", progress_of(voice, content, run), "hp",
               number(voice, run->hp));
}

static const char *champion_portrait(Voice *voice, const Content *content, int kit) {
    return format(voice, "champion.%s", champion_id(&content->duel, kit));
}

static Block *show_player(Screen *screen, const Content *content, const Run *run) {
    Voice *voice = screen->voice;
    int kit = run_kit(content, run);
    Block *block = screen_text(screen, ROLE_MAIN, champion_name(voice, content, kit));
    block->portrait = champion_portrait(voice, content, kit);
    Gauge *hp = block_gauge(screen, block, word(voice, "gauge.hp"), run->hp, PERCENT, TONE_OWN);
    hp->text = format(voice, "%d%%", run->hp);
    return block;
}

static void show_lore(Screen *screen, const Content *content, const Run *run) {
    Lore lore = run_lore(content, run);
    if (lore.count > 0)
        lore_add_lines(screen->voice,
                       screen_text(screen, ROLE_SIDE, word(screen->voice, "techniques.own")),
                       &content->gauntlet, &lore, OWN);
}

static int healable(const Run *run, int most) { return MIN(most, PERCENT - run->hp); }

static void show_offer(Screen *screen, const Content *content, const Run *run) {
    Voice *voice = screen->voice;
    Lore offer = run_offer(content, run);
    screen_group(screen, "techniques",
                 word(voice, run->stage == 0  ? "run.offer.first"
                             : run->picks > 1 ? "run.offer.more"
                                              : "run.offer"));
    for (int i = 0; i < offer.count; i++) {
        const Technique *technique = &content->gauntlet.techniques[offer.all[i]];
        screen_choice(screen, format(voice, "/learn %s", technique->id),
                      describe_technique_name(voice, technique),
                      describe_technique(voice, technique, false))
            ->portrait = format(voice, "technique.%s", technique->id);
    }
    int gain = healable(run, content->gauntlet.bandage);
    screen_choice(screen, "/bandage", word(voice, gain > 0 ? "run.bandage" : "run.pass"),
                  gain > 0 ? say(voice, "run.bandage.about", "n", number(voice, gain)) : NULL);
}

static const char *add_fact(Voice *voice, const char *facts, const char *key, int amount) {
    return amount > 0 ? join(voice, facts, " ", say(voice, key, "n", number(voice, amount)))
                      : facts;
}

static const char *rival_facts(Voice *voice, const Content *content, const Door *door) {
    const char *lore = lore_names(voice, &content->gauntlet, &door->lore);
    return say(voice, lore ? "door.rival.learned" : "door.rival", "champion",
               champion_name(voice, content, door->kit), "level", number(voice, door->bot.level),
               "hp", number(voice, door->hp), "techniques", lore ? lore : "");
}

static void show_doors(Screen *screen, const Content *content, const Run *run) {
    Voice *voice = screen->voice;
    Door doors[DOORS];
    Block *rivals = NULL;
    screen_group(screen, "roads", word(voice, "run.roads"));
    for (int i = 0, count = run_doors(content, run, run->stage, doors); i < count; i++) {
        const Door *door = &doors[i];
        const char *facts = add_fact(voice, NULL, "door.rest", healable(run, door->road->rest));
        facts = add_fact(voice, facts, "door.picks", door->road->picks > 1 ? door->road->picks : 0);
        facts = add_fact(voice, facts, "door.cs", door->road->cs);
        facts = add_fact(voice, facts, "door.rival_cs", door->cs);
        screen_choice(screen, format(voice, "/road %d", i + 1),
                      word(voice, "road.%s", door->road->id),
                      join(voice, facts, " ", rival_facts(voice, content, door)))
            ->portrait = champion_portrait(voice, content, door->kit);
        if (door->lore.count > 0 && !rivals)
            rivals = screen_text(screen, ROLE_SIDE, word(voice, "techniques.enemy"));
        lore_add_lines(voice, rivals, &content->gauntlet, &door->lore, ENEMY);
    }
}

// The master is known from the start, so that a player can build against it.
static void show_master(Screen *screen, const Content *content, const Run *run) {
    Voice *voice = screen->voice;
    Door doors[DOORS];
    int last = content->gauntlet.stage_count - 1;
    if (run->stage >= last)
        return;
    run_doors(content, run, last, doors);
    Block *block = screen_text(screen, ROLE_EXTRA, word(voice, "run.master"));
    block->portrait = champion_portrait(voice, content, doors->kit);
    block_line(block, TONE_PLAIN, rival_facts(voice, content, doors));
    lore_add_lines(voice, block, &content->gauntlet, &doors->lore, ENEMY);
}

// It tells how each duel went, and nothing that would help with the same seed.
static const char *share_text(Voice *voice, const Content *content, const Run *run) {
    const char *marks = "";
    for (const Leg *leg = run->legs; leg < run->legs + run->stage; leg++)
        marks =
            format(voice, "%s%s", marks, word(voice, leg->won ? "run.mark.won" : "run.mark.lost"));
    const char *replay = *run->day
                             ? run->day
                             : format(voice, "--seed %" G_GUINT64_FORMAT " --tier %d --champion %s",
                                      run->seed, run->tier, run->champion);
    return format(voice, "%s\n%s\n%s", say(voice, "run.share", "run", replay),
                  run_summary(voice, content, run), marks);
}

static void show_end(Screen *screen, const Content *content, const Run *run) {
    Voice *voice = screen->voice;
    bool cleared = run->fate == FATE_CLEARED;
    Block *result =
        screen_text(screen, ROLE_MAIN, word(voice, cleared ? "run.cleared" : "run.fallen"));
    result->id = "result";
    result->portrait = champion_portrait(voice, content, run_kit(content, run));
    block_line(result, cleared ? TONE_GOOD : TONE_BAD, run_summary(voice, content, run));
    if (cleared && run->tier < content->gauntlet.tier_count)
        block_line(result, TONE_GOOD,
                   say(voice, "run.unlocked", "tier", number(voice, run->tier + 1)));
    Block *legs = screen_block(screen, BLOCK_TABLE, ROLE_MAIN, NULL);
    for (int i = 0; i < run->stage; i++) {
        const Leg *leg = &run->legs[i];
        block_row(legs, leg->won ? TONE_GOOD : TONE_BAD, number(voice, i + 1),
                  word(voice, "road.%s", leg->road), word(voice, leg->won ? "run.won" : "run.lost"),
                  say(voice, "run.hp_left", "n", number(voice, leg->hp)));
    }
    screen->share_text = share_text(voice, content, run);
    screen->is_final = true;
    screen_choice(screen, "/gauntlet", word(voice, "run.again"), NULL)->style = CHOICE_PRIMARY;
    screen_choice(screen, "/menu", word(voice, "result.menu"), NULL);
}

static void tell_terms(Voice *voice, const Content *content, const Run *run, Block *block) {
    const RunStage *stage = run_stage(content, run);
    const char *wound = number(voice, content->gauntlet.wound);
    if (run->stage > 0 && !run->legs[run->stage - 1].won)
        block_line(block, TONE_BAD, say(voice, "run.wounded", "wound", wound));
    block_line(block, TONE_NOTE,
               say(voice, "run.terms", "cs", number(voice, stage->cs_target), "turns",
                   number(voice, stage->turn_limit)));
    if (run->stage >= content->gauntlet.stage_count - 1)
        block_line(block, TONE_NOTE, word(voice, "run.stakes.last"));
    else if (run->stage == 0)
        block_line(block, TONE_NOTE,
                   say(voice, "run.stakes", "mend", number(voice, run_tier(content, run)->mend),
                       "wound", wound));
}

void run_show(Screen *screen, const Content *content, const Run *run) {
    Voice *voice = screen->voice;
    screen->title = say(voice, *run->day ? "run.title.daily" : "run.title", "tier",
                        number(voice, run->tier), "day", run->day);
    screen->status = progress_of(voice, content, run);
    if (run->fate != FATE_OPEN) {
        show_end(screen, content, run);
        show_lore(screen, content, run);
        return;
    }
    Block *player = show_player(screen, content, run);
    if (run->picks == 0)
        tell_terms(voice, content, run, player);
    if (run->picks > 0)
        show_offer(screen, content, run);
    else if (run->door == NO_DOOR)
        show_doors(screen, content, run);
    else
        screen_choice(screen, "/road", word(voice, "run.resume"), NULL)->style = CHOICE_PRIMARY;
    show_lore(screen, content, run);
    show_master(screen, content, run);
}
