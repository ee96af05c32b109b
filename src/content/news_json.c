#include "content/news_json.h"

#include "content/adventure_names.h"

static json_t *details(const Hero *hero, const Sheet *sheet, const News *news) {
    switch (news->kind) {
    case NEWS_ATTACK:
        return json_pack("{si si sb sb sb}", "base", news->base, "amount", news->amount, "extra",
                         news->extra, "critical", news->critical, "first", news->first);
    case NEWS_STRUCK:
    case NEWS_EXPERIENCE: return json_pack("{si si}", "base", news->base, "amount", news->amount);
    case NEWS_VICTORY_HEAL:
    case NEWS_POTION:
    case NEWS_HEAL_SKILL:
        return json_pack("{si si si si si si}", "base", news->base, "amount", news->amount,
                         "healed", news->healed, "hp", hero->hp, "max_hp", sheet->max_hp, "con",
                         hero->stats[STAT_CON]);
    case NEWS_SOLD: return json_pack("{si si}", "items", news->base, "amount", news->amount);
    case NEWS_BOUGHT:
    case NEWS_DEATH:
        return json_pack("{ss si}", "slot", SLOT_NAMES.all[news->base], "grade", news->amount);
    case NEWS_LESSON:
        return json_pack("{ss si}", "stat", STAT_NAMES.all[news->base], "amount", news->amount);
    case NEWS_ANSWER:
    case NEWS_OUTCOME: return json_pack("{si}", "answer", news->base + 1);
    default: return news->amount > 0 ? json_pack("{si}", "amount", news->amount) : json_object();
    }
}

json_t *news_to_json(const Hero *hero, const Sheet *sheet, const News *news) {
    json_t *json = json_pack(
        "{ss sI ss* ss* ss* ss*}", "event", NEWS_NAMES.all[news->kind], "second",
        (json_int_t)(hero->ticks / TICKS_PER_SECOND), "monster",
        news->monster ? news->monster->id : NULL, "skill", news->talent ? news->talent->id : NULL,
        "relic", news->relic ? news->relic->id : NULL, "fork", news->fork ? news->fork->id : NULL);
    json_object_update_new(json, details(hero, sheet, news));
    if (news->kind == NEWS_ATTACK && news->healed > 0)
        json_put(json, "healed", json_integer(news->healed));
    if (news->returned > 0)
        json_put(json, "returned", json_integer(news->returned));
    return json;
}
