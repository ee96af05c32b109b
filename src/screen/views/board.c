#include "screen/views/board.h"

#include "core/duel/tactics/lane.h"
#include "text/describe.h"

const char *board_name(Voice *voice, const Match *match, Side side, Side viewer) {
    const Seat *seat = &match->plan.seats[side];
    if (*seat->hero)
        return seat->hero;
    if (side == viewer)
        return word(voice, "name.you");
    g_autofree char *key = match_opponent_key(&match->plan);
    return word(voice, "%s", key);
}

const char *board_rival_says(Voice *voice, const Match *match, const char *occasion) {
    const char *key = format(voice, "rival.%s.%s", match->plan.rival, occasion);
    if (!json_object_get(voice->catalogue, key))
        return NULL;
    return format(voice, "%s: \"%s\"", board_name(voice, match, SIDE_B, SIDE_A),
                  voice_line(voice, key, match->plan.seed));
}

static const char *add_state(Voice *voice, const char *list, const char *key, int amount) {
    return amount > 0 ? join(voice, list, ", ", say(voice, key, "n", number(voice, amount))) : list;
}

static const char *condition(Voice *voice, const Champion *champion, Mode mode) {
    static const PassiveKind METERED[METER_COUNT] = {PASSIVE_EVASION, PASSIVE_CRITICAL,
                                                     PASSIVE_MULTI_ATTACK};
    const char *list =
        mode == MODE_INTENT ? word(voice, "stance.%s", STANCE_NAMES.all[champion->stance]) : NULL;
    list = add_state(voice, list, "state.away", champion->away);
    list = add_state(voice, list, "state.shield", champion->shield);
    list = add_state(voice, list, "state.burn", champion->burn);
    list = add_state(voice, list, "state.lifesteal", champion->lifesteal_turns);
    list = champion->slowed ? join(voice, list, ", ", word(voice, "event.slowed")) : list;
    for (Meter meter = 0; meter < METER_COUNT; meter++)
        if (champion->passives.percent[METERED[meter]] > 0)
            list = join(voice, list, ", ",
                        say(voice, format(voice, "meter.%s", METER_NAMES.all[meter]), "n",
                            number(voice, champion->meter[meter])));
    if (mode == MODE_TACTICS)
        list = join(voice, list, ", ",
                    say(voice, "state.purse", "gold", number(voice, champion->gold), "potions",
                        number(voice, champion->potions), "recalls",
                        number(voice, champion->recalls)));
    return list;
}

static void show_champion(Screen *screen, const Match *match, const View *view, Side side) {
    Voice *voice = screen->voice;
    const DuelRules *rules = match->rules;
    const Champion *champion = &view->known.champion[side];
    Mode mode = match->plan.mode;
    bool own = side == view->side;
    const char *key = !own && champion->unseen ? "board.unseen" : "board.champion";
    Panel *panel = screen_panel(screen, own ? ROLE_OWN : ROLE_ENEMY,
                                say(voice, key, "name", board_name(voice, match, side, view->side),
                                    "level", number(voice, champion->level)));
    Gauge *hp = panel_gauge(screen, panel, word(voice, "gauge.hp"), champion->hp, champion->max_hp,
                            own ? TONE_OWN : TONE_ENEMY);
    hp->mark = clamp_int(duel_threat(rules, &view->known, other_side(side)) - champion->shield, 0,
                         champion->max_hp);
    if (champion->hp > 0 && champion->hp <= hp->mark && !duel_is_over(&view->known))
        panel->title = join(voice, panel->title, "  ", word(voice, "board.kill_range"));
    panel_gauge(screen, panel, word(voice, "gauge.energy"), champion->energy, champion->max_energy,
                TONE_STORY);
    panel_gauge(screen, panel, word(voice, "gauge.cs"), champion->cs, rules->pace[mode].cs_target,
                TONE_GOOD);
    panel_line(panel, TONE_PLAIN, describe_cooldowns(voice, rules, mode, champion));
    panel_line(panel, TONE_NOTE, condition(voice, champion, mode));
    const char *items = NULL;
    for (int i = 0; i < rules->tactics.item_count; i++)
        if (champion->items >> i & 1)
            items = join(voice, items, ", ", word(voice, "item.%s", rules->tactics.items[i].id));
    panel_line(panel, TONE_NOTE, items);
}

static const char *last_hit_clock(Voice *voice, const DuelRules *rules, const View *view) {
    enum { TURNS_SHOWN = 6 };
    char marks[2 * TURNS_SHOWN] = {0};
    for (size_t ahead = 0; ahead < TURNS_SHOWN; ahead++) {
        marks[2 * ahead] =
            lane_last_hit_due(&rules->tactics, &view->known, view->side, (int)ahead) ? '$' : '.';
        marks[2 * ahead + 1] = ahead + 1 < TURNS_SHOWN ? ' ' : '\0';
    }
    return say(voice, marks[0] == '$' ? "lane.last_hit_now" : "lane.no_last_hit", "clock", marks,
               "distance",
               view_foe(view)->unseen ? "?" : number(voice, lane_distance(&view->known)));
}

static void show_lane(Screen *screen, const Match *match, const View *view, const Turn *last) {
    static const int STANCE_CELL[STANCE_COUNT] = {
        [STANCE_FAR] = 0, [STANCE_BEHIND_MINIONS] = 1, [STANCE_MID] = 1, [STANCE_MELEE] = 2};
    const Lane *lane = &view->known.lane;
    LanePicture *picture = &screen->lane;
    bool tactics = match->plan.mode == MODE_TACTICS;
    *picture = (LanePicture){
        true, tactics, .wave_cell = tactics ? lane_depth(view->side, lane->wave_cell) : BUSH_CELL,
        .caption = tactics ? last_hit_clock(screen->voice, match->rules, view) : NULL};
    for (int party = 0; party < PARTIES; party++) {
        Side side = party == OWN ? view->side : other_side(view->side);
        const Champion *champion = &view->known.champion[side];
        int cell = tactics ? lane_depth(view->side, champion->cell)
                           : abs_int(party * LAST_CELL - STANCE_CELL[champion->stance]);
        picture->party[party] =
            (LaneParty){word(screen->voice, party == OWN ? "lane.you" : "lane.foe"),
                        champion->away > 0 ? OFF_LANE : cell,
                        champion->in_bush,
                        champion->unseen,
                        champion->shield > 0,
                        last && turn_find(last, EVENT_HURT, side),
                        tactics ? lane->minions[side] : 3,
                        (lane->tower_hp[side] * PERCENT + match->rules->tactics.tower_hp - 1) /
                            match->rules->tactics.tower_hp};
    }
}

static void show_reveal(Screen *screen, const Match *match, const Episode *episode) {
    const SideReport *own = &episode->turn.of[episode->before.side];
    const SideReport *foe = &episode->turn.of[other_side(episode->before.side)];
    Reveal *reveal = &screen->reveal;
    *reveal = (Reveal){episode->after.known.turn, .tone = own->damage == foe->damage  ? TONE_PLAIN
                                                          : own->damage > foe->damage ? TONE_GOOD
                                                                                      : TONE_BAD};
    for (int party = 0; party < PARTIES; party++) {
        Move move = (party == OWN ? own : foe)->action.move;
        reveal->choice[party] = describe_move(screen->voice, match->rules, match->plan.mode, move);
        if (move != NO_MOVE)
            reveal->emblem[party] =
                MAIN_NAMES.all[duel_main_of(match->rules, match->plan.mode, move)];
    }
}

void board_show(Screen *screen, const Match *match, int turn, Side viewer) {
    Voice *voice = screen->voice;
    View view =
        view_of(turn == match_length(match) ? &match->now : match_state(match, turn), viewer);
    Episode episode = turn > 0 ? match_episode(match, turn - 1, viewer) : (Episode){0};
    screen->title =
        say(voice, "board.title", "mode", word(voice, "mode.%s", MODE_NAMES.all[match->plan.mode]),
            "name", board_name(voice, match, other_side(viewer), viewer));
    screen->status = say(voice, "board.turn", "n", number(voice, turn + !duel_is_over(&view.known)),
                         "limit", number(voice, match->rules->pace[match->plan.mode].turn_limit));
    show_champion(screen, match, &view, viewer);
    show_champion(screen, match, &view, other_side(viewer));
    show_lane(screen, match, &view, turn > 0 ? &episode.turn : NULL);
    if (turn > 0)
        show_reveal(screen, match, &episode);
}

Panel *board_result(Screen *screen, const Match *match, Side viewer) {
    Voice *voice = screen->voice;
    const Duel *duel = &match->now;
    const Seat *seat = &match->plan.seats[other_side(viewer)];
    bool won = duel->winner == viewer;
    const char *outcome = duel->winner == NOBODY ? "draw" : won ? "win" : "loss";
    Panel *panel = screen_panel(screen, ROLE_MAIN, word(voice, "outcome.%s", outcome));
    panel_line(panel,
               duel->winner == NOBODY ? TONE_PLAIN
               : won                  ? TONE_GOOD
                                      : TONE_BAD,
               say(voice, format(voice, "ending.%s.%s", ENDING_NAMES.all[duel->ending], outcome),
                   "turns", number(voice, duel->turn)));
    panel_line(panel, TONE_STORY, board_rival_says(voice, match, won ? "concede" : "gloat"));
    if (seat_has_personality(seat)) {
        const char *id = BOT_NAMES.all[seat->bot];
        const json_t *tells = json_object_get(voice->catalogue, format(voice, "bot.%s.tells", id));
        panel_line(panel, TONE_HEADING,
                   say(voice, "result.personality", "name", word(voice, "bot.%s", id)));
        for (int i = 0; i < entry_variants(tells); i++)
            panel_line(panel, TONE_PLAIN, format(voice, "- %s", entry_line(tells, i)));
    }
    return panel;
}
