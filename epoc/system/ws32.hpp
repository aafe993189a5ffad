#pragma once

#include "epoc/system/fbscli.hpp"
#include "epoc/system/ws_event.hpp"

#define WS32(...) EPOC_IMPORT("WS32[10003b21].DLL", __VA_ARGS__)

// `init` is a class's constructor, and `construct` the second step that can fail.
namespace clamshell::epoc::sys {

inline constexpr std::int32_t in_front = 0;

/// A session with the window server. Drawing is buffered until `flush`.
struct RWsSession : Opaque<12> {
    WS32(268, void init());
    WS32(43, Status connect());
    WS32(109, void flush());
    WS32(74, void close());

    WS32(105, void event_ready(TRequestStatus& status));
    WS32(118, void get_event(TWsEvent& event));
    WS32(104, void cancel_event_ready());

    WS32(171, void redraw_ready(TRequestStatus& status));
    WS32(129, void get_redraw(TWsRedrawEvent& event));
    WS32(170, void cancel_redraw_ready());

    /// The identifier of the next group whose name matches, or a negative `Status`.
    WS32(108, std::int32_t find_group(std::int32_t previous, const Text& pattern, std::int32_t offset));
    WS32(239, Status set_group_position(std::int32_t identifier, std::int32_t position));
};

struct RWindowTreeNode : Opaque<8> {
    WS32(211, void set_position(std::int32_t position));
    WS32(35, void close());
};

struct RWindowGroup : RWindowTreeNode {
    WS32(272, void init(RWsSession& session));
    WS32(45, Status construct(std::uint32_t handle));
    WS32(210, Status set_name(const Text& name));
};

struct RWindow : RWindowTreeNode {
    WS32(284, void init(RWsSession& session));
    WS32(51, Status construct(const RWindowTreeNode& parent, std::uint32_t handle));
    WS32(225, Status set_required_display_mode(TDisplayMode mode));
    WS32(232, void set_size(const Size& size));
    /// Stops the server from clearing an area before it is redrawn.
    WS32(190, void set_no_background());
    WS32(291, void activate());

    WS32(143, void invalidate(const Rect& area));
    WS32(11, void begin_redraw(const Rect& area));
    WS32(103, void end_redraw());
};

struct CWindowGc {
    WS32(3, void activate(RWindow& window));
    WS32(15, void blit(const Point& to, const CFbsBitmap& bitmap, const Rect& from));
    WS32(59, void deactivate());
    WS32(266, void destroy(Destroy how));
};

struct CWsScreenDevice : Opaque<36> {
    WS32(276, void init(RWsSession& session));
    WS32(47, Status construct());
    /// The system's compiler passes the place for a result before `this`.
    WS32(243, static void get_size(Size& result, const CWsScreenDevice& screen));
    WS32(75, TDisplayMode display_mode());
    WS32(57, Status create_context(CWindowGc*& context));
    WS32(263, void destroy(Destroy how));
};

}  // namespace clamshell::epoc::sys
