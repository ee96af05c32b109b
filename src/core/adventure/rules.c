#include "core/adventure/rules.h"

void adventure_rules_prepare(AdventureRules *rules) {
    int index = 0;
    for (int level = 0; level <= TOP_LEVEL + 1; level++) {
        while (index < rules->monster_count && rules->monsters[index].level < level)
            index++;
        rules->first_monster[level] = index;
    }
}

int region_trophy(const AdventureRules *rules, int region) {
    for (int i = 0; i < rules->relic_count; i++)
        if (rules->relics[i].is_trophy && rules->relics[i].region == region)
            return i;
    return NO_INDEX;
}
