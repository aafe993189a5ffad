#pragma once

#include <array>
#include <optional>

#include "core/base/text.hpp"
#include "core/shell/save/numbers.hpp"

// A payload is a run of sections, and a section a run of parts. Each starts with a byte of tag and two of
// length. What a version does not write it carries over, so a new game or setting needs no new format.
namespace clamshell::save {

using Tag = int;
inline constexpr Tag last_tag = 255;

/// Writes the parts of one section, or the sections of a payload. One that is left empty takes no room.
class SectionWriter {
public:
    explicit SectionWriter(NumberWriter& out, Bytes earlier = {}) : out_(&out), earlier_(earlier) {}

    /// Ends the part before.
    NumberWriter& part(Tag tag);
    /// Ends the last part, and adds the earlier ones that have not been written.
    void finish();

private:
    void close();

    NumberWriter* out_;
    Bytes earlier_;
    std::array<std::uint32_t, (last_tag + 1) / 32> written_{};  ///< A bit for each tag.
    std::optional<std::size_t> body_;                           ///< Where that of the open part starts.
};

class SaveWriter {
public:
    SaveWriter(std::span<std::uint8_t> room, Bytes earlier) : out_(room), earlier_(earlier) {}
    SaveWriter(const SaveWriter&) = delete;

    /// Ends the section before.
    SectionWriter& section(Tag tag);
    /// The payload's size, or nothing if it did not fit.
    std::optional<std::size_t> finish();

private:
    NumberWriter out_;
    Bytes earlier_;
    SectionWriter sections_{out_, earlier_};
    SectionWriter parts_{out_};
};

class SectionReader {
public:
    explicit SectionReader(Bytes section = {}) : section_(section) {}

    /// For a part that stands alone. If `read` refuses it, then `read` gets an empty part in its place, and
    /// this returns false.
    template <class Read>
    bool read_part(Tag tag, Read read) {
        NumberReader in(find(tag));
        read(in);
        if (!in.finished_well()) {
            NumberReader nothing;
            read(nothing);
        }
        return in.finished_well();
    }

    /// For a part that is one choice. One that this version lacks is read as `initial`.
    template <class T>
    void read_choice(Tag tag, T& choice, T last, T initial) {
        read_part(tag, [&](NumberReader& in) { choice = in.more() ? in.take_up_to(last) : initial; });
    }

    // For parts that stand or fall together. The first fault is remembered, as in a `NumberReader`.
    bool has(Tag tag) const { return !find(tag).empty(); }
    /// Ends the part before, all of which must have been read. A missing part is empty.
    NumberReader& part(Tag tag);
    bool flag(Tag tag) { return has(tag) && part(tag).take_flag(); }
    /// Whether all has been well since the last call.
    bool finish();

private:
    Bytes find(Tag tag) const;

    Bytes section_;
    NumberReader part_;
    bool sound_ = true;
};

class SaveReader {
public:
    explicit SaveReader(Bytes payload) : payload_(payload) {}

    /// A missing section is empty.
    SectionReader section(Tag tag);

    /// Notes that something was refused: a noun, such as "game", and whose it was, if anyone's.
    void lose(const char* what, const char* whose = nullptr);
    /// The first thing lost, such as "game of Pairs". Empty if there was none.
    Text losses() const;

private:
    Bytes payload_;
    Text first_loss_;
    int loss_count_ = 0;
};

/// Whether the last section or part ends where the bytes do.
bool is_whole(Bytes chunks);

}  // namespace clamshell::save
