// Makes each call that is in the file Y:\calls, and writes it back with its answer.

#include "epoc/system/efsrv.hpp"
#include "tests/simulator/drives/call.hpp"

namespace clamshell::relay {
namespace {

using namespace epoc::sys;

RFs server;
std::array<RFile, 2> files;
Call call;
TEntry entry;
std::array<std::uint8_t, 65536> filling;

const TDesC& descriptor(const relay::Text& text) {
    return reinterpret_cast<const TDesC&>(text);
}

void answer(const void* bytes, std::size_t size) {
    std::copy_n(static_cast<const std::uint8_t*>(bytes), size, &call.answer.bytes[call.answer.length]);
    call.answer.length += static_cast<std::int32_t>(size);
}

void answer(const TEntry& found) {
    answer(&found, 32 + found.name().size_bytes());
}

Status list() {
    CDir* found = nullptr;
    const Status status = server.list(descriptor(call.first), Listing(call.number), Sorting::none, found);
    if (failed(status) || call.verb == Verb::keep_list) {
        return status;
    }
    for (std::int32_t index = 0; index < found->count(); ++index) {
        answer(found->at(index));
    }
    if (call.verb == Verb::copy_listed) {
        answer(&found->at(found->count() - 1), sizeof(TEntry));
    }
    found->destroy(Destroy::and_free);
    return status;
}

Status use_file(RFile& file) {
    Status status = Status::ok;
    if (call.verb == Verb::read) {
        TPtr8 bytes({call.answer.bytes.data(), static_cast<std::size_t>(call.number)});
        status = file.read(bytes);
        call.answer.length = static_cast<std::int32_t>(bytes.length());
    } else if (call.verb == Verb::fill) {
        while (!failed(status)) {
            status = file.write(TPtrC8({filling.data(), static_cast<std::size_t>(call.number)}));
        }
    } else {
        status =
            call.verb == Verb::seek ? file.seek(Whence(call.whence), call.number) : file.size(call.number);
    }
    return status;
}

Status make_call() {
    RFile& file = files[call.file];
    const TDesC& name = descriptor(call.first);
    switch (call.verb) {
    case Verb::open:
        return file.open(server, name, FileMode(call.number));
    case Verb::create:
        return file.create(server, name, FileMode(call.number));
    case Verb::replace_file:
        return file.replace(server, name, FileMode(call.number));
    case Verb::close:
        file.close();
        return Status::ok;
    case Verb::write:
        return file.write(TPtrC8({call.first.bytes.data(), static_cast<std::size_t>(call.first.length)}));
    case Verb::flush:
        return file.flush();
    case Verb::rename:
        return server.rename(name, descriptor(call.second));
    case Verb::replace:
        return server.replace(name, descriptor(call.second));
    case Verb::remove:
        return server.remove(name);
    case Verb::make_folder:
        return server.make_folder(name);
    case Verb::make_folders:
        return server.make_folders(name);
    case Verb::remove_folder:
        return server.remove_folder(name);
    case Verb::entry: {
        const Status status = server.entry(name, entry);
        if (!failed(status)) {
            answer(entry);
        }
        return status;
    }
    case Verb::list:
    case Verb::copy_listed:
    case Verb::keep_list:
        return list();
    default:
        return use_file(file);
    }
}

}  // namespace

extern "C" int e32_main() {
    RFile calls;
    if (failed(server.connect(RFs::default_message_slots)) ||
        failed(calls.open(server, epoc::sys::Text() << "Y:\\calls", FileMode::exclusive_write))) {
        return 1;
    }
    const std::span bytes(reinterpret_cast<std::uint8_t*>(&call), sizeof call);
    for (std::int32_t position = 0;; position += sizeof call) {
        TPtr8 next(bytes);
        if (failed(calls.read(next)) || next.length() == 0) {
            break;
        }
        call.status = static_cast<std::int32_t>(make_call());
        if (failed(calls.seek(Whence::start, position)) || failed(calls.write(TPtrC8(bytes)))) {
            return 2;
        }
    }
    files[0].close();
    files[1].close();
    calls.close();
    server.close();
    return 0;
}

}  // namespace clamshell::relay
