// Actions, refusals and passives in words.
#pragma once

#include "core/duel/champion.h"
#include "core/duel/view.h"
#include "text/voice.h"

// "Trade + dodge ready", "Q1 left", "E1 Hop Shot", as `who` would play it.
const char *describe_move(Voice *voice, const DuelRules *rules, const Champion *who, Move move);

// The move with its combo, if it has one.
const char *describe_action(Voice *voice, const DuelRules *rules, const Champion *who,
                            const Action *action);

// "Q1 AA Q2", or NULL for no skills.
const char *describe_combo(Voice *voice, const Action *action);

// What a legal action would cast, deal and cost, or NULL if there is nothing to tell.
const char *describe_stakes(Voice *voice, const DuelRules *rules, const View *view,
                            const Action *action);

// The move as a sentence that carries its guess about the enemy, or NULL if it has none.
const char *describe_offer(Voice *voice, const DuelRules *rules, const Champion *who, Move move);

const char *describe_refusal(Voice *voice, const DuelRules *rules, const View *view,
                             Refusal refusal);

// An error as a player should read it.
const char *describe_error(Voice *voice, const GError *error);

// Put together from the values, so it cannot disagree with them.
const char *describe_passives(Voice *voice, const Passives *passives);

// "Up: Q E  Down: W(2)", for the spells that the champion knows.
const char *describe_cooldowns(Voice *voice, const DuelRules *rules, Mode mode,
                               const Champion *champion);
