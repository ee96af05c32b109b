#include "content/rules_upgrade.h"

#include "content/brain_upgrade.h"
#include "content/duel_upgrade.h"
#include "content/edits.h"

static void upgrade_folder_1(json_t *files) {
    edits_keep(files, VERSION_1_FILES);
    duel_upgrade_1(files);
    brain_upgrade_1(files);
}

const Format RULES_FORMAT = {.name = "feint-rules", .version = 2, .from = {[1] = upgrade_folder_1}};

// What a champion lacks, it lacks by design.
static void complete_from(json_t *files, const Embedded *defaults) {
    const char *path;
    json_t *file;
    json_object_foreach(files, path, file) {
        g_autoptr(json_t) whole =
            g_str_has_prefix(path, "champions/") ? NULL : embedded_json(defaults, path);
        json_put(files, path, json_overridden(whole, file));
    }
}

void rules_upgrade_carried_1(json_t *files) {
    complete_from(files, VERSION_1_FILES);
    duel_upgrade_1(files);
}

void rules_complete(json_t *files) { complete_from(files, DATA_FILES); }
