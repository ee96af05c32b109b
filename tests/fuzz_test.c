// The inputs that the fuzzers start from, and each one that they have found a fault with.
#include "fuzz/targets.h"
#include "support/fixture.h"

static void run_cases(void **state) {
    const Target *target = *state;
    g_autofree char *path = g_build_filename(FEINT_FUZZ_CASES, target->name, NULL);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    int cases = 0;
    for (const char *name; folder && (name = g_dir_read_name(folder)); cases++) {
        g_autofree char *file = g_build_filename(path, name, NULL);
        g_autofree char *text = NULL;
        size_t length = 0;
        assert_true(g_file_get_contents(file, &text, &length, NULL));
        target->run(text, length);
    }
    assert_true(cases > 0);
}

int main(void) {
    struct CMUnitTest tests[TARGET_COUNT];
    for (int i = 0; i < TARGET_COUNT; i++)
        tests[i] =
            (struct CMUnitTest){TARGETS[i].name, run_cases, .initial_state = (void *)&TARGETS[i]};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
