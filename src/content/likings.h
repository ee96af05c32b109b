// Weights by name, of which a style is made.
#pragma once

#include "content/document.h"

enum { MAX_STYLE_WEIGHT = 1000 };

// One that is left out is 0, but not all may be.
void style_weights_read(Node node, const Names *names, int *weights);

// Each weight as a share of the greatest, or all 1 if the node is not set.
void likings_read(Node node, const Names *names, float *likings);
