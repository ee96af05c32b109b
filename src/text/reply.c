#include "text/reply.h"

#include "core/duel/duel.h"
#include "text/describe.h"
#include "text/parse/parser.h"

static const char *kill_answer(Voice *voice, const DuelRules *rules, const View *view,
                               Side attacker, const char *party) {
    const Champion *target = &view->known.champion[other_side(attacker)];
    int threat = duel_threat(rules, &view->known, attacker);
    int hp = target->hp + target->shield;
    return say(voice, format(voice, "answer.kill.%s.%s", party, threat >= hp ? "yes" : "no"),
               "damage", number(voice, threat), "hp", number(voice, hp));
}

static const char *answer(Voice *voice, const DuelRules *rules, const View *view, Topic topic) {
    const Champion *self = view_self(view);
    const Champion *foe = view_foe(view);
    Mode mode = (Mode)view->known.mode;
    const char *caveat = foe->unseen ? word(voice, "answer.last_seen") : NULL;
    switch (topic) {
    case TOPIC_COOLDOWNS:
        return join(voice,
                    say(voice, "answer.cooldowns", "mine",
                        describe_cooldowns(voice, rules, mode, self), "theirs",
                        describe_cooldowns(voice, rules, mode, foe)),
                    " ", caveat);
    case TOPIC_KILL:
        return join(voice,
                    join(voice, kill_answer(voice, rules, view, view->side, "you"), " ",
                         kill_answer(voice, rules, view, other_side(view->side), "foe")),
                    " ", caveat);
    case TOPIC_STATUS:
        return join(voice,
                    say(voice, "answer.status", "hp", number(voice, self->hp), "energy",
                        number(voice, self->energy), "cs", number(voice, self->cs), "their_hp",
                        number(voice, foe->hp), "their_energy", number(voice, foe->energy),
                        "their_cs", number(voice, foe->cs)),
                    " ", caveat);
    case TOPIC_NONE: return word(voice, "answer.other");
    default: return word(voice, "answer.help.%s", MODE_NAMES.all[mode]);
    }
}

static const char *understood(Voice *voice, const DuelRules *rules, const View *view,
                              const Action *action) {
    Refusal refusal = duel_check(rules, &view->known, view->side, action);
    if (refusal.kind != REFUSAL_NONE)
        return say(voice, "reading.refused", "action",
                   describe_action(voice, rules, view_self(view), action), "why",
                   describe_refusal(voice, rules, view, refusal));
    return say(voice, "reading.sure", "action",
               join(voice, describe_move(voice, rules, view_self(view), action->move), ": ",
                    describe_stakes(voice, rules, view, action)));
}

const char *reply_to(Voice *voice, const DuelRules *rules, const View *view,
                     const Reading *reading) {
    const char *ignored =
        *reading->ignored ? say(voice, "reading.ignored", "text", reading->ignored) : NULL;
    const char *readings = NULL;
    switch (reading->kind) {
    case READING_SURE:
        return join(voice, understood(voice, rules, view, reading->candidates), " ", ignored);
    case READING_UNSURE:
        for (int i = 0; i < reading->count; i++)
            readings =
                join(voice, readings, " / ",
                     describe_action(voice, rules, view_self(view), &reading->candidates[i]));
        return join(voice, say(voice, "reading.unsure", "readings", readings), " ", ignored);
    case READING_QUESTION: return answer(voice, rules, view, reading->topic);
    case READING_NO_SKILL: return word(voice, "reading.no_skill");
    case READING_TOO_LONG:
        return say(voice, "reading.too_long", "n", number(voice, MAX_SENTENCE_CHARACTERS));
    case READING_BROKEN: return word(voice, "reading.broken");
    default: return word(voice, "reading.nothing.%s", MODE_NAMES.all[view->known.mode]);
    }
}
