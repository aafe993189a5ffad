#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "exercises.h"

static void say_through_a_list(const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
}

void exercise_formats(void) {
    char text[80];
    size_t size = 0;
    const volatile size_t room = 6;
    long long large = 0;
    double real = 0;
    const char negative = (char)-3;
    SAY("%8.3f|%-10.2e|%g|%.17g|%F", 3.14159, 1e-9, 1e100, 0.1, 2.5);
    SAY("%lld %llx %" PRId64 " %" PRIu32 " %d", -(1LL << 40), ~0ULL, INT64_MIN, UINT32_MAX, negative);
    SAY("%zu %s %td %jd 100%% %zx", sizeof text, "then", (ptrdiff_t)-2, INTMAX_MAX, (size_t)255);
    say_through_a_list("%*d %.1f %hhx %lld %hhd %s\n", 4, 7, 0.5, negative, 1LL << 33, 200, "end");
    SAY("%a %a %+.2A [%-*.0a] %12.1a %.15a %a %a %s", 0.1, -0.0, 12.0, 9, 1.5, 1.96875, 1e300, 5e-324,
        (double)INFINITY, "end");
    unsigned char bytes[4] = {1, 2, 3, 4};
    SAY("%d", sscanf("7 fe10 x", "%*d %2hhx%2hhx %hhu", bytes, bytes + 1, bytes + 2));
    SAY("%d %d %d %d", bytes[0], bytes[1], bytes[2], bytes[3]);
    say_through_a_list("%zu %s\n", (size_t)9, "by a list");
    SAY("%d %s", snprintf(text, room, "%zu apples", (size_t)12), text);
    SAY("%d", sscanf("42 -9000000000 2.5e3 word", "%zu %lld %lf %[a-z]", &size, &large, &real, text));
    SAY("%zu %lld %g %s %g", size, large, real, text, strtod("0x1.8p1", NULL));
}

void exercise_heap(void) {
    enum { count = 3000 };
    static unsigned char* blocks[count];
    int unaligned = 0;
    int spoiled = 0;
    for (size_t index = 0; index < count; ++index) {
        blocks[index] = memset(malloc(index % 37 + 1), (int)index, index % 37 + 1);
        unaligned += (uintptr_t)blocks[index] % 8 != 0;
    }
    for (size_t index = 0; index < count; ++index) {
        blocks[index] = realloc(blocks[index], index % 53 + 40);
        unaligned += (uintptr_t)blocks[index] % 8 != 0;
        spoiled +=
            blocks[index][0] != (unsigned char)index || blocks[index][index % 37] != (unsigned char)index;
        if (index % 2 == 0) {
            free(blocks[index]);
        }
    }
    char* const aligned = strcpy(aligned_alloc(256, 256), "kept");
    SAY("%d unaligned, %d spoiled, %d", unaligned, spoiled, (int)((uintptr_t)aligned % 256));
    SAY("%s", (char*)realloc(aligned, 5000));

    // The model stops a library function that reads beyond its text.
    for (size_t size = 1; size < 24; ++size) {
        char* const text = memset(calloc(size, 1), 'a', size - 1);
        char* const copy = strcpy(malloc(size), text);
        spoiled += strcmp(text, copy) != 0 || strchr(copy, 'b') != NULL ||
                   strncmp(text + 1, copy, size - 1) > 0 || strcat(copy, "") != copy;
    }
    SAY("%d spoiled", spoiled);

    const int* const zeros = calloc(400000, sizeof *zeros);
    SAY("%d", zeros[0] | zeros[399999]);
    volatile size_t huge = SIZE_MAX / 2;
    errno = 0;
    void* volatile refused = malloc(huge); /* Or the compiler would leave the call out. */
    SAY("%d", refused == NULL && *(volatile int*)&errno == ENOMEM);
    refused = calloc(huge, 4);
    SAY("%d", refused == NULL);
}

void exercise_mathematics(void) {
    volatile double two = 2;
    SAY("%.12f %.12f %.12f %.12f", sqrt(two), sin(two), pow(two, M_PI), atan2(1, two));
    SAY("%g %g %ld %.5f %d", fmod(7.5, two), floor(-two / 3), lround(two * 1.25), (double)expf((float)two),
        isnan(log(-two)) != 0);
}

static jmp_buf start;

static void go_down(int depth) {
    if (depth == 0) {
        longjmp(start, 7);
    }
    if (depth > 0) {
        go_down(depth - 1);
    }
    SAY("came back");
}

void exercise_jumps(void) {
    switch (setjmp(start)) {
    case 0:
        go_down(20);
        break;
    case 7:
        SAY("jumped");
        break;
    default:
        SAY("jumped with another value");
    }
}

void exercise_time(void) {
    char text[40];
    const time_t before = time(NULL);
    strftime(text, sizeof text, "%A %d %B %Y", localtime(&before));
    sleep(2);
    usleep(1000000);
    SAY("%s, and %g seconds more", text, difftime(time(NULL), before));
}
