// Programs that keep the rules. Most report what they saw by saving it.

#include "tests/simulator/eka1/arm/system.hpp"

namespace clamshell::specimen {
namespace {

volatile int initialised = 7;
volatile int cleared;
volatile int* volatile pointer_to_data = &initialised;
constexpr int constant = 25;
const int* volatile pointer_to_code = &constant;

}  // namespace

SPECIMEN(e32_main) {
    return 0;
}

SPECIMEN(call_the_system) {
    return tick_count();
}

SPECIMEN(report_variables) {
    return report({*pointer_to_data, cleared, *pointer_to_code});
}

SPECIMEN(report_clocks) {
    int before[2];
    int later[2];
    Timer timer;
    home_time(before);
    after(&timer.handle, &timer.status, 0);
    wait_for_any();
    after(&timer.handle, &timer.status, 1'999'001);
    wait_for(&timer.status);
    home_time(later);
    after(&timer.handle, &timer.status, 1);
    cancel_timer(&timer.handle);
    wait_for(&timer.status);
    return report({before[0], before[1], later[0] - before[0], tick_count(), timer.status});
}

SPECIMEN(report_event) {
    Client client;
    client.clear();
    client.sleep();
    return report(client.event);
}

SPECIMEN(ask_to_hear_switch_on) {
    Client client;
    enable_on_events(client.group, 0);
    client.clear();
    return report({client.sleep()});
}

SPECIMEN(report_redraw) {
    Client client;
    client.clear();
    client.sleep();
    redraw_ready(client.session, &client.status);
    wait_for_any();
    get_redraw(client.session, client.event);
    return report(client.event);
}

SPECIMEN(report_allocations) {
    void* const first = alloc(100'000);
    void* const too_large = alloc(0x7FFF'FFFF);
    free_cell(first);
    return report({first != nullptr, too_large != nullptr});
}

SPECIMEN(report_file_errors) {
    static constexpr Text elsewhere = uR"(C:\Nowhere\File)";
    static constexpr Text absent_drive = uR"(E:\File)";
    static constexpr Text host_path = u"/tmp/file";
    FileSession files;
    int other[2]{};
    const Buffer data(other, 4, 4);
    const auto open = [&](const void* path) { return open_file(files.file, &files.handle, path, 0); };
    return report({open(&temporary), open(&elsewhere), open(&absent_drive), open(&host_path),
                   make_folders(&files.handle, &elsewhere), make_folders(&files.handle, &elsewhere),
                   replace_file(other, &files.handle, &elsewhere, for_writing), open(&elsewhere),
                   delete_file(&files.handle, &elsewhere), (close_file(other), open(&elsewhere)),
                   write_file(files.file, &data),
                   (close_file(files.file), delete_file(&files.handle, &elsewhere))});
}

/// Reads the save two bytes at a time, and saves it again with its halves exchanged.
SPECIMEN(swap_halves_of_save) {
    FileSession files;
    char bytes[4]{};
    Buffer first(bytes + 2, 0, 2);
    Buffer second(bytes, 0, 2);
    if (const int result = open_file(files.file, &files.handle, &save, 0); result != 0) {
        return result;
    }
    read_file(files.file, &first);
    read_file(files.file, &second);
    close_file(files.file);
    return files.store(bytes, sizeof bytes);
}

SPECIMEN(set_save_aside) {
    FileSession files;
    return rename_file(&files.handle, &save, &set_aside);
}

/// Blits a red row and a blue row at (10, 20), inside a redraw of the one column x = 11.
SPECIMEN(draw_one_column) {
    Client client;
    client.clear();
    lock_heap(client.bitmap, 0);
    volatile Pixel* const pixels = data_address(client.bitmap);
    std::fill_n(pixels, 4, 0xF00);
    std::fill_n(pixels + 4, 4, 0x00F);
    unlock_heap(client.bitmap, 0);

    invalidate(client.window, {11, 0, 12, 100});
    begin_redraw(client.window, Client::everything);
    client.queue_blit({10, 20});
    end_redraw(client.window);
    client.sleep();
    return 0;
}

SPECIMEN(raise_first_copy) {
    static constexpr Text pattern = u"0?C1A5E11?S*";
    {
        Session client;
        if (const int first = find_group(client.session, 0, &pattern, 1); first > 0) {
            return move_group(client.session, first, 0);
        }
    }
    Client client;
    client.clear();
    client.sleep();
    return 0;
}

}  // namespace clamshell::specimen
