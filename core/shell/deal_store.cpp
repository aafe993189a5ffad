#include "core/shell/deal_store.hpp"

#include "core/shell/daily_record.hpp"
#include "core/shell/seed_streams.hpp"

namespace clamshell::shell {
namespace {

bool is_unique(Holder holder) {
    return holder == Holder::own || holder == Holder::child;
}

/// The deal with the least goes first.
int need_for(const DealLabel& label, Date today) {
    if (is_unique(label.holder) || label.progress == Progress::under_way) {
        return is_unique(label.holder) ? 3 : 2;
    }
    return label.holder == Holder::day && label.progress == Progress::over &&
                   label.day.days > today.days - DealStore::recent_days
               ? 1
               : 0;
}

}  // namespace

void DealKey::write(save::NumberWriter& out) const {
    out.put(seed);
    out.put(setup);
    out.put(game);
    out.put(practice);
}

DealKey DealKey::read(save::NumberReader& in) {
    return {in.take_up_to(Seed{max_seed}), in.take_up_to(SetupNumber{(1 << setup_bits) - 1}),
            in.take_up_to(std::uint8_t{max_game_number}), in.take_flag()};
}

const DealStore::Entry* DealStore::find(const DealKey& key) const {
    const Entry* found =
        std::find_if(entries_.begin(), entries_.end(), [&key](const Entry& each) { return each.key == key; });
    return found != entries_.end() ? found : nullptr;
}

const DealStore::Entry* DealStore::find(const GameInfo& game, Holder holder) const {
    const Entry* found = std::find_if(entries_.begin(), entries_.end(), [&](const Entry& each) {
        return each.holder == holder && each.key.game == game.number;
    });
    return found != entries_.end() ? found : nullptr;
}

bool DealStore::keep(const DealLabel& label, const Deal& deal, Date today) {
    const std::span<std::uint8_t> room = std::span(bytes_).subspan(bytes_used(), largest_deal);
    const save::Bytes moves = deal.write(room);
    const Entry* earlier = find(label.key);
    if (earlier != nullptr && label == *earlier && save::same(moves_of(*earlier), moves)) {
        return true;
    }
    for (Entry& entry : entries_) {
        if (entry.holder == label.holder && is_unique(label.holder) && entry.key.game == label.key.game) {
            entry.holder = Holder::other;
        }
    }
    append(label, moves.size(), true);
    if (earlier != nullptr) {
        erase(label.key);
    }
    return make_room_for_last(today);
}

void DealStore::append(const DealLabel& label, std::size_t size, bool unsaved) {
    entries_.push_back(
        {label, static_cast<std::uint16_t>(bytes_used()), static_cast<std::uint16_t>(size), unsaved});
    ++used_by(label).deals;
    used_by(label).bytes += static_cast<int>(size);
}

void DealStore::erase(const DealKey& key) {
    if (const Entry* entry = find(key)) {
        erase_at(static_cast<int>(entry - entries_.begin()));
    }
}

void DealStore::erase_at(int index) {
    const Entry gone = entries_[index];
    std::copy(bytes_.begin() + gone.start + gone.size, bytes_.begin() + bytes_used(),
              bytes_.begin() + gone.start);
    --used_by(gone).deals;
    used_by(gone).bytes -= gone.size;
    entries_.erase(index);
    unsaved_at_front_ -= index < unsaved_at_front_ ? 1 : 0;
    for (; index < entries_.size(); ++index) {
        entries_[index].start -= gone.size;
    }
}

bool DealStore::make_room_for_last(Date today) {
    const Room& used = used_by(entries_.back());
    const Room room = entries_.back().progress == Progress::no_moves ? room_for_unplayed : room_for_played;
    bool all_kept = true;
    while (used.deals > room.deals || used.bytes > room.bytes) {
        int least = -1;
        for (int index = 0; index < entries_.size(); ++index) {
            if (&used_by(entries_[index]) == &used &&
                (least < 0 || need_for(entries_[index], today) < need_for(entries_[least], today))) {
                least = index;
            }
        }
        all_kept = all_kept && entries_[least].progress != Progress::under_way;
        erase_at(least);
    }
    return all_kept;
}

void DealStore::write(save::NumberWriter& out) const {
    for (const Entry& entry : entries_) {
        entry.key.write(out);
        out.put(entry.holder);
        out.put(entry.progress);
        if (entry.holder == Holder::day) {
            write_date(out, entry.day);
        }
        out.put(entry.size);
        out.put_bytes(moves_of(entry));
    }
}

void DealStore::read(save::NumberReader& in) {
    for (int index = entries_.size(); index-- > 0;) {
        if (!entries_[index].unsaved) {
            erase_at(index);
        }
    }
    unsaved_at_front_ = entries_.size();
    while (in.more()) {
        DealLabel label{DealKey::read(in), in.take_up_to(Holder::day), in.take_up_to(Progress::over)};
        label.day = label.holder == Holder::day ? read_date(in) : Date{};
        const save::Bytes moves = in.take_bytes(in.take(0, largest_deal));
        if (in.require(label.progress != Progress::not_dealt)) {
            take_up(label, moves);
        }
    }
}

void DealStore::take_up(DealLabel label, save::Bytes moves) {
    for (int index = unsaved_at_front_; index-- > 0;) {
        const Entry& mine = entries_[index];
        if (mine.key == label.key && mine.progress >= label.progress) {
            return;
        }
        if (mine.key == label.key) {
            erase_at(index);
        } else if (is_unique(label.holder) && mine.holder == label.holder &&
                   mine.key.game == label.key.game) {
            label.holder = Holder::other;
        }
    }
    std::copy(moves.begin(), moves.end(), bytes_.begin() + bytes_used());
    append(label, moves.size(), false);
    make_room_for_last(label.day);
}

void DealStore::note_saved() {
    for (Entry& entry : entries_) {
        entry.unsaved = false;
    }
}

}  // namespace clamshell::shell
