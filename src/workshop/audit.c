#include "workshop/audit.h"

#include "workshop/audit_heroes.h"
#include "workshop/audit_kits.h"

const Audit AUDITS[] = {
    {"passives", audit_passives, "owner", "declared"},
    {"stats", audit_stats, "stat", "added"},
    {"perks", audit_perks, "owner", "declared"},
    {"orders", audit_orders, "owner", "declared"},
    {"abilities", audit_abilities, "owner", "declared"},
    {"techniques", audit_techniques, "owner", "declared"},
    {0},
};

json_t *audit_all(const Game *game) {
    json_t *report = json_pack("{sb}", "ok", true);
    for (const Audit *audit = AUDITS; audit->name; audit++) {
        json_t *findings = audit->run(game);
        for (size_t i = 0; i < json_array_size(findings); i++)
            if (!json_is_true(json_object_get(json_array_get(findings, i), "ok")))
                json_put(report, "ok", json_false());
        json_put(report, audit->name, findings);
    }
    return report;
}
