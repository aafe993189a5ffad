#include_next <stdio.h>

/* newlib has these two under other names. */
#if __POSIX_VISIBLE >= 200809
__BEGIN_DECLS
ssize_t getline(char** line, size_t* room, FILE* stream) __asm__("__getline");
ssize_t getdelim(char** line, size_t* room, int delimiter, FILE* stream) __asm__("__getdelim");
__END_DECLS
#endif
