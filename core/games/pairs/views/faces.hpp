#pragma once

#include "core/base/random.hpp"
#include "core/base/text.hpp"
#include "core/games/pairs/setup.hpp"
#include "core/ui/assets.hpp"

namespace clamshell::pairs {

/// The choices of the setting. They are saved by position.
enum class Faces : std::uint8_t { automatic, letters, pictures, digits };

inline constexpr std::array face_names{"Automatic", "Letters", "Pictures", "Digits"};
inline constexpr std::array face_limits{"Pictures on 2×3, 3×4 and 4×4; else digits or letters.",
                                        "Letters fit every board.",
                                        "Pictures fit up to 8 rows; taller boards use letters.",
                                        "Digits fit up to 20 cards; larger boards use letters."};

/// Never `automatic`. Letters stand in where the `wanted` faces do not fit.
Faces faces_for(const Board& board, Faces wanted);

/// What the faces of one deal look like.
class FaceSet {
public:
    FaceSet(const Board& board, Faces wanted, Seed seed);

    /// Null unless they are pictures.
    const ui::Picture* picture_of(Face face) const;
    char symbol_of(Face face) const;
    /// A digit, a letter, or a picture's name.
    Text name_of(Face face) const;

private:
    Faces kind_;
    std::array<std::uint8_t, face_count> pictures_;
};

}  // namespace clamshell::pairs
