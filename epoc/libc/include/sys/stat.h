#include_next <sys/stat.h>

/* A device has no links. */
#define lstat stat
