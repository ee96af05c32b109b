// Proof that every declared effect does something: the same play, with it and without.
#pragma once

#include "game/game.h"

// Gives a list of findings, each made by audit_finding.
typedef json_t *Auditor(const Game *game);

typedef struct {
    const char *name; // its key in the report; the catalogue's "audit.<name>" heads its columns
    Auditor *run;
    const char *subject, *amount; // the keys of a finding's first and third columns
} Audit;

// Ended by one without a name.
extern const Audit AUDITS[];

// Each audit's findings under its name, and `ok` if all of them are.
json_t *audit_all(const Game *game);
