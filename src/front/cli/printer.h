// Screens as lines, for pipes and screen readers.
#pragma once

#include "screen/screen.h"

// Remembers what it has printed, so that it prints only what is new. It starts out zeroed.
typedef struct {
    unsigned log_id;
    int log_printed;
    bool explained_switches;
} Printer;

void print_new_log(Printer *printer, const Screen *screen);

// The title and the blocks.
void print_situation(const Screen *screen);

void print_choices(Printer *printer, const Screen *screen);
