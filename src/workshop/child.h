// Another program, to talk to in lines. Neither it nor anything that it starts outlives this one.
#pragma once

#include "content/error.h"

enum { MAX_CHILD_LINE_BYTES = 64 << 10 };

typedef struct Child Child;

Child *child_start(char **arguments, GError **error);

// Ends its input, allows it so long to exit, and then kills whatever is left.
void child_stop(Child *child, int grace_ms);

// Sends a line and gives the one line that answers it. Blank lines do not count, and one line too
// many is an error at the next asking. Free the answer.
GString *child_ask(Child *child, const char *line, int limit_ms, GError **error);

// Sends a line to a program that is known to read it and say nothing.
void child_tell(Child *child, const char *line);

bool child_has_exited(const Child *child);
