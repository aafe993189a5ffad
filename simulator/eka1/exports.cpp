#include "simulator/eka1/exports.hpp"

#include <algorithm>
#include <array>
#include <type_traits>
#include <utility>

#include "simulator/eka1/process.hpp"

namespace clamshell::eka1 {
namespace {

constexpr std::array<std::string_view, 4> dll_names{"EFSRV[100039e4].DLL", "EUSER[100039e5].DLL",
                                                    "FBSCLI[10003a15].DLL", "WS32[10003b21].DLL"};

/// Hands a member function as many registers as it has parameters.
template <typename Server, typename Result, typename... Parameters>
Word pass_registers(Result (Server::*method)(Parameters...), Process& process, const Arguments& arguments) {
    const auto call = [&]<std::size_t... Index>(std::index_sequence<Index...>) {
        return (process.server<Server>().*method)(static_cast<Parameters>(std::get<Index>(arguments))...);
    };
    if constexpr (std::is_void_v<Result>) {
        call(std::index_sequence_for<Parameters...>{});
        return rubbish_word;
    } else {
        return static_cast<Word>(call(std::index_sequence_for<Parameters...>{}));
    }
}

template <typename Server, typename Result, typename... Parameters>
constexpr bool returns_pointer(Result (Server::* /*method*/)(Parameters...)) {
    return std::is_same_v<Result, Address>;
}

template <auto Method>
constexpr Handler by{
    [](Process& process, const Arguments& arguments) { return pass_registers(Method, process, arguments); },
    returns_pointer(Method)};

constexpr bool request = true;

constexpr auto exports = std::to_array<Export>({
    {Dll::efsrv, 15, "RFsBase::Close", by<&FileServer::close>},
    {Dll::efsrv, 18, "RFs::Connect", by<&FileServer::connect>, error::no_memory},
    {Dll::efsrv, 29, "RFs::Delete", by<&FileServer::remove>, error::in_use},
    {Dll::efsrv, 50, "RFile::Flush", by<&FileServer::flush>, error::disk_full},
    {Dll::efsrv, 85, "RFs::MkDirAll", by<&FileServer::make_folders>, error::disk_full},
    {Dll::efsrv, 121, "RFile::Open", by<&FileServer::open>, error::not_ready},
    {Dll::efsrv, 136, "RFile::Read", by<&FileServer::read>, error::not_ready},
    {Dll::efsrv, 150, "RFs::Replace", by<&FileServer::rename>, error::disk_full},
    {Dll::efsrv, 151, "RFile::Replace", by<&FileServer::replace>, error::disk_full},
    {Dll::efsrv, 194, "RFile::Write", by<&FileServer::write>, error::disk_full},
    {Dll::euser, 23, "RTimer::After", by<&Kernel::after>, error::aborted, request},
    {Dll::euser, 45, "User::Alloc", by<&Kernel::alloc>, error::no_memory},
    {Dll::euser, 132, "User::Beep", by<&Kernel::beep>, error::not_supported},
    {Dll::euser, 151, "RTimer::Cancel", by<&Kernel::cancel_timer>},
    {Dll::euser, 172, "RHandleBase::Close", by<&Kernel::close_handle>},
    {Dll::euser, 284, "RTimer::CreateLocal", by<&Kernel::create_timer>, error::no_memory},
    {Dll::euser, 292, "RProcess::Create", by<&Kernel::create_process>, error::no_memory},
    {Dll::euser, 397, "User::Exit", by<&Process::exit>},
    {Dll::euser, 476, "User::Free", by<&Kernel::free>},
    {Dll::euser, 531, "TTime::HomeTime", by<&Kernel::home_time>},
    {Dll::euser, 746, "CTrapCleanup::New", by<&Kernel::new_cleanup_stack>, error::no_memory},
    {Dll::euser, 809, "User::Panic", by<&Kernel::panic>},
    {Dll::euser, 953, "RProcess::Resume", by<&Kernel::resume_process>},
    {Dll::euser, 1137, "User::TickCount", by<&Kernel::tick_count>},
    {Dll::euser, 1209, "User::WaitForAnyRequest", by<&Process::wait_for_any_request>},
    {Dll::euser, 1210, "User::WaitForRequest", by<&Process::wait_for_request>},
    {Dll::euser, 1254, "CTrapCleanup::~CTrapCleanup", by<&Kernel::destroy_cleanup_stack>},
    {Dll::fbscli, 16, "CFbsBitmap::Create", by<&BitmapServer::create>, error::no_memory},
    {Dll::fbscli, 17, "CFbsBitmap::DataAddress", by<&BitmapServer::data_address>, error::no_memory},
    {Dll::fbscli, 79, "CFbsBitmap::LockHeap", by<&BitmapServer::lock_heap>},
    {Dll::fbscli, 107, "CFbsBitmap::SetScanLine", by<&BitmapServer::set_scan_line>},
    {Dll::fbscli, 123, "CFbsBitmap::UnlockHeap", by<&BitmapServer::unlock_heap>},
    {Dll::fbscli, 130, "CFbsBitmap::~CFbsBitmap", by<&BitmapServer::destroy>},
    {Dll::fbscli, 135, "CFbsBitmap::CFbsBitmap", by<&BitmapServer::construct>},
    {Dll::ws32, 3, "CWindowGc::Activate", by<&WindowServer::activate_gc>},
    {Dll::ws32, 11, "RWindow::BeginRedraw", by<&WindowServer::begin_redraw>},
    {Dll::ws32, 15, "CWindowGc::BitBlt", by<&WindowServer::blit>},
    {Dll::ws32, 35, "RWindowTreeNode::Close", by<&WindowServer::close_node>},
    {Dll::ws32, 43, "RWsSession::Connect", by<&WindowServer::connect>, error::no_memory},
    {Dll::ws32, 45, "RWindowGroup::Construct", by<&WindowServer::open_group>, error::no_memory},
    {Dll::ws32, 47, "CWsScreenDevice::Construct", by<&WindowServer::open_screen>, error::no_memory},
    {Dll::ws32, 51, "RWindow::Construct", by<&WindowServer::open_window>, error::no_memory},
    {Dll::ws32, 57, "CWsScreenDevice::CreateContext", by<&WindowServer::create_gc>, error::no_memory},
    {Dll::ws32, 59, "CWindowGc::Deactivate", by<&WindowServer::deactivate_gc>},
    {Dll::ws32, 74, "RWsSession::Close", by<&WindowServer::close_session>},
    {Dll::ws32, 75, "CWsScreenDevice::DisplayMode", by<&WindowServer::screen_mode>},
    {Dll::ws32, 103, "RWindow::EndRedraw", by<&WindowServer::end_redraw>},
    {Dll::ws32, 104, "RWsSession::EventReadyCancel", by<&WindowServer::cancel_event_ready>},
    {Dll::ws32, 105, "RWsSession::EventReady", by<&WindowServer::event_ready>, error::server_terminated,
     request},
    {Dll::ws32, 108, "RWsSession::FindWindowGroupIdentifier", by<&WindowServer::find_group>,
     error::no_memory},
    {Dll::ws32, 109, "RWsSession::Flush", by<&WindowServer::flush>},
    {Dll::ws32, 118, "RWsSession::GetEvent", by<&WindowServer::get_event>},
    {Dll::ws32, 129, "RWsSession::GetRedraw", by<&WindowServer::get_redraw>},
    {Dll::ws32, 143, "RWindow::Invalidate", by<&WindowServer::invalidate>},
    {Dll::ws32, 170, "RWsSession::RedrawReadyCancel", by<&WindowServer::cancel_redraw_ready>},
    {Dll::ws32, 171, "RWsSession::RedrawReady", by<&WindowServer::redraw_ready>, error::server_terminated,
     request},
    {Dll::ws32, 190, "RWindow::SetBackgroundColor", by<&WindowServer::stop_clearing>},
    {Dll::ws32, 210, "RWindowGroup::SetName", by<&WindowServer::set_name>, error::no_memory},
    {Dll::ws32, 211, "RWindowTreeNode::SetOrdinalPosition", by<&WindowServer::set_position>},
    {Dll::ws32, 225, "RWindowBase::SetRequiredDisplayMode", by<&WindowServer::set_mode>, error::no_memory},
    {Dll::ws32, 232, "RWindow::SetSize", by<&WindowServer::set_size>},
    {Dll::ws32, 239, "RWsSession::SetWindowGroupOrdinalPosition", by<&WindowServer::move_group>,
     error::not_found},
    {Dll::ws32, 243, "CWsScreenDevice::SizeInPixels", by<&WindowServer::screen_size>},
    {Dll::ws32, 263, "CWsScreenDevice::~CWsScreenDevice", by<&WindowServer::destroy_screen>},
    {Dll::ws32, 266, "CWindowGc::~CWindowGc", by<&WindowServer::destroy_gc>},
    {Dll::ws32, 268, "RWsSession::RWsSession", by<&WindowServer::construct_session>},
    {Dll::ws32, 272, "RWindowGroup::RWindowGroup", by<&WindowServer::construct_group>},
    {Dll::ws32, 276, "CWsScreenDevice::CWsScreenDevice", by<&WindowServer::construct_screen>},
    {Dll::ws32, 284, "RWindow::RWindow", by<&WindowServer::construct_window>},
    {Dll::ws32, 291, "RWindowBase::Activate", by<&WindowServer::activate_window>},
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
