#include "screen/views/listing.h"

#include "screen/views/digest.h"
#include "text/chronicle.h"

const char *listing_byline(Voice *voice, const ListedHero *hero) {
    const char *origin =
        hero->kept.rules ? kept_hero_origin(voice, &hero->kept)
                         : join(voice, chronicle_name(voice, "race", hero->origin[ORIGIN_RACE]),
                                " ", chronicle_name(voice, "class", hero->origin[ORIGIN_CLASS]));
    const char *mark = !hero->kept.rules ? word(voice, "heroes.unreadable")
                       : hero->kept.mod  ? word(voice, "heroes.modded")
                                         : NULL;
    return join(voice,
                say(voice, "heroes.byline", "level", number(voice, hero->level), "origin", origin),
                " ", mark);
}

const char *listing_news(Voice *voice, const ListedHero *hero) {
    const SavedHero *saved = &hero->kept.saved;
    return hero->kept.rules ? digest_headline(voice, hero->kept.rules, &saved->seen, &saved->hero)
                            : NULL;
}
