#include "content/effect_data.h"

#include "content/duel_names.h"

// An effect is `true`, a percent, a count, or {"percent", "turns"}.
static const struct {
    int most; // 0 if it has no number
    bool lasts;
    bool counts; // energy, turns or CS, and not a percent
} SHAPES[EFFECT_COUNT] = {
    [EFFECT_SHIELD] = {.most = 100, .lasts = true},
    [EFFECT_LIFESTEAL] = {.most = 100, .lasts = true},
    [EFFECT_HEAL] = {.most = 100},
    [EFFECT_ENERGY] = {.most = 300, .counts = true},
    [EFFECT_REFRESH] = {.most = MAX_EFFECT_TURNS, .counts = true},
    [EFFECT_CS] = {.most = 20, .counts = true},
    [EFFECT_SAP] = {.most = 300, .counts = true},
    [EFFECT_TRAP] = {.most = 100, .lasts = true},
    [EFFECT_SHADOW] = {.most = 200, .lasts = true},
    [EFFECT_DAMAGE] = {.most = 100},
    [EFFECT_MAGIC] = {.most = 100},
    [EFFECT_EXECUTE] = {.most = 200},
    [EFFECT_RUPTURE] = {.most = 100},
    [EFFECT_BURN] = {.most = 100, .lasts = true},
    [EFFECT_BLEED] = {.most = 100, .lasts = true},
    [EFFECT_MARK] = {.most = 200, .lasts = true},
};

static int read_amount(Node node, EffectKind kind) {
    return SHAPES[kind].counts ? PERCENT * node_int(node, 1, SHAPES[kind].most)
                               : node_share(node, SHAPES[kind].most);
}

// One amount, or one for each rank. The last serves for any further ranks.
static void read_ranks(Node node, EffectKind kind, int16_t shares[MAX_RANK]) {
    bool is_list = json_is_array(node.json);
    int count = is_list ? node_count(node, 1, MAX_RANK) : 1;
    for (int rank = 0; count > 0 && rank < MAX_RANK; rank++)
        shares[rank] =
            (int16_t)read_amount(is_list ? node_item(node, MIN(rank, count - 1)) : node, kind);
}

bool effect_read(Node node, Mode mode, EffectKind kind, Effect *effect) {
    if (!node_is_set(node) || json_is_false(node.json))
        return false;
    if (SHAPES[kind].lasts) {
        read_ranks(node_in_mode(node, "percent", mode), kind, effect->share);
        effect->turns = (uint8_t)node_int(node_in_mode(node, "turns", mode), 1, MAX_EFFECT_TURNS);
    } else if (SHAPES[kind].most > 0) {
        read_ranks(node, kind, effect->share);
    } else {
        node_bool(node);
    }
    return true;
}
