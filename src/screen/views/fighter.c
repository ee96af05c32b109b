#include "screen/views/fighter.h"

#include "content/names.h"
#include "core/duel/duel.h"
#include "core/duel/effect.h"
#include "screen/views/techniques.h"
#include "text/ability.h"

const char *fighter_portrait(Voice *voice, const DuelRules *rules, const Champion *champion) {
    return format(voice, "champion.%s", champion_kit(rules, champion)->id);
}

const char *fighter_skill_name(Voice *voice, const DuelRules *rules, const Champion *champion,
                               Skill skill) {
    return skill < SKILL_IGNITE ? describe_skill(voice, champion_kit(rules, champion), skill)
                                : word(voice, "brief.%s", SKILL_NAMES.all[skill]);
}

Beat fighter_cast(Voice *voice, const DuelRules *rules, const Champion *champion, Skill skill,
                  int party) {
    const char *way = DELIVERY_NAMES.all[champion_kit(rules, champion)->ability[skill].delivery];
    return (Beat){.kind = "cast",
                  .party = party,
                  .id = SKILL_NAMES.all[skill],
                  .way = way,
                  .text = fighter_skill_name(voice, rules, champion, skill)};
}

void badge_add(Voice *voice, GArray *badges, const char *id, int amount, Tone tone) {
    if (amount > 0)
        list_add(badges, Badge, .id = id, .amount = amount, .tone = tone,
                 .text = say(voice, format(voice, "state.%s", id), "n", number(voice, amount)));
}

static AbilityIcon icon_of(Voice *voice, const DuelRules *rules, const Champion *champion,
                           Spell spell) {
    AbilityIcon icon = {.id = SPELL_NAMES.all[spell],
                        .label = word(voice, "cooldown.%s", SPELL_NAMES.all[spell]),
                        .cooldown = champion->cooldown[spell],
                        .full_cooldown = champion_full_cooldown(rules, champion, spell),
                        .rank = (int)spell < RANKED_SPELLS
                                    ? champion_level(rules, champion)->rank[spell_skill(spell)]
                                    : 0};
    icon.name = icon.label;
    bool recast = false;
    if (spell != SPELL_FLASH) {
        Skill skill = spell_skill(spell);
        recast = (champion->recasts >> (skill + 1) & 1) != 0;
        skill = recast ? (Skill)(skill + 1) : skill;
        icon.label = recast ? SKILL_NAMES.all[skill] : icon.label;
        icon.name = fighter_skill_name(voice, rules, champion, skill);
        icon.cost = champion_kit(rules, champion)->ability[skill].cost;
    }
    icon.readiness = !champion_knows(rules, champion, spell) ? READINESS_LOCKED
                     : !recast && icon.cooldown > 0          ? READINESS_COOLING
                     : icon.cost > champion->energy          ? READINESS_DRAINED
                     : recast                                ? READINESS_RECAST
                                                             : READINESS_READY;
    static const char *const KEYS[READINESS_COUNT] = {
        "ability.ready", "ability.recast", "ability.cooling", "ability.drained", "ability.locked"};
    icon.text = say(voice, KEYS[icon.readiness], "turns", number(voice, icon.cooldown), "cost",
                    number(voice, icon.cost), "level",
                    number(voice, kit_unlock_level(champion_kit(rules, champion), spell)));
    return icon;
}

static void add_statuses(Voice *voice, const Champion *champion, GArray *statuses) {
    static const PassiveKind METERED[METER_COUNT] = {PASSIVE_EVASION, PASSIVE_CRITICAL,
                                                     PASSIVE_MULTI_ATTACK};
    badge_add(voice, statuses, "away", champion->away, TONE_STORY);
    badge_add(voice, statuses, "shield", champion->shield, TONE_GOOD);
    badge_add(voice, statuses, "burn", champion->burn, TONE_BAD);
    badge_add(voice, statuses, "bleed", champion->bleed_turns > 0 ? champion->bleed : 0, TONE_BAD);
    badge_add(voice, statuses, "mark", champion->mark_turns, TONE_BAD);
    badge_add(voice, statuses, "trap", champion->trap_turns, TONE_GOOD);
    badge_add(voice, statuses, "shadow", champion->shadow_turns, TONE_GOOD);
    badge_add(voice, statuses, "held_off", champion->held_off, TONE_BAD);
    badge_add(voice, statuses, "hooked", champion->hooked, TONE_BAD);
    badge_add(voice, statuses, "lifesteal", champion->lifesteal_turns, TONE_GOOD);
    badge_add(voice, statuses, "slowed", champion->slowed, TONE_BAD);
    for (Meter meter = 0; meter < METER_COUNT; meter++)
        if (champion->passives.percent[METERED[meter]] > 0)
            list_add(statuses, Badge, .id = METER_NAMES.all[meter], .tone = TONE_NOTE,
                     .amount = champion->meter[meter],
                     .text = say(voice, format(voice, "meter.%s", METER_NAMES.all[meter]), "n",
                                 number(voice, champion->meter[meter])));
}

static Gauge *add_gauge(Screen *screen, Block *block, const char *id, int value, int max,
                        Tone tone) {
    Gauge *gauge =
        block_gauge(screen, block, word(screen->voice, "gauge.%s", id), value, max, tone);
    gauge->id = id;
    return gauge;
}

Block *fighter_show(Screen *screen, const DuelRules *rules, const View *view, int party,
                    const char *name) {
    Voice *voice = screen->voice;
    Mode mode = (Mode)view->known.mode;
    Side side = side_of_party(view, party);
    const Champion *champion = &view->known.champion[side];
    bool unseen = party == ENEMY && champion->unseen;
    Block *block =
        screen_block(screen, BLOCK_FIGHTER, party == OWN ? ROLE_OWN : ROLE_ENEMY,
                     say(voice, unseen ? "board.unseen" : "board.fighter", "name", name, "champion",
                         describe_champion(voice, champion_kit(rules, champion)), "level",
                         number(voice, champion->level)));
    FighterFacts *fighter = &block->fighter;
    int kill_range = clamp_int(duel_threat(rules, &view->known, other_side(side)) +
                                   effects_damage_due(champion) - champion->shield,
                               0, champion->max_hp);
    block->portrait = fighter_portrait(voice, rules, champion);
    fighter->name = name;
    fighter->level = champion->level;
    fighter->unseen = unseen;
    fighter->in_kill_range = champion->hp <= kill_range && !duel_is_over(&view->known);
    add_gauge(screen, block, "hp", champion->hp, champion->max_hp,
              party == OWN ? TONE_OWN : TONE_ENEMY)
        ->mark = kill_range;
    add_gauge(screen, block, "energy", champion->energy, champion->max_energy, TONE_STORY);
    add_gauge(screen, block, "cs", champion->cs, rules->pace[mode].cs_target, TONE_GOOD);
    for (Spell spell = 0; spell < duel_traits(mode).spells; spell++) {
        if (spell != SPELL_FLASH &&
            !(champion_kit(rules, champion)->skills & skill_bit(spell_skill(spell))))
            continue;
        AbilityIcon icon = icon_of(voice, rules, champion, spell);
        g_array_append_val(fighter->abilities, icon);
    }
    add_statuses(voice, champion, fighter->statuses);
    mode_view(mode)->add_badges(voice, rules, champion, fighter);
    techniques_add_badges(voice, champion_kit(rules, champion), fighter->items);
    return block;
}
