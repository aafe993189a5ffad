#include "simulator/eka1/exports.hpp"

#include <algorithm>
#include <array>
#include <type_traits>
#include <utility>
#include <vector>

#include "simulator/eka1/process.hpp"

namespace clamshell::eka1 {
namespace {

/// By `Dll`, then by `System`.
constexpr std::array<std::array<std::string_view, 2>, 7> dll_names{{
    {"APPARC[10003a3d].DLL", "APPARC[100000de].DLL"},
    {"CONE[10003a41].DLL", "CONE[1000004d].DLL"},
    {"EFSRV[100039e4].DLL", "EFSRV[100000bd].DLL"},
    {"EIKCORE[10004892].DLL", "EIKON[100001c2].DLL"},
    {"EUSER[100039e5].DLL", "EUSER[100000c1].DLL"},
    {"FBSCLI[10003a15].DLL", "FBSCLI[10000176].DLL"},
    {"WS32[10003b21].DLL", "WS32[1000017d].DLL"},
}};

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

// In place of an ordinal.
constexpr int unknown = 0;
constexpr int slot(int vtable_offset) {
    return -vtable_offset;
}

constexpr auto rows = std::to_array<Export>({
    {Dll::apparc, 3, 3, "CApaApplication::AppFullName", by<&Framework::full_name>},
    {Dll::eikon, 17, 81, "CEikAppUi::Application", by<&Framework::application_of>},
    {Dll::eikon, 213, 1968, "CEikDocument::~CEikDocument", by<&Framework::go_further>},
    {Dll::eikon, 214, 1993, "CEikApplication::~CEikApplication", by<&Framework::go_further>},
    {Dll::eikon, 217, 2068, "CEikAppUi::~CEikAppUi", by<&Framework::go_further>},
    {Dll::eikon, 219, 2091, "CEikDocument::CEikDocument", by<&Framework::construct_document>},
    {Dll::eikon, 222, 2121, "CEikApplication::CEikApplication", by<&Framework::construct_application>},
    {Dll::eikon, 224, 2250, "CEikAppUi::CEikAppUi", by<&Framework::construct_app_ui>},
    {Dll::efsrv, 1, 1, "CDir::operator[]", by<&FileServer::list_entry>},
    {Dll::efsrv, 15, 14, "RFsBase::Close", by<&FileServer::close>},
    {Dll::efsrv, 18, 17, "RFs::Connect", by<&FileServer::connect>, error::no_memory},
    {Dll::efsrv, 24, 22, "CDir::Count", by<&FileServer::list_size>},
    {Dll::efsrv, 25, 23, "RFile::Create", by<&FileServer::create>, error::disk_full},
    {Dll::efsrv, 29, 27, "RFs::Delete", by<&FileServer::remove>, error::in_use},
    {Dll::efsrv, 39, 36, "RFs::Entry", by<&FileServer::entry>, error::not_ready},
    {Dll::efsrv, 50, 46, "RFile::Flush", by<&FileServer::flush>, error::disk_full},
    {Dll::efsrv, 57, 52, "RFs::GetDir", by<&FileServer::list>, error::no_memory},
    {Dll::efsrv, 85, 72, "RFs::MkDirAll", by<&FileServer::make_folders>, error::disk_full},
    {Dll::efsrv, 86, 73, "RFs::MkDir", by<&FileServer::make_folder>, error::disk_full},
    {Dll::efsrv, 121, 105, "RFile::Open", by<&FileServer::open>, error::not_ready},
    {Dll::efsrv, 136, 119, "RFile::Read", by<&FileServer::read>, error::not_ready},
    {Dll::efsrv, 146, 129, "RFs::Rename", by<&FileServer::rename>, error::disk_full},
    {Dll::efsrv, 150, 132, "RFs::Replace", by<&FileServer::rename_over>, error::disk_full},
    {Dll::efsrv, 151, 133, "RFile::Replace", by<&FileServer::replace>, error::disk_full},
    {Dll::efsrv, 155, 137, "RFs::RmDir", by<&FileServer::remove_folder>, error::in_use},
    {Dll::efsrv, 162, 142, "RFile::Seek", by<&FileServer::seek>, error::not_ready},
    {Dll::efsrv, 185, 162, "RFile::Size", by<&FileServer::size>, error::not_ready},
    {Dll::efsrv, 194, 170, "RFile::Write", by<&FileServer::write>, error::disk_full},
    {Dll::efsrv, slot(8), slot(8), "CDir::~CDir", by<&FileServer::destroy_list>},
    {Dll::euser, 23, 19, "RTimer::After", by<&Kernel::after>, error::aborted, request},
    {Dll::euser, 45, 37, "User::Alloc", by<&Thread::allocate>, error::no_memory},
    {Dll::euser, 132, unknown, "User::Beep", by<&Kernel::beep>, error::not_supported},
    {Dll::euser, 151, 135, "RTimer::Cancel", by<&Kernel::cancel_timer>},
    {Dll::euser, 172, 164, "RHandleBase::Close", by<&Kernel::close_handle>},
    {Dll::euser, 284, 264, "RTimer::CreateLocal", by<&Kernel::create_timer>, error::no_memory},
    {Dll::euser, 292, 274, "RProcess::Create", by<&Kernel::create_process>, error::no_memory},
    {Dll::euser, 397, 385, "User::Exit", by<&Process::exit>},
    {Dll::euser, 476, 448, "User::Free", by<&Thread::free>},
    {Dll::euser, 531, 486, "TTime::HomeTime", by<&Kernel::home_time>},
    {Dll::euser, 746, 695, "CTrapCleanup::New", by<&Kernel::new_cleanup_stack>, error::no_memory},
    {Dll::euser, 809, 758, "User::Panic", by<&Kernel::panic>},
    {Dll::euser, 875, 825, "User::ReAlloc", by<&Thread::reallocate>, error::no_memory},
    {Dll::euser, 953, 902, "RProcess::Resume", by<&Kernel::resume_process>},
    {Dll::euser, 1137, unknown, "User::TickCount", by<&Kernel::tick_count>},
    {Dll::euser, 1209, 1182, "User::WaitForAnyRequest", by<&Process::wait_for_any_request>},
    {Dll::euser, 1210, 1183, "User::WaitForRequest", by<&Process::wait_for_request>},
    {Dll::euser, 1254, slot(8), "CTrapCleanup::~CTrapCleanup", by<&Kernel::destroy_cleanup_stack>},
    {Dll::euser, 1504, 1508, "operator delete", by<&Thread::free>},
    {Dll::euser, 1582, 1591, "CBase::operator new", by<&Thread::allocate_zeroed>, error::no_memory},
    {Dll::fbscli, 16, 16, "CFbsBitmap::Create", by<&BitmapServer::create>, error::no_memory},
    {Dll::fbscli, 17, 17, "CFbsBitmap::DataAddress", by<&BitmapServer::data_address>, error::no_memory},
    {Dll::fbscli, 79, unknown, "CFbsBitmap::LockHeap", by<&BitmapServer::lock_heap>},
    {Dll::fbscli, 123, unknown, "CFbsBitmap::UnlockHeap", by<&BitmapServer::unlock_heap>},
    {Dll::fbscli, 130, slot(8), "CFbsBitmap::~CFbsBitmap", by<&BitmapServer::destroy>},
    {Dll::fbscli, 135, 129, "CFbsBitmap::CFbsBitmap", by<&BitmapServer::construct>},
    {Dll::ws32, 3, 3, "CWindowGc::Activate", by<&WindowServer::activate_gc>},
    {Dll::ws32, 11, 11, "RWindow::BeginRedraw", by<&WindowServer::begin_redraw>},
    {Dll::ws32, 15, slot(188), "CWindowGc::BitBlt", by<&WindowServer::blit>},
    {Dll::ws32, 35, 35, "RWindowTreeNode::Close", by<&WindowServer::close_node>},
    {Dll::ws32, 43, 43, "RWsSession::Connect", by<&WindowServer::connect>, error::no_memory},
    {Dll::ws32, 45, 45, "RWindowGroup::Construct", by<&WindowServer::open_group>, error::no_memory},
    {Dll::ws32, 47, 47, "CWsScreenDevice::Construct", by<&WindowServer::open_screen>, error::no_memory},
    {Dll::ws32, 51, 51, "RWindow::Construct", by<&WindowServer::open_window>, error::no_memory},
    {Dll::ws32, 57, slot(24), "CWsScreenDevice::CreateContext", by<&WindowServer::create_gc>,
     error::no_memory},
    {Dll::ws32, 59, 59, "CWindowGc::Deactivate", by<&WindowServer::deactivate_gc>},
    {Dll::ws32, 74, 74, "RWsSession::Close", by<&WindowServer::close_session>},
    {Dll::ws32, 75, slot(12), "CWsScreenDevice::DisplayMode", by<&WindowServer::screen_mode>},
    {Dll::ws32, 99, 99, "RWindowTreeNode::EnableOnEvents", by<&WindowServer::enable_on_events>,
     error::no_memory},
    {Dll::ws32, 103, 103, "RWindow::EndRedraw", by<&WindowServer::end_redraw>},
    {Dll::ws32, 104, 104, "RWsSession::EventReadyCancel", by<&WindowServer::cancel_event_ready>},
    {Dll::ws32, 105, 105, "RWsSession::EventReady", by<&WindowServer::event_ready>, error::server_terminated,
     request},
    {Dll::ws32, 108, 108, "RWsSession::FindWindowGroupIdentifier", by<&WindowServer::find_group>,
     error::no_memory},
    {Dll::ws32, 109, 109, "RWsSession::Flush", by<&Process::flush>},
    {Dll::ws32, 118, 118, "RWsSession::GetEvent", by<&WindowServer::get_event>},
    {Dll::ws32, 129, 129, "RWsSession::GetRedraw", by<&WindowServer::get_redraw>},
    {Dll::ws32, 143, 143, "RWindow::Invalidate", by<&WindowServer::invalidate>},
    {Dll::ws32, 162, 162, "RWindowBase::PointerFilter", by<&WindowServer::filter_pointer>},
    {Dll::ws32, 170, 170, "RWsSession::RedrawReadyCancel", by<&WindowServer::cancel_redraw_ready>},
    {Dll::ws32, 171, 171, "RWsSession::RedrawReady", by<&WindowServer::redraw_ready>,
     error::server_terminated, request},
    {Dll::ws32, 190, 190, "RWindow::SetBackgroundColor", by<&WindowServer::stop_clearing>},
    {Dll::ws32, 204, 204, "RWindowBase::SetExtentErr", by<&WindowServer::set_extent>, error::no_memory},
    {Dll::ws32, 210, 210, "RWindowGroup::SetName", by<&WindowServer::set_name>, error::no_memory},
    {Dll::ws32, 211, 211, "RWindowTreeNode::SetOrdinalPosition", by<&WindowServer::set_position>},
    {Dll::ws32, 222, 222, "RWindowBase::SetPointerGrab", by<&WindowServer::grab_pointer>},
    {Dll::ws32, 225, 225, "RWindowBase::SetRequiredDisplayMode", by<&WindowServer::set_mode>,
     error::no_memory},
    {Dll::ws32, 239, 239, "RWsSession::SetWindowGroupOrdinalPosition", by<&WindowServer::move_group>,
     error::not_found},
    {Dll::ws32, 243, slot(16), "CWsScreenDevice::SizeInPixels", by<&WindowServer::screen_size>},
    {Dll::ws32, 263, slot(8), "CWsScreenDevice::~CWsScreenDevice", by<&WindowServer::destroy_screen>},
    {Dll::ws32, 266, slot(8), "CWindowGc::~CWindowGc", by<&WindowServer::destroy_gc>},
    {Dll::ws32, 268, 268, "RWsSession::RWsSession", by<&WindowServer::construct_session>},
    {Dll::ws32, 272, 272, "RWindowGroup::RWindowGroup", by<&WindowServer::construct<Resource::group>>},
    {Dll::ws32, 276, 276, "CWsScreenDevice::CWsScreenDevice", by<&WindowServer::construct<Resource::screen>>},
    {Dll::ws32, 284, 284, "RWindow::RWindow", by<&WindowServer::construct<Resource::window>>},
    {Dll::ws32, 291, 291, "RWindowBase::Activate", by<&WindowServer::activate_window>},
});

template <typename Predicate>
const Export* first(Predicate matches) {
    const auto found = std::find_if(system_exports().begin(), system_exports().end(), matches);
    return found == system_exports().end() ? nullptr : &*found;
}

}  // namespace

std::span<const Export> system_exports() {
    static const std::vector<Export> exports = [] {
        std::vector<Export> all(rows.begin(), rows.end());
        for (const System system : {System::series80, System::r5}) {
            for (const Slot& each : inherited_slots(system)) {
                Export function{each.dll, unknown, unknown, "an inherited function",
                                by<&Framework::go_further>};
                (system == System::r5 ? function.on_r5 : function.on_series80) =
                    static_cast<int>(each.ordinal);
                all.push_back(function);
            }
        }
        return all;
    }();
    return exports;
}

Address entry_point_of(const Export& function, System system) {
    return Cpu::rom_entry(static_cast<std::size_t>(&function - system_exports().data()), system);
}

const Export* find_export(System system, std::string_view dll, std::uint32_t ordinal) {
    for (std::size_t index = 0; index < dll_names.size(); ++index) {
        if (lower_case(dll) == lower_case(dll_names[index].at(static_cast<std::size_t>(system)))) {
            return find_export(system, static_cast<Dll>(index), ordinal);
        }
    }
    return nullptr;
}

const Export* find_export(System system, Dll dll, std::uint32_t ordinal) {
    return first([&](const Export& entry) {
        return ordinal != 0 && entry.dll == dll && std::cmp_equal(entry.number_on(system), ordinal);
    });
}

const Export* find_export(std::string_view name) {
    return first([&](const Export& entry) { return lower_case(entry.name) == lower_case(name); });
}

}  // namespace clamshell::eka1
