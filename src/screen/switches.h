// Rows of options on a page. The page's argument holds their values, so its address does too.
#pragma once

#include "screen/scene.h"

typedef struct {
    const char *id; // its title is the catalogue's "switch.<id>"
    const Names *values;
    const char *words; // a value's label is the catalogue's "<words>.<value>"
    bool optional;     // it may have no value, and pressing its value again takes that away
} Switch;

enum { MAX_SWITCHES = 4, SWITCH_UNSET = -1 };

typedef struct {
    const Switch *all;
    int count;
    int value[MAX_SWITCHES];
} Switches;

// Takes values off an argument, in the switches' order. One that is left out stays as it is.
void switches_take(Switches *switches, const char **argument);

// The values, as an argument.
const char *switches_text(Voice *voice, const Switches *switches);

// Adds a group of choices for each. `rest` is what follows the values in the page's argument.
void switches_show(const Switches *switches, Screen *screen, const char *rest);

// NULL for one that is unset.
static inline const char *switches_name(const Switches *switches, int index) {
    int value = switches->value[index];
    return value == SWITCH_UNSET ? NULL : switches->all[index].values->all[value];
}
