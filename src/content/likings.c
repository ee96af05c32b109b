#include "content/likings.h"

#include "core/duel/action.h"

void style_weights_read(Node node, const Names *names, int *weights) {
    node_ints(node, names, weights, 0, MAX_STYLE_WEIGHT, true);
    int total = 0;
    for (int i = 0; i < names->count; i++)
        total += weights[i];
    if (total == 0)
        node_fault(node, "needs a weight above 0");
}

// What is given no weight stays possible, so that its main stays open when all else is refused.
void likings_read(Node node, const Names *names, float *likings) {
    static const float GRUDGING = 1e-5F;
    int weights[MAX_MOVES];
    int most = 1;
    if (node_is_set(node))
        style_weights_read(node, names, weights);
    for (int i = 0; node_is_set(node) && i < names->count; i++)
        most = MAX(most, weights[i]);
    for (int i = 0; i < names->count; i++)
        likings[i] = node_is_set(node) ? MAX((float)weights[i] / (float)most, GRUDGING) : 1;
}
