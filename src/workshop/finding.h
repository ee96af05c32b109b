// One line of an audit.
#pragma once

#include "content/json.h"

static inline json_t *audit_finding(const char *owner, const char *kind, int declared,
                                    double measured, bool ok) {
    return json_pack("{ss ss si sf sb}", "owner", owner, "kind", kind, "declared", declared,
                     "measured", measured, "ok", ok);
}
