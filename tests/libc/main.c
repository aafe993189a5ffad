/* Runs each exercise whose name is typed. */
#include <stdlib.h>
#include <string.h>

#include "exercises.h"

static void calculate(void) {
    unsigned value = 1;
    for (volatile int step = 0; step < 14000000; ++step) {
        value = value * 1664525U + 1013904223U;
    }
    SAY("%u", value);
}

static void print_for_ever(void) {
    for (int line = 0;; ++line) {
        printf("Line %d\n", line);
    }
}

static void close_streams(void) {
    fclose(stdout);
    getchar();
    fclose(stdin);
    exit(0);
}

static const struct {
    const char* name;
    void (*run)(void);
} exercises[] = {
    {"formats", exercise_formats},
    {"heap", exercise_heap},
    {"mathematics", exercise_mathematics},
    {"jumps", exercise_jumps},
    {"time", exercise_time},
    {"files", exercise_files},
    {"folders", exercise_folders},
    {"full", exercise_full_disk},
    {"pictures", exercise_pictures},
    {"containers", exercise_containers},
    {"streams", exercise_streams},
    {"exit", exercise_exit},
    {"calculate", calculate},
    {"flood", print_for_ever},
    {"close", close_streams},
};

int main(int count, char** arguments) {
    char* line = NULL;
    size_t room = 0;
    SAY("%s has %d argument, and says " GREETING, arguments[0], count);
    while (printf("Exercise? "), getline(&line, &room, stdin) > 0) {
        line[strcspn(line, "\n")] = '\0';
        SAY("== %s", line);
        for (size_t index = 0; index < sizeof exercises / sizeof *exercises; ++index) {
            if (strcmp(line, exercises[index].name) == 0) {
                exercises[index].run();
            }
        }
        crash_in_c(line);
        crash_in_cpp(line);
    }
    return 3;
}
