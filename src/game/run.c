#include "game/run.h"

#include "content/duel_data.h"

#define STAKE_WORD "gauntlet "

typedef enum { DRAW_STYLES, DRAW_ROADS, DRAW_CHAMPIONS, DRAW_LORE, DRAW_OFFER, DRAW_DUEL } Draw;

// Each draw has a stream of its own, so that everybody with a seed is dealt the same, whatever
// they choose.
static Rng stream(const Run *run, Draw draw, int stage, int index) {
    return rng_stream(run->seed, (uint64_t)draw << 16 | (uint64_t)(stage << 8 | index));
}

static void shuffle(Rng rng, int *order, int count) {
    for (int i = 0; i < count; i++) {
        int place = rng_below(&rng, i + 1);
        order[i] = place == i ? i : order[place];
        order[place] = i;
    }
}

static int healed(int hp, int amount) { return MIN(hp + amount, PERCENT); }

static bool is_last(const Content *content, int stage) {
    return stage >= content->gauntlet.stage_count - 1;
}

static const RunStage *stage_at(const Content *content, int stage) {
    return &content->gauntlet.stages[MIN(stage, content->gauntlet.stage_count - 1)];
}

const RunStage *run_stage(const Content *content, const Run *run) {
    return stage_at(content, run->stage);
}

const Tier *run_tier(const Content *content, const Run *run) {
    return &content->gauntlet.tiers[MIN(run->tier, content->gauntlet.tier_count) - 1];
}

int run_kit(const Content *content, const Run *run) {
    return MAX(champion_find(&content->duel, run->champion), 0);
}

int run_steps(const Run *run) {
    int within = run->door != NO_DOOR ? MAX_TECHNIQUES + 1 : MAX_TECHNIQUES - run->picks;
    return 2 * (run->stage * (MAX_TECHNIQUES + 2) + within) + (run->fate != FATE_OPEN);
}

// Adds a technique to the lore, if it suits the kit.
static bool lore_add(const Gauntlet *gauntlet, Lore *lore, const Kit *kit, int technique) {
    bool suits = technique >= 0 && kit_suits(kit, &gauntlet->techniques[technique]);
    if (suits)
        lore->all[lore->count++] = technique;
    return suits;
}

// The same, and the kit learns it.
static void teach(const Gauntlet *gauntlet, Lore *lore, Kit *kit, int technique) {
    if (lore_add(gauntlet, lore, kit, technique))
        kit_learn(kit, &gauntlet->techniques[technique]);
}

static Lore teach_player(const Content *content, const Run *run, Kit *kit) {
    Lore lore = {0};
    *kit = content->duel.kits[MODE_INTENT][run_kit(content, run)];
    for (int i = 0; i < run->technique_count; i++)
        teach(&content->gauntlet, &lore, kit,
              technique_find(&content->gauntlet, run->techniques[i]));
    return lore;
}

Lore run_lore(const Content *content, const Run *run) {
    Kit kit;
    return teach_player(content, run, &kit);
}

Lore run_offer(const Content *content, const Run *run) {
    const Gauntlet *gauntlet = &content->gauntlet;
    Kit kit;
    Lore offer = {0};
    teach_player(content, run, &kit);
    if (run->picks == 0 || run->technique_count == MAX_TECHNIQUES)
        return offer;
    if (run->stage == 0) {
        for (int i = 0; i < gauntlet->starter_count; i++)
            if (gauntlet->starters[i].relics <= run->relics && !*run->day)
                lore_add(gauntlet, &offer, &kit, gauntlet->starters[i].technique);
        return offer;
    }
    int order[MAX_LORE];
    shuffle(stream(run, DRAW_OFFER, run->stage, run->picks), order, gauntlet->technique_count);
    for (int i = 0; i < gauntlet->technique_count && offer.count < OFFERED; i++)
        lore_add(gauntlet, &offer, &kit, order[i]);
    return offer;
}

void run_start(const Content *content, Run *run) {
    run->hp = PERCENT;
    run->door = NO_DOOR;
    run->picks = 1;
    run->picks = run_offer(content, run).count > 0;
}

// A rival is never shown the player's choice, so it has no senses.
static Lore rival_lore(const Content *content, Rng rng, int number, int count) {
    const Gauntlet *gauntlet = &content->gauntlet;
    Kit kit = content->duel.kits[MODE_INTENT][number];
    Lore lore = {0};
    int order[MAX_LORE];
    shuffle(rng, order, gauntlet->technique_count);
    for (int i = 0; i < gauntlet->technique_count && lore.count < count; i++)
        if (gauntlet->techniques[order[i]].kind != TECHNIQUE_SENSE)
            teach(gauntlet, &lore, &kit, order[i]);
    return lore;
}

// No style comes twice while there are others, and the master has none.
static Bot rival_bot(const Content *content, const Run *run, int stage, int level) {
    const Brain *brain = &content->brain;
    Bot bot = bot_of_level(CLAMP(level, LEVEL_EASY, LEVEL_MASTER));
    int order[MAX_STYLES];
    shuffle(stream(run, DRAW_STYLES, 0, 0), order, brain->style_count);
    if (!is_last(content, stage))
        g_strlcpy(bot.style, brain->styles[order[stage % brain->style_count]].id, ID_SIZE);
    return bot;
}

// The rules have one kit for each champion, so a rival never plays the player's.
static Door door_to(const Content *content, const Run *run, int stage, int index,
                    const Road *road) {
    const Might *a = &stage_at(content, stage)->rival;
    const Might *b = &run_tier(content, run)->rival;
    const Might *c = &road->rival;
    int kits = content->duel.kit_count;
    int others[MAX_KITS];
    shuffle(stream(run, DRAW_CHAMPIONS, stage, 0), others, kits - 1);
    int kit = (run_kit(content, run) + 1 + others[index % (kits - 1)]) % kits;
    return (Door){.road = road,
                  .kit = kit,
                  .bot = rival_bot(content, run, stage, a->level + b->level + c->level),
                  .hp = MAX(a->hp + b->hp + c->hp, 1),
                  .cs = a->cs + b->cs + c->cs,
                  .lore = rival_lore(content, stream(run, DRAW_LORE, stage, index), kit,
                                     a->techniques + b->techniques + c->techniques)};
}

int run_doors(const Content *content, const Run *run, int stage, Door doors[DOORS]) {
    const Gauntlet *gauntlet = &content->gauntlet;
    int count = is_last(content, stage) ? 1 : MIN(DOORS, gauntlet->road_count);
    int order[MAX_ROADS];
    shuffle(stream(run, DRAW_ROADS, stage, 0), order, gauntlet->road_count);
    for (int i = 0; i < count; i++)
        doors[i] =
            door_to(content, run, stage, i,
                    is_last(content, stage) ? &gauntlet->last_road : &gauntlet->roads[order[i]]);
    return count;
}

static Door door_entered(const Content *content, const Run *run) {
    Door doors[DOORS];
    int count = run_doors(content, run, run->stage, doors);
    return doors[CLAMP(run->door, 0, count - 1)];
}

bool run_learn(const Content *content, Run *run, const char *technique) {
    Lore offer = run_offer(content, run);
    for (int i = 0; i < offer.count; i++) {
        if (offer.all[i] != technique_find(&content->gauntlet, technique))
            continue;
        g_strlcpy(run->techniques[run->technique_count++],
                  content->gauntlet.techniques[offer.all[i]].id, ID_SIZE);
        run->picks--;
        return true;
    }
    return false;
}

bool run_bandage(const Content *content, Run *run) {
    if (run->picks == 0)
        return false;
    run->hp = healed(run->hp, content->gauntlet.bandage);
    run->picks--;
    return true;
}

bool run_enter(const Content *content, Run *run, int door) {
    Door doors[DOORS];
    if (run->fate != FATE_OPEN || run->picks > 0 || run->door != NO_DOOR || door < 0 ||
        door >= run_doors(content, run, run->stage, doors))
        return false;
    run->door = door;
    run->hp = healed(run->hp, doors[door].road->rest);
    return true;
}

// A duel that is under way is given up by resigning it.
bool run_give_up(Run *run) {
    if (run->fate != FATE_OPEN || run->door != NO_DOOR)
        return false;
    run->fate = FATE_FALLEN;
    run->picks = 0;
    return true;
}

static json_t *champion_with(const Content *content, int kit, const Lore *lore, int hp) {
    const Kit *base = &content->duel.kits[MODE_INTENT][kit];
    g_autofree char *path = g_strdup_printf("champions/%s.json", base->id);
    json_t *techniques = json_array();
    json_array_extend(techniques,
                      json_object_get(json_object_get(content->duel_source, path), "techniques"));
    for (int i = 0; i < lore->count; i++)
        json_array_append(techniques,
                          json_array_get(content->gauntlet.technique_source, (size_t)lore->all[i]));
    return json_pack("{s{si so}}", path, "hp_percent",
                     CLAMP(percent_of(base->hp_percent, hp), 1, MAX_HP_PERCENT), "techniques",
                     techniques);
}

// The usual rules, cut short, with both champions as they have become.
static json_t *rules_of(const Content *content, const Run *run, const Door *door) {
    const RunStage *stage = run_stage(content, run);
    Lore lore = run_lore(content, run);
    g_autoptr(json_t) edits =
        json_pack("{s{si} s{si si}}", "champion.json", "start_level", stage->start_level,
                  "intent.json", "cs_target", stage->cs_target, "turn_limit", stage->turn_limit);
    for (int kit = 1; kit < content->duel.kit_count; kit++) {
        g_autofree char *path =
            g_strdup_printf("champions/%s.json", champion_id(&content->duel, kit));
        json_put(edits, path, json_null());
    }
    json_object_update_new(edits, champion_with(content, run_kit(content, run), &lore, PERCENT));
    json_object_update_new(edits, champion_with(content, door->kit, &door->lore, door->hp));
    return json_overridden(content->duel_source, edits);
}

Match *run_match(const Game *game, const Run *run, GError **error) {
    const Content *content = game->content;
    Door door = door_entered(content, run);
    Rng rng = stream(run, DRAW_DUEL, run->stage, run->door);
    MatchPlan plan = {.mode = MODE_INTENT,
                      .seed = rng_next(&rng) & MAX_SEED,
                      .seats[SIDE_B] = {.controller = CONTROLLER_BOT, .bot = door.bot},
                      .secret = *door.bot.style != '\0'};
    g_strlcpy(plan.seats[SIDE_A].champion, run->champion, ID_SIZE);
    g_strlcpy(plan.seats[SIDE_B].champion, champion_id(&content->duel, door.kit), ID_SIZE);
    g_snprintf(plan.seats[SIDE_B].title, TITLE_SIZE, "road.%s.rival", door.road->id);
    g_snprintf(plan.stake, STAKE_SIZE, STAKE_WORD "%" G_GINT64_FORMAT " %d", run->id, run->stage);
    g_autoptr(json_t) rules = rules_of(content, run, &door);
    Match *match = match_new_under(game, &plan, rules, error);
    if (!match)
        return NULL;
    Duel start = match->start;
    Champion *player = &start.champion[SIDE_A];
    int most_cs = run_stage(content, run)->cs_target - 1;
    player->hp = (int16_t)MAX(percent_of(player->max_hp, run->hp), 1);
    player->cs = (int16_t)MIN(door.road->cs, most_cs);
    start.champion[SIDE_B].cs = (int16_t)MIN(door.cs, most_cs);
    match_start_from(match, &start);
    return match;
}

bool run_read_stake(const char *stake, int64_t *id, int *stage) {
    if (!g_str_has_prefix(stake, STAKE_WORD))
        return false;
    char *rest;
    *id = g_ascii_strtoll(stake + strlen(STAKE_WORD), &rest, 10);
    *stage = (int)g_ascii_strtoll(rest, NULL, 10);
    return true;
}

void run_finish_duel(const Content *content, Run *run, const Duel *duel) {
    const Champion *player = &duel->champion[SIDE_A];
    const Road *road = door_entered(content, run).road;
    bool last = is_last(content, run->stage);
    Leg *leg = &run->legs[run->stage++];
    *leg = (Leg){.won = duel->winner == SIDE_A,
                 .hp = (player->hp * PERCENT + player->max_hp - 1) / player->max_hp};
    g_strlcpy(leg->road, road->id, ID_SIZE);
    run->door = NO_DOOR;
    run->hp = leg->won ? MAX(healed(leg->hp, last ? 0 : run_tier(content, run)->mend), 1)
                       : MAX(leg->hp - content->gauntlet.wound, 0);
    if (last || run->hp == 0 || (!leg->won && duel->ending == END_FORFEIT))
        run->fate = leg->won ? FATE_CLEARED : FATE_FALLEN;
    else if (leg->won)
        run->picks = road->picks;
}
