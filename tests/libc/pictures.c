/* Code that this project did not write: Debian's stb, which makes and reads PNG and JPEG files. */
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_SIMD
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image.h>
#include <stb_image_write.h>

#include "exercises.h"

enum { width = 48, height = 32, channels = 3 };

static void read_back(const char* name) {
    int across = 0;
    int down = 0;
    unsigned sum = 0;
    unsigned char* const pixels = stbi_load(name, &across, &down, NULL, channels);
    for (int index = 0; index < across * down * channels; ++index) {
        sum = sum * 31 + pixels[index];
    }
    stbi_image_free(pixels);
    SAY("%s is %d by %d, and sums to %u", name, across, down, sum);
}

void exercise_pictures(void) {
    static unsigned char pixels[height][width][channels];
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            pixels[y][x][0] = (unsigned char)(x * 5);
            pixels[y][x][1] = (unsigned char)(x * y);
            pixels[y][x][2] = (unsigned char)(x / 8 % 2 * 255);
        }
    }
    stbi_write_png("D:/picture.png", width, height, channels, pixels, 0);
    stbi_write_jpg("D:/picture.jpg", width, height, channels, pixels, 80);
    read_back("D:/picture.png");
    read_back("D:/picture.jpg");
    SAY("%s",
        stbi_load("D:/given.txt", &(int){0}, &(int){0}, NULL, 0) == NULL ? stbi_failure_reason() : "read");
}
