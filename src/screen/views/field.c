#include "screen/views/field.h"

#include "content/names.h"
#include "core/duel/duel.h"
#include "screen/views/fighter.h"
#include "text/account.h"
#include "text/describe.h"

enum { TURNS_AHEAD = 6 };

static int cell_of(const View *view, Side side) {
    return view->known.champion[side].away > 0
               ? OFF_LANE
               : mode_view((Mode)view->known.mode)->cell_of(view, side);
}

void field_show_lane(Screen *screen, const DuelRules *rules, const View *view, const Episode *last,
                     const char *const *names) {
    Voice *voice = screen->voice;
    const ModeView *mode = mode_view((Mode)view->known.mode);
    Block *block = screen_block(screen, BLOCK_LANE, ROLE_MAIN, NULL);
    for (int party = 0; party < PARTIES; party++) {
        Side side = side_of_party(view, party);
        const Champion *champion = &view->known.champion[side];
        block->lane.party[party] = (LaneParty){
            .name = names ? names[party] : word(voice, party == OWN ? "lane.you" : "lane.foe"),
            .portrait = fighter_portrait(voice, rules, champion),
            .cell = cell_of(view, side),
            .was_cell = cell_of(last ? &last->before : view, side),
            .in_bush = champion->in_bush,
            .unseen = champion->unseen,
            .shielded = champion->shield > 0,
            .hurt = last && turn_find(&last->turn, EVENT_HURT, side)};
    }
    mode->fill_lane(voice, rules, view, &block->lane);
    if (!names)
        block_line(block, TONE_PLAIN, mode->tell_lane(voice, view, &block->lane));
}

// An unseen enemy's cooldowns are as they were last seen, so they tell nothing of the turns to
// come.
static void add_spells_back(Voice *voice, const View *view, int ahead, const char *const *names,
                            GArray *moments) {
    for (int party = 0; party < (view_foe(view)->unseen ? ENEMY : PARTIES); party++)
        for (Spell spell = 0; ahead > 0 && spell < SPELL_COUNT; spell++)
            if (view->known.champion[side_of_party(view, party)].cooldown[spell] == ahead)
                list_add(moments, Moment, .ahead = ahead, .id = SPELL_NAMES.all[spell],
                         .party = party,
                         .label = say(voice,
                                      names          ? "timeline.named"
                                      : party == OWN ? "timeline.own"
                                                     : "timeline.enemy",
                                      "name", names ? names[party] : "", "spell",
                                      word(voice, "cooldown.%s", SPELL_NAMES.all[spell])));
}

void field_show_timeline(Screen *screen, const DuelRules *rules, const View *view,
                         const char *const *names) {
    Voice *voice = screen->voice;
    const ModeView *mode = mode_view((Mode)view->known.mode);
    Block *block = screen_block(screen, BLOCK_TIMELINE, ROLE_MAIN, NULL);
    GArray *moments = block->timeline.moments;
    const char *words = NULL;
    block->timeline.turn = view->known.turn + 1;
    block->timeline.length = TURNS_AHEAD;
    for (int ahead = 0; ahead < TURNS_AHEAD; ahead++) {
        const char *labels = NULL;
        unsigned first = moments->len;
        if (mode->add_moments)
            mode->add_moments(voice, rules, view, ahead, moments);
        add_spells_back(voice, view, ahead, names, moments);
        for (; first < moments->len; first++)
            labels = join(voice, labels, ", ", g_array_index(moments, Moment, first).label);
        if (labels)
            words = join(voice, words, " ",
                         say(voice, ahead == 0 ? "timeline.this_turn" : "timeline.later", "n",
                             number(voice, ahead), "things", labels));
    }
    block_line(block, TONE_PLAIN, words);
}

static void add_landing(Voice *voice, const Episode *episode, int party, GArray *beats) {
    const SideReport *part = &episode->turn.of[side_of_party(&episode->before, party)];
    bool attacked = false;
    list_each(Beat, beat, beats)
        attacked |= beat->party == party && beat->way && !g_str_equal(beat->way, "self");
    if (attacked)
        list_add(beats, Beat, .kind = part->hit ? "hit" : "miss", .party = party,
                 .amount = part->damage, .text = word(voice, part->hit ? "beat.hit" : "beat.miss"));
}

void field_show_beats(Screen *screen, const Episode *episode) {
    Voice *voice = screen->voice;
    const Turn *turn = &episode->turn;
    Side side = episode->before.side;
    Mode mode = (Mode)episode->before.known.mode;
    BeatsFacts *beats = &screen_block(screen, BLOCK_BEATS, ROLE_MAIN, NULL)->beats;
    int lead = turn->of[side].damage - turn->of[other_side(side)].damage;
    beats->turn = episode->after.known.turn;
    beats->tone = lead > 0 ? TONE_GOOD : lead < 0 ? TONE_BAD : TONE_PLAIN;
    for (int party = 0; party < PARTIES; party++) {
        Side who = side_of_party(&episode->before, party);
        Move move = turn->of[who].action.move;
        beats->choice[party] =
            describe_move(voice, episode->rules, &episode->before.known.champion[who], move);
        if (move == NO_MOVE)
            continue;
        beats->emblem[party] = MAIN_NAMES.all[duel_main_of(episode->rules, mode, move)];
        mode_view(mode)->add_deeds(voice, episode, party, beats->list);
    }
    for (int party = 0; party < PARTIES; party++)
        add_landing(voice, episode, party, beats->list);
    for (const Event *event = turn->events; event < turn->events + turn->event_count; event++)
        list_add(beats->list, Beat, .kind = EVENT_NAMES.all[event->kind],
                 .party = event->side == side ? OWN : ENEMY, .amount = event->amount,
                 .text = account_event(voice, episode, event));
}
