#include "text/story.h"

#include "core/duel/tactics/facts.h"

enum { QUIET_TURNS = 10, HABIT_TURNS = 3, NEAR_DEATH_PERCENT = 12 };

typedef struct {
    Narrator *narrator;
    Voice *voice;
    const Episode *episode;
    GArray *lines;
} Telling;

Narrator narrator_new(uint64_t seed) {
    enum { NARRATION_STREAM = 1 << 20 };
    return (Narrator){rng_stream(seed, NARRATION_STREAM), g_hash_table_new(NULL, NULL),
                      .last_move = {NO_MOVE, NO_MOVE}};
}

void narrator_clear(Narrator *narrator) {
    g_clear_pointer(&narrator->last_said, g_hash_table_unref);
}

// Says a variant that has rested long enough. If there is none, silence beats repetition.
static void tell(const Telling *telling, const char *key, const char *const *pairs) {
    Narrator *narrator = telling->narrator;
    const json_t *entry = json_object_get(telling->voice->catalogue, key);
    int turn = telling->episode->after.known.turn;
    int count = entry_variants(entry);
    int first = rng_below(&narrator->rng, count);
    for (int i = 0; i < count; i++) {
        const char *line = entry_line(entry, (first + i) % count);
        int said = GPOINTER_TO_INT(g_hash_table_lookup(narrator->last_said, line));
        if (said > 0 && turn - said <= QUIET_TURNS)
            continue;
        g_hash_table_insert(narrator->last_said, (void *)line, GINT_TO_POINTER(turn));
        lines_add(telling->lines, TONE_STORY, voice_fill(telling->voice, line, pairs));
        return;
    }
}

static void tell_of(const Telling *telling, Side side, const char *what) {
    Voice *voice = telling->voice;
    const Episode *episode = telling->episode;
    Move move = episode->turn.of[side].action.move;
    bool tactics = episode->before.known.mode == MODE_TACTICS && move != NO_MOVE;
    Act act = tactics ? tactics_act(move) : ACT_WAIT;
    Spot spot =
        tactics && tactics_direction(move) != SPOT_COUNT ? tactics_direction(move) : SPOT_STAY;
    const char *item = act == ACT_BUY ? episode->rules->tactics.items[tactics_item(move)].id : "";
    tell(telling, format(voice, "story.%s.%s", episode_party(episode, side), what),
         (const char *const[]){
             "aim", word(voice, "aim.%s", AIM_NAMES.all[spot]), "dir",
             word(voice, "side.%s", AIM_NAMES.all[spot]), "item", word(voice, "item.%s", item),
             "skill", word(voice, "skill.%s", SKILL_NAMES.all[min_int((int)act, SKILL_AA)]), NULL});
}

// The skill that a spectator would remember the combo by.
static const char *signature_skill(Voice *voice, const Action *action) {
    static const Skill BY_FAME[] = {SKILL_R,      SKILL_Q2, SKILL_Q1, SKILL_E1,
                                    SKILL_IGNITE, SKILL_AA, SKILL_W1};
    SkillSet skills = action_skills(action);
    for (size_t i = 0; i < G_N_ELEMENTS(BY_FAME); i++)
        if (skills & skill_bit(BY_FAME[i]))
            return word(voice, "skill.%s", SKILL_NAMES.all[BY_FAME[i]]);
    return word(voice, "skill.none");
}

static void tell_exchange(const Telling *telling) {
    Voice *voice = telling->voice;
    const SideReport *deeds = telling->episode->turn.of;
    Side side = telling->episode->before.side;
    tell(telling, format(voice, "story.%s", episode_gist(telling->episode)),
         (const char *const[]){"mine", signature_skill(voice, &deeds[side].action), "theirs",
                               signature_skill(voice, &deeds[other_side(side)].action), NULL});
}

static bool attacked(const Episode *episode, Side side) {
    return facts_of(episode->rules, &episode->before.known.champion[side],
                    episode->turn.of[side].action.move)->attacks;
}

static const char *deed_key(const Episode *episode, Side side) {
    const SideReport *part = &episode->turn.of[side];
    if (part->secret && side != episode->before.side)
        return "unseen";
    Act act = tactics_act(part->action.move);
    if (turn_find(&episode->turn, EVENT_CUT_OFF, side))
        return "cut_off";
    if (turn_find(&episode->turn, EVENT_STUCK, side))
        return "stuck";
    if (attacked(episode, side) && !part->hit)
        return act == ACT_Q1 ? "Q1_miss" : "miss";
    return act == ACT_WAIT && episode->before.known.champion[side].away > 0 ? "away"
                                                                            : ACT_NAMES.all[act];
}

// The cause comes before the effect: an ambush, then a plain move, then the attack on it.
static int deed_order(const Episode *episode, Side side) {
    if (turn_find(&episode->turn, EVENT_AMBUSH, side))
        return 0;
    return attacked(episode, side) ? 2 : 1;
}

static void tell_deeds(const Telling *telling) {
    const Episode *episode = telling->episode;
    Side side = episode->before.side;
    if (deed_order(episode, other_side(side)) < deed_order(episode, side))
        side = other_side(side);
    for (int told = 0; told < SIDE_COUNT; told++, side = other_side(side)) {
        if (turn_find(&episode->turn, EVENT_AMBUSH, side))
            tell_of(telling, side, "ambush");
        tell_of(telling, side, deed_key(episode, side));
    }
}

// A habit is the same main again and again, or in tactics a dodge to the same side.
static bool completes_habit(Narrator *narrator, const Episode *episode, Side side) {
    Move move = episode->turn.of[side].action.move;
    if (episode->before.known.mode == MODE_INTENT)
        move = (Move)intent_main(move);
    else if (move == NO_MOVE || tactics_act(move) != ACT_MV_DODGE)
        return false;
    narrator->same_move[side] =
        move == narrator->last_move[side] ? narrator->same_move[side] + 1 : 1;
    narrator->last_move[side] = move;
    return narrator->same_move[side] == HABIT_TURNS;
}

static void tell_colour(const Telling *telling, Side side) {
    const Episode *episode = telling->episode;
    const Champion *now = &episode->after.known.champion[side];
    bool habit = completes_habit(telling->narrator, episode, side);
    int ultimate_level = kit_unlock_level(champion_kit(episode->rules, now), SPELL_R);
    if (turn_find(&episode->turn, EVENT_DIED, side))
        tell_of(telling, side, "falls");
    else if (turn_find(&episode->turn, EVENT_HURT, side) &&
             now->hp * PERCENT <= now->max_hp * NEAR_DEATH_PERCENT)
        tell_of(telling, side, "near_death");
    else if (turn_find(&episode->turn, EVENT_LEVEL_UP, side) && now->level == ultimate_level)
        tell_of(telling, side, "ultimate");
    else if (habit)
        tell_of(telling, side,
                episode->before.known.mode == MODE_INTENT ? "same_main" : "same_dodge");
}

void story_tell(Narrator *narrator, Voice *voice, const Episode *episode, GArray *lines) {
    Telling telling = {narrator, voice, episode, lines};
    if (episode->before.known.mode == MODE_INTENT)
        tell_exchange(&telling);
    else
        tell_deeds(&telling);
    tell_colour(&telling, episode->before.side);
    tell_colour(&telling, other_side(episode->before.side));
}
