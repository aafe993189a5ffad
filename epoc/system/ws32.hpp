#pragma once

#include "epoc/system/fbscli.hpp"
#include "epoc/system/ws_event.hpp"

// `init` is a class's constructor, and `construct` the second step that can fail.
namespace clamshell::epoc::sys {

inline constexpr std::int32_t in_front = 0;
inline constexpr std::int32_t always = 0;
inline constexpr std::uint32_t drag_events = 4;

/// A session with the window server. Drawing is buffered until `flush`.
struct RWsSession : Opaque<native::window_session_size> {
    void init() asm("RWsSession_init");
    Status connect() asm("RWsSession_Connect");
    void flush() asm("RWsSession_Flush");
    void close() asm("RWsSession_Close");

    void event_ready(TRequestStatus& status) asm("RWsSession_EventReady");
    void get_event(TWsEvent& event) asm("RWsSession_GetEvent");
    void cancel_event_ready() asm("RWsSession_EventReadyCancel");

    void redraw_ready(TRequestStatus& status) asm("RWsSession_RedrawReady");
    void get_redraw(TWsRedrawEvent& event) asm("RWsSession_GetRedraw");
    void cancel_redraw_ready() asm("RWsSession_RedrawReadyCancel");

    /// The identifier of the next group whose name matches, or a negative `Status`.
    std::int32_t find_group(std::int32_t previous, const Text& pattern,
                            std::int32_t offset) asm("RWsSession_FindWindowGroupIdentifier");
    Status set_group_position(std::int32_t identifier,
                              std::int32_t position) asm("RWsSession_SetWindowGroupOrdinalPosition");
};

struct RWindowTreeNode : Opaque<native::window_size> {
    void set_position(std::int32_t position) asm("RWindowTreeNode_SetOrdinalPosition");
    /// Without this, nothing says that the machine has been switched on.
    Status enable_on_events(std::int32_t when) asm("RWindowTreeNode_EnableOnEvents");
    void close() asm("RWindowTreeNode_Close");
};

struct RWindowGroup : RWindowTreeNode {
    void init(RWsSession& session) asm("RWindowGroup_init");
    Status construct(std::uint32_t handle) asm("RWindowGroup_Construct");
    Status set_name(const Text& name) asm("RWindowGroup_SetName");
};

struct RWindow : RWindowTreeNode {
    void init(RWsSession& session) asm("RWindow_init");
    Status construct(const RWindowTreeNode& parent, std::uint32_t handle) asm("RWindow_Construct");
    Status set_required_display_mode(TDisplayMode mode) asm("RWindowBase_SetRequiredDisplayMode");
    Status set_extent(const Point& corner, const Size& size) asm("RWindowBase_SetExtentErr");
    /// Of the kinds of pen event in `mask`, holds back those in `filter`.
    void filter_pointer(std::uint32_t mask, std::uint32_t filter) asm("RWindowBase_PointerFilter");
    /// Keeps the pen's events coming when it slides off the window.
    void set_pointer_grab(std::int32_t on) asm("RWindowBase_SetPointerGrab");
    /// Stops the server from clearing an area before it is redrawn.
    void set_no_background() asm("RWindow_SetBackgroundColor");
    void activate() asm("RWindowBase_Activate");

    void invalidate(const Rect& area) asm("RWindow_Invalidate");
    void begin_redraw(const Rect& area) asm("RWindow_BeginRedraw");
    void end_redraw() asm("RWindow_EndRedraw");
};

struct CWindowGc {
    void activate(RWindow& window) asm("CWindowGc_Activate");
    void blit(const Point& to, const CFbsBitmap& bitmap, const Rect& from) asm("CWindowGc_BitBlt");
    void deactivate() asm("CWindowGc_Deactivate");
    void destroy(Destroy how) asm("CWindowGc_destroy");
};

struct CWsScreenDevice : Opaque<36> {
    void init(RWsSession& session) asm("CWsScreenDevice_init");
    Status construct() asm("CWsScreenDevice_Construct");
    /// The system's compiler passes the place for a result before `this`.
    static void get_size(Size& result, const CWsScreenDevice& screen) asm("CWsScreenDevice_SizeInPixels");
    TDisplayMode display_mode() asm("CWsScreenDevice_DisplayMode");
    Status create_context(CWindowGc*& context) asm("CWsScreenDevice_CreateContext");
    void destroy(Destroy how) asm("CWsScreenDevice_destroy");
};

}  // namespace clamshell::epoc::sys
