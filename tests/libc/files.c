#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "exercises.h"

/* The numbers and their texts differ between the libraries. */
static const char* name_of(int error) {
#define CASE(name) \
    case name:     \
        return #name
    switch (error) {
        CASE(ENOENT);
        CASE(EEXIST);
        CASE(EISDIR);
        CASE(ENOTDIR);
        CASE(ENOTEMPTY);
        CASE(EBADF);
        CASE(EINVAL);
        CASE(ENODEV);
        CASE(ENOSPC);
        CASE(EXDEV);
        CASE(ENAMETOOLONG);
    default:
        return strerror(error);
    }
}

#define TRY(call) SAY("%s: %s", #call, (call) ? "done" : name_of(errno))

static int put(const char* name, const char* mode, const char* text) {
    FILE* const file = fopen(name, mode);
    return file != NULL && (fputs(text, file) >= 0) + (fclose(file) == 0) == 2;
}

static void show(const char* name) {
    char text[64] = "";
    FILE* const file = fopen(name, "rb");
    if (file == NULL) {
        SAY("%s: %s", name, name_of(errno));
        return;
    }
    for (size_t size = fread(text, 1, sizeof text - 1, file); size > 0; --size) {
        text[size - 1] = text[size - 1] == '\0' ? '0' : text[size - 1];
    }
    fclose(file);
    SAY("%s: [%s]", name, text);
}

static void exercise_seeking(void) {
    FILE* const file = fopen("seek.bin", "w+b");
    fputs("abcdef", file);
    fseek(file, -2, SEEK_END);
    SAY("%c", fgetc(file));
    fseek(file, 1, SEEK_SET);
    fputc('B', file);
    fseek(file, 9, SEEK_SET);
    SAY("%d", fgetc(file));
    fputc('!', file);
    SAY("%ld", ftell(file));
    fflush(file);
    show("seek.bin");
    fclose(file);

    const int descriptor = open("seek.bin", O_RDONLY);
    struct stat facts;
    TRY(write(descriptor, "x", 1) == 1);
    TRY(lseek(descriptor, -1, SEEK_SET) >= 0);
    TRY(fstat(descriptor, &facts) == 0 && facts.st_size == 10 && S_ISREG(facts.st_mode));
    TRY(close(descriptor) == 0);
    TRY(close(descriptor) == 0);
}

void exercise_files(void) {
    char long_name[300] = "";
    TRY(put("Café €.txt", "w", "one"));
    TRY(put("./CAFÉ €.TXT", "a", " two"));
    show("c:\\system/apps\\Exercises/café €.txt");
    TRY(put("Café €.txt", "r+", "ONE"));
    show("../exercises/Café €.txt");
    TRY(open("Café €.txt", O_WRONLY | O_CREAT | O_EXCL, 0666) >= 0);
    TRY(open("absent", O_WRONLY | O_TRUNC) >= 0);
    exercise_seeking();
    TRY(rename("Café €.txt", "seek.bin") == 0);
    TRY(rename("seek.bin", "seek.bin") == 0);
    TRY(rename("seek.bin", "D:/seek.bin") == 0);
    show("Café €.txt");
    show("seek.bin");
    TRY(remove("seek.bin") == 0);
    TRY(remove("seek.bin") == 0);
    TRY(put("Exercises.sav", "w", "a name like any other"));
    show("exercises.sav");
    TRY(put("no/such/folder", "w", ""));
    TRY(put("E:/no card", "w", ""));
    TRY(put("why?", "w", ""));
    TRY(put(memset(long_name, 'a', sizeof long_name - 1), "w", ""));
    show("D:/given.txt");
    show("D:/../outside.txt");
    TRY(fputs("left open", fopen("D:/Kept é.txt", "w")) >= 0);
}

static int compare_names(const void* first, const void* second) {
    return strcmp(first, second);
}

static void list(const char* name) {
    char names[8][64];
    size_t count = 0;
    DIR* const folder = opendir(name);
    for (const struct dirent* entry; count < 8 && (entry = readdir(folder)) != NULL;) {
        snprintf(names[count++], sizeof *names, "%.40s%s", entry->d_name, entry->d_type == DT_DIR ? "/" : "");
    }
    closedir(folder);
    qsort(names, count, sizeof *names, compare_names);
    for (size_t index = 0; index < count; ++index) {
        SAY("  %s", names[index]);
    }
}

void exercise_folders(void) {
    char text[80];
    struct stat facts;
    SAY("%s", getcwd(text, sizeof text));
    TRY(mkdir("/Documents/Été", 0777) == 0);
    TRY(mkdir("/Documents/été/", 0777) == 0);
    TRY(mkdir("/Documents/a/b", 0777) == 0);
    TRY(chdir("/Documents/Été") == 0);
    SAY("%s", getcwd(text, sizeof text));
    TRY(mkdir("Inner", 0777) == 0 && put("Œuvre.txt", "w", "12345"));
    list(".");
    TRY(stat("Œuvre.txt", &facts) == 0 && facts.st_size == 5);
    TRY(stat("C:/", &facts) == 0 && S_ISDIR(facts.st_mode));
    TRY(stat("E:/", &facts) == 0);
    TRY(access("inner", R_OK) == 0);
    TRY(put("Inner", "w", ""));
    TRY(opendir("Œuvre.txt") != NULL);
    TRY(opendir("absent") != NULL);
    TRY(chdir("Œuvre.txt") == 0);
    TRY(rename("Inner", "Renamed") == 0);
    TRY(chdir("..") == 0);
    TRY(rmdir("Été") == 0);
    list("Été");
    TRY(remove("Été/Renamed") == 0 && unlink("Été/Œuvre.txt") == 0 && rmdir("Été") == 0);
    TRY(opendir("/") != NULL);
}

void exercise_full_disk(void) {
    TRY(put("D:/full.txt", "w", "some text"));
}
