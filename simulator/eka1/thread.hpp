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

    Thread(Memory& memory, System system) : memory_(memory), system_(system) {}

    Memory& memory() const { return memory_; }
    System system() const { return system_; }

    /// 0 if the heap is full.
    Address allocate(Int size) { return memory_.heap().allocate(static_cast<Word>(size), rubbish); }
    /// For one of the system's objects. Unlike other cells, it must be freed before the program exits.
    Address allocate_zeroed(Int size);
    Address reallocate(Address cell, Int size) {
        return memory_.heap().reallocate(cell, static_cast<Word>(size));
    }
    void free(Address cell);
    /// The system will free the cell, so the program may exit without doing so.
    void take_over(Address cell);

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
    Address vtable_of(Resource kind);

    Memory& memory_;
    System system_;
    std::set<Address> objects_to_free_;
    std::map<Resource, std::pair<Address, std::vector<std::uint8_t>>> vtables_;
    std::map<Handle, Resource> handles_;
    Handle latest_handle_ = 0x4000'0000;
    std::set<Address> outstanding_;
    int signals_ = 0;
};

}  // namespace clamshell::eka1
