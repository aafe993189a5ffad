/* Portable code that says on stderr what it finds, so that the device's libraries can be compared with a
 * desktop's. */
#pragma once

#include <stdio.h>

#define SAY(...) (fprintf(stderr, __VA_ARGS__), fputc('\n', stderr))

#ifdef __cplusplus
extern "C" {
#endif

void exercise_formats(void);
void exercise_heap(void);
void exercise_mathematics(void);
void exercise_jumps(void);
void exercise_time(void);
void exercise_files(void);
void exercise_folders(void);
void exercise_full_disk(void);
void exercise_pictures(void);
void exercise_containers(void);
void exercise_streams(void);
void exercise_exit(void);
/* These return only if they do not know the name. */
void crash_in_c(const char* how);
void crash_in_cpp(const char* how);

#ifdef __cplusplus
}
#endif
