// A player's own phrases: what they meant by sentences that the parser could only guess at.
#pragma once

#include "screen/scene.h"

// The parser's reading, or a sure one if the player has taught the game this sentence.
Reading phrasebook_read(const Session *session, const DuelRules *rules, const View *view,
                        const char *text);

// Call it when the player picks a reading that was offered for `text`.
void phrasebook_learn(Session *session, const DuelRules *rules, const View *view, const char *text,
                      const Action *action);

int phrasebook_size(const Session *session);
void phrasebook_forget(Session *session);
