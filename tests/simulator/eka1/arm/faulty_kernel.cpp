// Programs that each misuse memory, the kernel or the file server in one way.

#include "tests/simulator/eka1/arm/system.hpp"

namespace clamshell::specimen {

SPECIMEN(null_pointer) {
    volatile int* volatile nothing = nullptr;
    return *nothing;
}

SPECIMEN(overrun_heap_cell) {
    static_cast<volatile char*>(alloc(8))[8] = 0;
    return 0;
}

SPECIMEN(use_after_free) {
    void* const cell = alloc(8);
    free_cell(cell);
    return *static_cast<volatile int*>(cell);
}

SPECIMEN(bad_pointer_to_system) {
    home_time(nullptr);
    return 0;
}

SPECIMEN(unaligned_object) {
    home_time(reinterpret_cast<int*>(static_cast<char*>(alloc(12)) + 2));
    return 0;
}

SPECIMEN(no_stack_for_system) {
    volatile char hoard[16 * 1024 - 100];
    hoard[0] = 0;
    return tick_count() + hoard[0];
}

SPECIMEN(overflow_by_one_frame) {
    volatile char hoard[5 << 20];
    hoard[0] = 0;
    return hoard[0];
}

SPECIMEN(call_from_beyond_the_stack) {
    volatile char hoard[5 << 20];
    return tick_count() + hoard[0];
}

SPECIMEN(call_for_ever) {
    for (;;) {
        tick_count();
    }
}

SPECIMEN(use_closed_timer) {
    Timer timer;
    close_handle(&timer.handle);
    after(&timer.handle, &timer.status, 0);
    return 0;
}

SPECIMEN(close_copy_of_handle) {
    const Timer timer;
    int copy = timer.handle;
    close_handle(&copy);
    return 0;
}

SPECIMEN(file_outlives_session) {
    FileSession files;
    replace_file(files.file, &files.handle, &temporary, for_writing);
    close_handle(&files.handle);
    return flush_file(files.file);
}

SPECIMEN(overlong_descriptor) {
    FileSession files;
    const Buffer text(files.file, 9, 8);
    return make_folders(&files.handle, &text);
}

SPECIMEN(read_into_constant) {
    FileSession files;
    replace_file(files.file, &files.handle, &temporary, for_writing);
    int constant[2]{};
    return read_file(files.file, constant);
}

SPECIMEN(free_twice) {
    void* const cell = alloc(8);
    free_cell(cell);
    free_cell(cell);
    return 0;
}

SPECIMEN(dirty_object) {
    int bitmap[6]{0, 0, 0, 0, 0, 1};
    construct_bitmap(bitmap);
    return 0;
}

SPECIMEN(forget_destructor_flag) {
    destroy_cleanup_stack(new_cleanup_stack(), 0);
    return 0;
}

SPECIMEN(wait_backwards) {
    Timer timer;
    after(&timer.handle, &timer.status, -1);
    return 0;
}

SPECIMEN(start_timer_twice) {
    Timer timer;
    Status other = 0;
    after(&timer.handle, &timer.status, 1);
    after(&timer.handle, &other, 1);
    return 0;
}

SPECIMEN(share_status) {
    Timer first;
    Timer second;
    after(&first.handle, &first.status, 1);
    after(&second.handle, &first.status, 1);
    return 0;
}

SPECIMEN(cancel_without_wait) {
    Timer timer;
    after(&timer.handle, &timer.status, 1);
    cancel_timer(&timer.handle);
    return 0;
}

SPECIMEN(wait_twice) {
    Timer timer;
    after(&timer.handle, &timer.status, 1);
    wait_for_any();
    wait_for(&timer.status);
    return 0;
}

SPECIMEN(wait_for_nothing) {
    wait_for_any();
    return 0;
}

SPECIMEN(leak_timer) {
    int timer = 0;
    return create_timer(&timer);
}

SPECIMEN(leak_object) {
    new_object(8);
    return 0;
}

SPECIMEN(overwrite_save) {
    FileSession files;
    return replace_file(files.file, &files.handle, &save, for_writing);
}

SPECIMEN(delete_save) {
    FileSession files;
    return delete_file(&files.handle, &save);
}

SPECIMEN(save_unflushed) {
    int data = 1;
    return FileSession().store(&data, 4, false);
}

SPECIMEN(set_aside_twice) {
    FileSession files;
    for (int data = 0; data < 2; ++data) {
        files.store(&data, 4);
        rename_file(&files.handle, &save, &set_aside);
    }
    return 0;
}

SPECIMEN(give_up) {
    static constexpr Text category = u"Specimen";
    panic(&category, 42);
    return 0;
}

SPECIMEN(pass_limit) {
    static constexpr Text category = u"menu panes";
    panic(&category, 6);
    return 0;
}

SPECIMEN(exit_unhappy) {
    return -7;
}

}  // namespace clamshell::specimen
