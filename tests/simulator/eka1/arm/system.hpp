#pragma once

#include <cstddef>

#include "platform/surface.hpp"
#include "tests/support/arm/import.hpp"

/// Defines a whole program. A test runs one by making it the entry point of the image.
#define SPECIMEN(name) extern "C" [[gnu::section(".text.entry")]] int name()

#define EUSER "EUSER[100039e5].DLL"
#define EFSRV "EFSRV[100039e4].DLL"
#define FBSCLI "FBSCLI[10003a15].DLL"
#define WS32 "WS32[10003b21].DLL"

namespace clamshell::specimen {

using Status = volatile int;

EPOC_IMPORT(EUSER, 746, void* new_cleanup_stack());
EPOC_IMPORT(EUSER, 1254, void destroy_cleanup_stack(void* self, int flag));
EPOC_IMPORT(EUSER, 45, void* alloc(int size));
EPOC_IMPORT(EUSER, 476, void free_cell(void* cell));
EPOC_IMPORT(EUSER, 875, void* resize_cell(void* cell, int size));
EPOC_IMPORT(EUSER, 1582, void* new_object(int size));
EPOC_IMPORT(EUSER, 397, void exit_with(int code));
EPOC_IMPORT(EUSER, 809, void panic(const void* category, int number));
EPOC_IMPORT(EUSER, 1209, void wait_for_any());
EPOC_IMPORT(EUSER, 1210, void wait_for(Status* status));
EPOC_IMPORT(EUSER, 284, int create_timer(int* self));
EPOC_IMPORT(EUSER, 23, void after(int* self, Status* status, int microseconds));
EPOC_IMPORT(EUSER, 151, void cancel_timer(int* self));
EPOC_IMPORT(EUSER, 172, void close_handle(int* self));
EPOC_IMPORT(EUSER, 1137, int tick_count());
EPOC_IMPORT(EUSER, 531, void home_time(int* self));

EPOC_IMPORT(EFSRV, 18, int connect_files(int* self, int slots));
EPOC_IMPORT(EFSRV, 85, int make_folders(int* self, const void* path));
EPOC_IMPORT(EFSRV, 150, int rename_file(int* self, const void* from, const void* to));
EPOC_IMPORT(EFSRV, 29, int delete_file(int* self, const void* path));
EPOC_IMPORT(EFSRV, 121, int open_file(int* self, int* session, const void* path, int mode));
EPOC_IMPORT(EFSRV, 151, int replace_file(int* self, int* session, const void* path, int mode));
EPOC_IMPORT(EFSRV, 15, void close_file(int* self));
EPOC_IMPORT(EFSRV, 136, int read_file(int* self, void* buffer));
EPOC_IMPORT(EFSRV, 194, int write_file(int* self, const void* data));
EPOC_IMPORT(EFSRV, 50, int flush_file(int* self));

EPOC_IMPORT(FBSCLI, 135, void construct_bitmap(int* self));
EPOC_IMPORT(FBSCLI, 16, int create_bitmap(int* self, const Size& size, int mode));
EPOC_IMPORT(FBSCLI, 130, void destroy_bitmap(int* self, int flag));
EPOC_IMPORT(FBSCLI, 79, void lock_heap(int* self, int always));
EPOC_IMPORT(FBSCLI, 17, volatile Pixel* data_address(int* self));
EPOC_IMPORT(FBSCLI, 123, void unlock_heap(int* self, int always));

EPOC_IMPORT(WS32, 268, void construct_session(int* self));
EPOC_IMPORT(WS32, 43, int connect_session(int* self));
EPOC_IMPORT(WS32, 109, void flush(int* self));
EPOC_IMPORT(WS32, 74, void close_session(int* self));
EPOC_IMPORT(WS32, 105, void event_ready(int* self, Status* status));
EPOC_IMPORT(WS32, 118, void get_event(int* self, int* event));
EPOC_IMPORT(WS32, 104, void cancel_event_ready(int* self));
EPOC_IMPORT(WS32, 171, void redraw_ready(int* self, Status* status));
EPOC_IMPORT(WS32, 129, void get_redraw(int* self, int* event));
EPOC_IMPORT(WS32, 108, int find_group(int* self, int previous, const void* pattern, int offset));
EPOC_IMPORT(WS32, 239, int move_group(int* self, int group, int position));
EPOC_IMPORT(WS32, 276, void construct_screen(int* self, int* session));
EPOC_IMPORT(WS32, 47, int open_screen(int* self));
EPOC_IMPORT(WS32, 263, void destroy_screen(int* self, int flag));
EPOC_IMPORT(WS32, 57, int create_gc(int* self, void** gc));
EPOC_IMPORT(WS32, 272, void construct_group(int* self, int* session));
EPOC_IMPORT(WS32, 45, int open_group(int* self, int handle));
EPOC_IMPORT(WS32, 210, int set_name(int* self, const void* name));
EPOC_IMPORT(WS32, 99, int enable_on_events(int* self, int when));
EPOC_IMPORT(WS32, 35, void close_node(int* self));
EPOC_IMPORT(WS32, 284, void construct_window(int* self, int* session));
EPOC_IMPORT(WS32, 51, int open_window(int* self, int* parent, int handle));
EPOC_IMPORT(WS32, 291, void activate_window(int* self));
EPOC_IMPORT(WS32, 143, void invalidate(int* self, const Rect& area));
EPOC_IMPORT(WS32, 11, void begin_redraw(int* self, const Rect& area));
EPOC_IMPORT(WS32, 103, void end_redraw(int* self));
EPOC_IMPORT(WS32, 3, void activate_gc(void* self, int* window));
EPOC_IMPORT(WS32, 15, void blit(void* self, const Point& corner, int* bitmap, const Rect& source));
EPOC_IMPORT(WS32, 59, void deactivate_gc(void* self));
EPOC_IMPORT(WS32, 266, void destroy_gc(void* self, int flag));

/// A TBufC16.
template <std::size_t Size>
struct Text {
    constexpr Text(const char16_t (&literal)[Size]) { std::copy_n(literal, Size, characters); }

    int length = Size - 1;
    char16_t characters[Size]{};
};

/// A TPtr8, which also serves where a constant descriptor is wanted.
struct Buffer {
    Buffer(void* bytes, int length, int room) : head(0x2000'0000 + length), maximum(room), data(bytes) {}

    int head;
    int maximum;
    void* data;
};

inline constexpr Text folder = uR"(C:\System\Apps\Clamshell\)";
inline constexpr Text save = uR"(C:\System\Apps\Clamshell\Clamshell.sav)";
inline constexpr Text temporary = uR"(C:\System\Apps\Clamshell\Clamshell.tmp)";
inline constexpr Text set_aside = uR"(C:\System\Apps\Clamshell\Clamshell.bad)";
inline constexpr Text task_name = u"50\0c1a5e11\0Specimen\0";
inline constexpr int for_writing = 0x200;

struct FileSession {
    FileSession() { connect_files(&handle, 4); }
    ~FileSession() { close_handle(&handle); }

    /// Writes `size` bytes to the temporary file, and makes that the save.
    int store(void* bytes, int size, bool flushed = true) {
        const Buffer data(bytes, size, size);
        int result = replace_file(file, &handle, &temporary, for_writing);
        result = result != 0 ? result : write_file(file, &data);
        result = result != 0 || !flushed ? result : flush_file(file);
        close_file(file);
        return result != 0 ? result : rename_file(&handle, &temporary, &save);
    }

    int handle = 0;
    int file[2]{};
};

/// Saves the words, for `Bench::reported`.
template <std::size_t Count>
int report(const int (&values)[Count]) {
    int copy[Count];
    std::copy_n(values, Count, copy);
    return FileSession().store(copy, sizeof copy);
}

struct Timer {
    Timer() { create_timer(&handle); }
    ~Timer() { close_handle(&handle); }

    int handle = 0;
    Status status = 0;
};

struct Session {
    Session() {
        construct_session(session);
        connect_session(session);
    }
    ~Session() {
        close_session(session);
        destroy_cleanup_stack(cleanup_stack, 3);
    }

    void* cleanup_stack = new_cleanup_stack();
    int session[3]{};
};

/// A window that is active and not yet drawn, with a bitmap of 4 by 2 pixels.
struct Client : Session {
    static constexpr Rect everything{0, 0, 640, 240};

    Client() {
        construct_screen(screen, session);
        open_screen(screen);
        create_gc(screen, &gc);
        construct_group(group, session);
        open_group(group, 1);
        set_name(group, &task_name);
        construct_window(window, session);
        open_window(window, group, 2);
        activate_window(window);
        construct_bitmap(bitmap);
        create_bitmap(bitmap, {4, 2}, 10);
    }
    ~Client() {
        destroy_gc(gc, 3);
        close_node(window);
        close_node(group);
        destroy_screen(screen, 2);
        destroy_bitmap(bitmap, 2);
    }

    void queue_blit(Point corner = {}) {
        activate_gc(gc, window);
        blit(gc, corner, bitmap, everything);
        deactivate_gc(gc);
    }

    void clear() {
        begin_redraw(window, everything);
        end_redraw(window);
    }

    /// Fills `event`, and gives its type.
    int next_event() {
        event_ready(session, &status);
        wait_for_any();
        get_event(session, event);
        return event[0];
    }

    /// Takes the focus event that every new group is sent, and then sleeps until the next.
    int sleep() {
        next_event();
        return next_event();
    }

    int screen[9]{};
    int group[2]{};
    int window[2]{};
    int bitmap[6]{};
    void* gc = nullptr;
    Status status = 0;
    int event[10]{};
};

}  // namespace clamshell::specimen
