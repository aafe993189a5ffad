#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace clamshell::eka1 {

/// Symbian's error codes.
namespace error {
inline constexpr std::int32_t none = 0;
inline constexpr std::int32_t not_found = -1;
inline constexpr std::int32_t general = -2;
inline constexpr std::int32_t cancelled = -3;
inline constexpr std::int32_t no_memory = -4;
inline constexpr std::int32_t not_supported = -5;
inline constexpr std::int32_t argument = -6;
inline constexpr std::int32_t exists = -11;
inline constexpr std::int32_t path_not_found = -12;
inline constexpr std::int32_t in_use = -14;
inline constexpr std::int32_t not_ready = -18;
inline constexpr std::int32_t access_denied = -21;
inline constexpr std::int32_t disk_full = -26;
inline constexpr std::int32_t bad_name = -28;
inline constexpr std::int32_t could_not_connect = -34;
}  // namespace error

enum class Dll : std::uint8_t { efsrv, euser, fbscli, ws32 };

enum class Call : std::uint8_t {
    file_close,
    fs_connect,
    fs_delete,
    file_flush,
    fs_mk_dir_all,
    file_open,
    file_read,
    fs_replace,
    file_replace,
    file_write,
    timer_after,
    user_alloc,
    user_beep,
    timer_cancel,
    handle_close,
    timer_create_local,
    process_create,
    user_exit,
    user_free,
    time_home_time,
    cleanup_new,
    user_panic,
    process_resume,
    user_tick_count,
    user_wait_for_any_request,
    user_wait_for_request,
    cleanup_destructor,
    bitmap_create,
    bitmap_data_address,
    bitmap_lock_heap,
    bitmap_set_scan_line,
    bitmap_unlock_heap,
    bitmap_destructor,
    bitmap_constructor,
    gc_activate,
    window_begin_redraw,
    gc_bit_blt,
    node_close,
    ws_connect,
    group_construct,
    screen_construct,
    window_construct,
    screen_create_context,
    gc_deactivate,
    ws_close,
    screen_display_mode,
    window_end_redraw,
    ws_event_ready_cancel,
    ws_event_ready,
    ws_find_window_group_identifier,
    ws_flush,
    ws_get_event,
    ws_get_redraw,
    window_invalidate,
    ws_redraw_ready_cancel,
    ws_redraw_ready,
    window_set_background_color,
    group_set_name,
    node_set_ordinal_position,
    window_set_required_display_mode,
    window_set_size,
    ws_set_window_group_ordinal_position,
    screen_size_in_pixels,
    screen_destructor,
    gc_destructor,
    ws_constructor,
    group_constructor,
    screen_constructor,
    window_constructor,
    window_activate,
};

/// A function of a system DLL. The table is kept apart from the device program's on purpose: a wrong
/// ordinal there must not be wrong here too.
struct Export {
    Call call;
    Dll dll;
    std::uint32_t ordinal;
    std::string_view name;
    std::int32_t likeliest_error = error::none;  ///< `none` if the call has no way to report failure.
};

std::span<const Export> system_exports();

/// Null if there is none. `dll` is spelled as in an import section, in any letter case.
const Export* find_export(std::string_view dll, std::uint32_t ordinal);
const Export* find_export(std::string_view name);

}  // namespace clamshell::eka1
