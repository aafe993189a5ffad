#include "core/games/pairs/views/faces.hpp"

#include <numeric>
#include <utility>

namespace clamshell::pairs {
namespace {

constexpr int most_pairs_for_digits = 10;
constexpr int most_rows_for_pictures = 8;
constexpr std::uint32_t stream_of_pictures = 0xFACE'0000;

}  // namespace

Faces faces_for(const Board& board, Faces wanted) {
    if (wanted == Faces::automatic) {
        wanted = is_for_children(board) ? Faces::pictures : Faces::digits;
    }
    const bool fits = wanted == Faces::digits ? board.pairs() <= most_pairs_for_digits
                                              : board.rows <= most_rows_for_pictures;
    return fits ? wanted : Faces::letters;
}

// Other boards take the pictures in order, where the least alike come first.
FaceSet::FaceSet(const Board& board, Faces wanted, Seed seed) : kind_(faces_for(board, wanted)), pictures_() {
    std::iota(pictures_.begin(), pictures_.end(), std::uint8_t{});
    if (is_for_children(board)) {
        Random random(seed, stream_of_pictures);
        for (int face = 0; face < board.pairs(); ++face) {
            std::swap(pictures_[face], pictures_[face + random.below(face_count - face)]);
        }
    }
}

const ui::Picture* FaceSet::picture_of(Face face) const {
    return kind_ == Faces::pictures ? &ui::card_pictures[pictures_[static_cast<int>(face)]] : nullptr;
}

char FaceSet::symbol_of(Face face) const {
    return static_cast<char>((kind_ == Faces::digits ? '0' : 'A') + static_cast<int>(face));
}

Text FaceSet::name_of(Face face) const {
    const ui::Picture* picture = picture_of(face);
    const std::array symbol{symbol_of(face), '\0'};
    return picture != nullptr ? picture->name : symbol.data();
}

}  // namespace clamshell::pairs
