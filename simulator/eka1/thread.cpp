#include "simulator/eka1/thread.hpp"

#include <algorithm>
#include <array>

#include "epoc/formats/bytes.hpp"
#include "simulator/eka1/exports.hpp"

namespace clamshell::eka1 {
namespace {

struct SystemClass {
    std::string_view name;
    Word size_on_series80;
    Word size_on_r5;
};

/// By `Resource`. No window or group of Release 5 has been measured, so they get the most that is likely.
constexpr auto system_classes = std::to_array<SystemClass>({
    {"CTrapCleanup", 16, 16},
    {"RTimer", 4, 4},
    {"RProcess", 4, 4},
    {"RFs", 4, 12},
    {"RFile", 8, 16},
    {"CDir", 12, 12},
    {"CFbsBitmap", 24, 24},
    {"RWsSession", 12, 20},
    {"CWsScreenDevice", 36, 36},
    {"CWindowGc", 20, 20},
    {"RWindowGroup", 8, 32},
    {"RWindow", 8, 32},
    {"CEikApplication", 556, 288},
    {"CEikDocument", 36, 32},
    {"CEikAppUi", 52, 56},
});

std::string class_of(Resource kind) {
    return std::string(system_classes.at(static_cast<std::size_t>(kind)).name);
}

Word size_of(Resource kind, System system) {
    const SystemClass& found = system_classes.at(static_cast<std::size_t>(kind));
    return system == System::r5 ? found.size_on_r5 : found.size_on_series80;
}

/// Only the classes whose names start with a C derive from CBase, and so have a vtable.
Word handle_offset(Resource kind) {
    return class_of(kind).starts_with('C') ? 4 : 0;
}

/// A constructor leaves this after the handle.
Word mark_of(Resource kind) {
    return 0xC0DE'0000 + static_cast<Word>(kind);
}

}  // namespace

Address Thread::allocate_zeroed(Int size) {
    const Address cell = memory_.heap().allocate(static_cast<Word>(size), 0);
    if (cell != 0) {
        objects_to_free_.insert(cell);
    }
    return cell;
}

void Thread::free(Address cell) {
    if (cell != 0) {
        memory_.heap().free(cell);
        objects_to_free_.erase(cell);
    }
}

void Thread::take_over(Address cell) {
    require(memory_.heap().is_cell(cell), "bad-object",
            "the framework deletes the object, so it must be a heap cell");
    objects_to_free_.erase(cell);
}

/// The slots that no real program is known to call hold rubbish.
Address Thread::vtable_of(Resource kind) {
    constexpr std::size_t size = 256;
    auto& [address, slots] = vtables_[kind];
    if (address == 0) {
        slots.assign(size, rubbish);
        for (const Export& function : system_exports()) {
            const int offset = -function.number_on(system_);
            if (offset > 0 && function.name.starts_with(class_of(kind) + "::")) {
                epoc::set_word_at(slots, offset, entry_point_of(function, system_));
            }
        }
        address = memory_.map(Memory::Use::data, slots);
    }
    return address;
}

Address Thread::construct(Resource kind, Address object) {
    const Word size = size_of(kind, system_);
    const std::span<std::uint8_t> bytes = memory_.bytes(object, size, Access::write, 4);
    const bool zeroed = std::all_of(bytes.begin(), bytes.end(), [](std::uint8_t byte) { return byte == 0; });
    std::fill(bytes.begin(), bytes.end(), rubbish);
    if (handle_offset(kind) != 0) {
        require(zeroed, "bad-object",
                "a " + class_of(kind) + " needs " + std::to_string(size) + " zeroed bytes");
        memory_.put(object, {vtable_of(kind)});
    }
    memory_.put(object + handle_offset(kind), {0});
    if (size > 4) {
        memory_.put(object + handle_offset(kind) + 4, {mark_of(kind)});
    }
    return object;
}

Address Thread::create(Resource kind) {
    const Address object = allocate_zeroed(static_cast<Int>(size_of(kind, system_)));
    if (object != 0) {
        open(kind, construct(kind, object));
    }
    return object;
}

void Thread::require_constructed(Resource kind, Address object) const {
    require(memory_.word(object + handle_offset(kind) + 4) == mark_of(kind), "bad-object",
            "the " + class_of(kind) + " was never constructed, or has been overwritten");
}

void Thread::destroy(Address object, Word flag) {
    constexpr Word in_place = 2;
    constexpr Word and_free = 3;
    require(flag == in_place || flag == and_free, "bad-object", "a destructor's flag must be 2 or 3");
    memory_.put(object, {rubbish_word, rubbish_word, rubbish_word});
    if (flag == and_free) {
        free(object);
    }
}

Handle Thread::open(Resource kind, Address object) {
    memory_.put(object + handle_offset(kind), {++latest_handle_});
    handles_[latest_handle_] = kind;
    return latest_handle_;
}

Handle Thread::handle_field(Resource kind, Address object) const {
    return memory_.word(object + handle_offset(kind));
}

bool Thread::is_open(Resource kind, Handle handle) const {
    const auto found = handles_.find(handle);
    return found != handles_.end() && found->second == kind;
}

Handle Thread::handle_in(Resource kind, Address object) const {
    const Handle handle = handle_field(kind, object);
    if (!is_open(kind, handle)) {
        throw Fault("bad-handle", "the object at " + epoc::hex(object) + " is not an open " + class_of(kind));
    }
    return handle;
}

Handle Thread::close(Resource kind, Address object) {
    if (handle_field(kind, object) == 0) {
        return 0;
    }
    const Handle handle = handle_in(kind, object);
    handles_.erase(handle);
    memory_.put(object + handle_offset(kind), {0});
    return handle;
}

bool Thread::holds_any(Resource kind) const {
    return std::any_of(handles_.begin(), handles_.end(),
                       [kind](const auto& open) { return open.second == kind; });
}

void Thread::begin_request(Address status) {
    require(outstanding_.insert(status).second, "request-pending",
            "the TRequestStatus belongs to a request that has not completed");
    memory_.put(status, {pending});
}

void Thread::complete_request(Address status, Int result) {
    outstanding_.erase(status);
    memory_.put(status, {static_cast<Word>(result)});
    ++signals_;
}

void Thread::require_nothing_left() const {
    std::string left;
    for (const auto& [handle, kind] : handles_) {
        left += ", " + class_of(kind);
    }
    if (left.empty() && !objects_to_free_.empty()) {
        left = ", the object at " + epoc::hex(*objects_to_free_.begin()) + ", from CBase::operator new";
    }
    if (!left.empty()) {
        throw Fault("left-open", left.substr(2));
    }
    require(signals_ == 0, "stray-signal", "a request was completed or cancelled, and never waited for");
}

}  // namespace clamshell::eka1
