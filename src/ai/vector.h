// Marks a function whose loops are worth compiling for wider vectors too. The loader picks the
// widest that the machine has. Such loops work element by element, so the results are the same.
#pragma once

#include <stdint.h> // for __GLIBC__

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define VECTORISED __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define VECTORISED
#endif
