/* newlib leaves these to the system. */
#pragma once

#include <sys/types.h>

#define DT_UNKNOWN 0
#define DT_DIR 4
#define DT_REG 8
#define DT_LNK 10

struct dirent {
    ino_t d_ino;
    unsigned char d_type;
    char d_name[769]; /* 256 characters of UTF-8. */
};

typedef struct __folder DIR;
