/* Debian pairs newlib with GCC's own stdint.h, and without this PRId64 and its like are missing. */
#include <sys/types.h>
#include_next <inttypes.h>
