#include "core/adventure/quest.h"

int monster_near(const AdventureRules *rules, Rng *rng, int level) {
    int first = rules->first_monster[max_int(level - rules->level_spread, 1)];
    int end = rules->first_monster[min_int(level + rules->level_spread, TOP_LEVEL) + 1];
    // A gap in the levels is covered by the strongest monster below it.
    return first < end ? rng_between(rng, first, end - 1) : max_int(first - 1, 0);
}

Quest quest_draw(const AdventureRules *rules, Hero *hero) {
    Quest quest = {.kind = rng_below(&hero->rng, QUEST_KINDS)};
    int size = rules->quest_size + hero->level / 2;
    quest.monster = monster_near(rules, &hero->rng, hero->level);
    quest.needed = rng_between(&hero->rng, (size + 1) / 2, size);
    return quest;
}

void quest_progress(Journey *journey, QuestKind kind, int amount) {
    const AdventureRules *rules = journey->rules;
    Hero *hero = journey->hero;
    if (hero->quest.kind != (int)kind)
        return;
    hero->quest.done += amount;
    if (hero->quest.done < hero->quest.needed)
        return;
    int pay = rules->quest_pay * curve_at(rules->loot_value, hero->level);
    hero->gold += pay;
    hero->quests++;
    journey_tell(journey, NEWS_QUEST, .amount = pay);
    hero->quest = quest_draw(rules, hero);
    hero->boss_is_due =
        hero->act < rules->act_count && hero->level >= rules->bosses[hero->act].level;
}
