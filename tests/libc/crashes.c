/* The test finds each line by its comment. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "exercises.h"

static volatile int zero;

__attribute__((noinline)) static int share(int total, int people) {
    return total / people + 1; /* divide */
}

__attribute__((noinline)) static int recurse(int depth) {
    volatile char room[500];
    room[zero] = (char)depth;
    return depth < 0 ? 0 : recurse(depth + 1) + room[0];
}

void crash_in_c(const char* how) {
    volatile char* const block = malloc(8);
    assert(strcmp(how, "assert") != 0); /* assert */
    if (strcmp(how, "divide") == 0) {
        SAY("%d", share(zero + 10, zero)); /* share */
    } else if (strcmp(how, "divide64") == 0) {
        SAY("%lld", (1LL << 40) / zero); /* divide64 */
    } else if (strcmp(how, "null") == 0) {
        SAY("%zu", strlen((const char*)(size_t)zero)); /* null */
    } else if (strcmp(how, "overrun") == 0) {
        block[zero + 12] = 1; /* overrun */
    } else if (strcmp(how, "recurse") == 0) {
        SAY("%d", recurse(zero));
    }
    free((void*)block);
}
