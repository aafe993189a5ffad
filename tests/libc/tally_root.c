#include <math.h>
#include <stdio.h>

int describe_root(char* into, size_t room, double number) {
    return snprintf(into, room, "%s %.4f", sizeof 'C' == sizeof(int) ? LABEL : "compiled as C++",
                    sqrt(number));
}
