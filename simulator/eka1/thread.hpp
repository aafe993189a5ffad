#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <vector>

#include "simulator/eka1/memory.hpp"

namespace clamshell::eka1 {

/// The things that a program must close before it exits.
enum class Resource : std::uint8_t {
    cleanup_stack,
    timer,
    process,
    file_session,
    file,
    folder_list,
    bitmap,
    window_session,
    screen,
    gc,
    group,
    window,
    // The framework ends these itself.
    application,
    document,
    app_ui,
};

/// A system object holds its handle in its first word, or after its vtable. 0 is a handle that is not open.
using Handle = Word;

/// What the kernel keeps for a program's one thread: its heap, its handles and its requests.
class Thread {
public:
    /// The value of a TRequestStatus until its request completes.
    static constexpr Word pending = 0x8000'0001;

    Thread(Memory& memory, System system, std::size_t heap_limit)
        : memory_(memory), system_(system), heap_limit_(heap_limit) {}

    Memory& memory() const { return memory_; }
    System system() const { return system_; }

    /// 0 if the heap is full.
    Address allocate(Int size) { return allocate_filled(size, rubbish); }
    Address allocate_zeroed(Int size) { return allocate_filled(size, 0); }
    /// The cell always moves. If there is no room it stays, and the result is 0.
    Address reallocate(Address cell, Int size);
    void free(Address cell);
    /// The system will free the cell, so the program may exit without doing so.
    void take_over(Address cell);
    std::size_t heap_in_use() const { return heap_in_use_; }

    /// Runs a constructor: all of the object becomes the system's. One derived from CBase must be zeroed.
    Address construct(Resource kind, Address object);
    /// An open object on the heap, or 0 if that is full.
    Address create(Resource kind);
    void require_constructed(Resource kind, Address object) const;
    /// The end of a destructor, whose `flag` says whether the object is a heap cell to free.
    void destroy(Address object, Word flag);

    Handle open(Resource kind, Address object);
    /// Open or not.
    Handle handle_field(Resource kind, Address object) const;
    bool is_open(Resource kind, Handle handle) const;
    Handle handle_in(Resource kind, Address object) const;
    /// Gives the handle that it closed. Closing an object that is not open is allowed, and gives 0.
    Handle close(Resource kind, Address object);
    bool holds_any(Resource kind) const;

    void begin_request(Address status);
    void complete_request(Address status, Int result);
    bool is_outstanding(Address status) const { return outstanding_.contains(status); }
    /// The request semaphore: completions that no wait has yet taken.
    int signals() const { return signals_; }
    void take_signal() { --signals_; }

    void require_nothing_left() const;

private:
    Address allocate_filled(Int size, std::uint8_t filling);
    Address vtable_of(Resource kind);

    Memory& memory_;
    System system_;
    std::size_t heap_limit_;
    std::size_t heap_in_use_ = 0;
    std::map<Address, std::vector<std::uint8_t>> cells_;
    std::set<Address> taken_over_;
    std::map<Resource, std::pair<Address, std::vector<std::uint8_t>>> vtables_;
    std::map<Handle, Resource> handles_;
    Handle latest_handle_ = 0x4000'0000;
    std::set<Address> outstanding_;
    int signals_ = 0;
};

}  // namespace clamshell::eka1
