#include "core/shell/save/sections.hpp"

#include <utility>

namespace clamshell::save {
namespace {

constexpr std::size_t chunk_header = 3;

struct Chunk {
    Tag tag;
    Bytes body;
};

/// Nothing at the end, or where the rest is cut short.
std::optional<Chunk> take_chunk(Bytes& rest) {
    const std::size_t length = rest.size() >= chunk_header ? rest[1] | std::size_t{rest[2]} << 8 : 0;
    if (rest.size() < chunk_header + length) {
        return std::nullopt;
    }
    const Chunk chunk{rest[0], rest.subspan(chunk_header, length)};
    rest = rest.subspan(chunk_header + length);
    return chunk;
}

Bytes find_chunk(Bytes chunks, Tag tag) {
    while (const std::optional<Chunk> chunk = take_chunk(chunks)) {
        if (chunk->tag == tag) {
            return chunk->body;
        }
    }
    return {};
}

}  // namespace

bool is_whole(Bytes chunks) {
    while (take_chunk(chunks)) {
    }
    return chunks.empty();
}

NumberWriter& SectionWriter::part(Tag tag) {
    close();
    written_[tag / 32] |= 1U << tag % 32;
    for (const int byte : {tag, 0, 0}) {
        out_->put_byte(static_cast<std::uint8_t>(byte));
    }
    body_ = out_->size();
    return *out_;
}

void SectionWriter::close() {
    if (!body_) {
        return;
    }
    const std::size_t length = out_->size() - *body_;
    out_->set_byte(*body_ - 2, static_cast<std::uint8_t>(length));
    out_->set_byte(*body_ - 1, static_cast<std::uint8_t>(length >> 8));
    if (length == 0) {
        out_->truncate(*body_ - chunk_header);
    }
    body_.reset();
}

void SectionWriter::finish() {
    for (Bytes rest = earlier_; const std::optional<Chunk> chunk = take_chunk(rest);) {
        if ((written_[chunk->tag / 32] >> chunk->tag % 32 & 1) == 0) {
            part(chunk->tag).put_bytes(chunk->body);
        }
    }
    close();
}

SectionWriter& SaveWriter::section(Tag tag) {
    parts_.finish();
    sections_.part(tag);
    return parts_ = SectionWriter(out_, find_chunk(earlier_, tag));
}

std::optional<std::size_t> SaveWriter::finish() {
    parts_.finish();
    sections_.finish();
    return out_.overflowed() ? std::nullopt : std::optional(out_.size());
}

Bytes SectionReader::find(Tag tag) const {
    return find_chunk(section_, tag);
}

NumberReader& SectionReader::part(Tag tag) {
    sound_ = sound_ && part_.finished_well();
    return part_ = NumberReader(find(tag));
}

bool SectionReader::finish() {
    const bool last_part_sound = std::exchange(part_, NumberReader()).finished_well();
    return std::exchange(sound_, true) && last_part_sound;
}

SectionReader SaveReader::section(Tag tag) {
    const Bytes section = find_chunk(payload_, tag);
    if (!is_whole(section)) {
        lose("end of one section");
    }
    return SectionReader(section);
}

void SaveReader::lose(const char* what, const char* whose) {
    if (loss_count_++ == 0) {
        first_loss_ = whose != nullptr ? Text("{} of {}", {what, whose}) : what;
    }
}

Text SaveReader::losses() const {
    return {loss_count_ > 1 ? "{}, and more" : "{}", {first_loss_}};
}

}  // namespace clamshell::save
