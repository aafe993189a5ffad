#pragma once

#include "core/base/fixed_vector.hpp"
#include "core/shell/deal.hpp"

namespace clamshell::shell {

/// Tells one deal from all others. It has the game's number, so that it can stand for a game that this
/// version lacks.
struct DealKey {
    static DealKey of(const GameId& id, bool practice = false) {
        return {id.seed, id.setup, id.game->number, practice};
    }

    Seed seed{};
    SetupNumber setup{};
    std::uint8_t game = 0;
    bool practice = false;

    void write(save::NumberWriter& out) const;
    static DealKey read(save::NumberReader& in);

    friend bool operator==(const DealKey&, const DealKey&) = default;
};

/// Whose a deal is. A game has at most one `own` and one `child`. Saved by number.
enum class Holder : std::uint8_t { other, own, child, day };

/// What is known of a deal without playing its moves through.
struct DealLabel {
    DealKey key;
    Holder holder = Holder::other;
    Progress progress = Progress::not_dealt;
    Date day{};  ///< If a day holds it.

    friend bool operator==(const DealLabel&, const DealLabel&) = default;
};

/// Every deal of every game, as it is saved.
class DealStore {
public:
    struct Room {
        int deals = 0;
        int bytes = 0;
    };
    /// Deals that have only been looked at have room of their own, so they never push out one with moves.
    static constexpr Room room_for_played{240, 36 * 1024};
    static constexpr Room room_for_unplayed{16, 1024};
    static constexpr int largest_deal = 4096;
    /// Of the finished deals, those of this many days go last.
    static constexpr int recent_days = 48;

    struct Entry : DealLabel {
        std::uint16_t start = 0;
        std::uint16_t size = 0;
        bool unsaved = false;
    };

    /// The one that changed last is last.
    std::span<const Entry> entries() const { return entries_.all(); }
    // These give null if there is none.
    const Entry* find(const DealKey& key) const;
    const Entry* find(const GameInfo& game, Holder holder) const;
    save::Bytes moves_of(const Entry& entry) const { return {&bytes_[entry.start], entry.size}; }

    /// Returns false if an unfinished deal had to make room for it.
    bool keep(const DealLabel& label, const Deal& deal, Date today);
    void erase(const DealKey& key);
    /// Whether a deal with moves would push out no other.
    bool has_room_for(int bytes) const {
        return used_[1].deals < room_for_played.deals && used_[1].bytes + bytes <= room_for_played.bytes;
    }

    void write(save::NumberWriter& out) const;
    /// Replaces all but the deals that have yet to be saved.
    void read(save::NumberReader& in);
    /// Adds a deal from a save, unless an unsaved one has got as far.
    void take_up(DealLabel label, save::Bytes moves);
    void note_saved();

private:
    Room& used_by(const DealLabel& label) { return used_[label.progress == Progress::no_moves ? 0 : 1]; }
    int bytes_used() const { return used_[0].bytes + used_[1].bytes; }
    /// Its moves lie after all the others.
    void append(const DealLabel& label, std::size_t size, bool unsaved);
    void erase_at(int index);
    bool make_room_for_last(Date today);

    FixedVector<Entry, room_for_played.deals + room_for_unplayed.deals + 1> entries_;
    int unsaved_at_front_ = 0;  ///< While a save is read.
    std::array<Room, 2> used_{};
    std::array<std::uint8_t, room_for_played.bytes + room_for_unplayed.bytes + largest_deal> bytes_;
};

}  // namespace clamshell::shell
