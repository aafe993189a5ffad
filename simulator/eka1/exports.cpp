#include "simulator/eka1/exports.hpp"

#include <algorithm>
#include <array>

#include "simulator/eka1/text.hpp"

namespace clamshell::eka1 {
namespace {

constexpr std::array<std::string_view, 4> dll_names{"EFSRV[100039e4].DLL", "EUSER[100039e5].DLL",
                                                    "FBSCLI[10003a15].DLL", "WS32[10003b21].DLL"};

constexpr auto exports = std::to_array<Export>({
    {Call::file_close, Dll::efsrv, 15, "RFsBase::Close"},
    {Call::fs_connect, Dll::efsrv, 18, "RFs::Connect", error::no_memory},
    {Call::fs_delete, Dll::efsrv, 29, "RFs::Delete", error::in_use},
    {Call::file_flush, Dll::efsrv, 50, "RFile::Flush", error::disk_full},
    {Call::fs_mk_dir_all, Dll::efsrv, 85, "RFs::MkDirAll", error::disk_full},
    {Call::file_open, Dll::efsrv, 121, "RFile::Open", error::not_ready},
    {Call::file_read, Dll::efsrv, 136, "RFile::Read", error::not_ready},
    {Call::fs_replace, Dll::efsrv, 150, "RFs::Replace", error::disk_full},
    {Call::file_replace, Dll::efsrv, 151, "RFile::Replace", error::disk_full},
    {Call::file_write, Dll::efsrv, 194, "RFile::Write", error::disk_full},
    {Call::timer_after, Dll::euser, 23, "RTimer::After"},
    {Call::user_alloc, Dll::euser, 45, "User::Alloc", error::no_memory},
    {Call::user_beep, Dll::euser, 132, "User::Beep", error::not_supported},
    {Call::timer_cancel, Dll::euser, 151, "RTimer::Cancel"},
    {Call::handle_close, Dll::euser, 172, "RHandleBase::Close"},
    {Call::timer_create_local, Dll::euser, 284, "RTimer::CreateLocal", error::no_memory},
    {Call::process_create, Dll::euser, 292, "RProcess::Create", error::no_memory},
    {Call::user_exit, Dll::euser, 397, "User::Exit"},
    {Call::user_free, Dll::euser, 476, "User::Free"},
    {Call::time_home_time, Dll::euser, 531, "TTime::HomeTime"},
    {Call::cleanup_new, Dll::euser, 746, "CTrapCleanup::New", error::no_memory},
    {Call::user_panic, Dll::euser, 809, "User::Panic"},
    {Call::process_resume, Dll::euser, 953, "RProcess::Resume"},
    {Call::user_tick_count, Dll::euser, 1137, "User::TickCount"},
    {Call::user_wait_for_any_request, Dll::euser, 1209, "User::WaitForAnyRequest"},
    {Call::user_wait_for_request, Dll::euser, 1210, "User::WaitForRequest"},
    {Call::cleanup_destructor, Dll::euser, 1254, "CTrapCleanup::~CTrapCleanup"},
    {Call::bitmap_create, Dll::fbscli, 16, "CFbsBitmap::Create", error::no_memory},
    {Call::bitmap_data_address, Dll::fbscli, 17, "CFbsBitmap::DataAddress"},
    {Call::bitmap_lock_heap, Dll::fbscli, 79, "CFbsBitmap::LockHeap"},
    {Call::bitmap_set_scan_line, Dll::fbscli, 107, "CFbsBitmap::SetScanLine"},
    {Call::bitmap_unlock_heap, Dll::fbscli, 123, "CFbsBitmap::UnlockHeap"},
    {Call::bitmap_destructor, Dll::fbscli, 130, "CFbsBitmap::~CFbsBitmap"},
    {Call::bitmap_constructor, Dll::fbscli, 135, "CFbsBitmap::CFbsBitmap"},
    {Call::gc_activate, Dll::ws32, 3, "CWindowGc::Activate"},
    {Call::window_begin_redraw, Dll::ws32, 11, "RWindow::BeginRedraw"},
    {Call::gc_bit_blt, Dll::ws32, 15, "CWindowGc::BitBlt"},
    {Call::node_close, Dll::ws32, 35, "RWindowTreeNode::Close"},
    {Call::ws_connect, Dll::ws32, 43, "RWsSession::Connect", error::no_memory},
    {Call::group_construct, Dll::ws32, 45, "RWindowGroup::Construct", error::no_memory},
    {Call::screen_construct, Dll::ws32, 47, "CWsScreenDevice::Construct", error::no_memory},
    {Call::window_construct, Dll::ws32, 51, "RWindow::Construct", error::no_memory},
    {Call::screen_create_context, Dll::ws32, 57, "CWsScreenDevice::CreateContext", error::no_memory},
    {Call::gc_deactivate, Dll::ws32, 59, "CWindowGc::Deactivate"},
    {Call::ws_close, Dll::ws32, 74, "RWsSession::Close"},
    {Call::screen_display_mode, Dll::ws32, 75, "CWsScreenDevice::DisplayMode"},
    {Call::window_end_redraw, Dll::ws32, 103, "RWindow::EndRedraw"},
    {Call::ws_event_ready_cancel, Dll::ws32, 104, "RWsSession::EventReadyCancel"},
    {Call::ws_event_ready, Dll::ws32, 105, "RWsSession::EventReady"},
    {Call::ws_find_window_group_identifier, Dll::ws32, 108, "RWsSession::FindWindowGroupIdentifier",
     error::no_memory},
    {Call::ws_flush, Dll::ws32, 109, "RWsSession::Flush"},
    {Call::ws_get_event, Dll::ws32, 118, "RWsSession::GetEvent"},
    {Call::ws_get_redraw, Dll::ws32, 129, "RWsSession::GetRedraw"},
    {Call::window_invalidate, Dll::ws32, 143, "RWindow::Invalidate"},
    {Call::ws_redraw_ready_cancel, Dll::ws32, 170, "RWsSession::RedrawReadyCancel"},
    {Call::ws_redraw_ready, Dll::ws32, 171, "RWsSession::RedrawReady"},
    {Call::window_set_background_color, Dll::ws32, 190, "RWindow::SetBackgroundColor"},
    {Call::group_set_name, Dll::ws32, 210, "RWindowGroup::SetName", error::no_memory},
    {Call::node_set_ordinal_position, Dll::ws32, 211, "RWindowTreeNode::SetOrdinalPosition"},
    {Call::window_set_required_display_mode, Dll::ws32, 225, "RWindowBase::SetRequiredDisplayMode",
     error::no_memory},
    {Call::window_set_size, Dll::ws32, 232, "RWindow::SetSize"},
    {Call::ws_set_window_group_ordinal_position, Dll::ws32, 239, "RWsSession::SetWindowGroupOrdinalPosition",
     error::not_found},
    {Call::screen_size_in_pixels, Dll::ws32, 243, "CWsScreenDevice::SizeInPixels"},
    {Call::screen_destructor, Dll::ws32, 263, "CWsScreenDevice::~CWsScreenDevice"},
    {Call::gc_destructor, Dll::ws32, 266, "CWindowGc::~CWindowGc"},
    {Call::ws_constructor, Dll::ws32, 268, "RWsSession::RWsSession"},
    {Call::group_constructor, Dll::ws32, 272, "RWindowGroup::RWindowGroup"},
    {Call::screen_constructor, Dll::ws32, 276, "CWsScreenDevice::CWsScreenDevice"},
    {Call::window_constructor, Dll::ws32, 284, "RWindow::RWindow"},
    {Call::window_activate, Dll::ws32, 291, "RWindowBase::Activate"},
});

template <typename Predicate>
const Export* first(Predicate matches) {
    const auto* found = std::find_if(exports.begin(), exports.end(), matches);
    return found == exports.end() ? nullptr : found;
}

}  // namespace

std::span<const Export> system_exports() {
    return exports;
}

const Export* find_export(std::string_view dll, std::uint32_t ordinal) {
    return first([&](const Export& entry) {
        return entry.ordinal == ordinal &&
               folded(dll) == folded(dll_names.at(static_cast<std::size_t>(entry.dll)));
    });
}

const Export* find_export(std::string_view name) {
    return first([&](const Export& entry) { return folded(entry.name) == folded(name); });
}

}  // namespace clamshell::eka1
