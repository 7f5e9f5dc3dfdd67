#pragma once

#include "core/model/tile.h"
#include "ui/qt/theme/theme.h"

#include <QImage>

namespace snake::qt {

/// All that decides how a piece of a puzzle looks.
struct PieceLook {
    static constexpr std::uint8_t kWhole = 12;

    /// What lies on the piece. Its mark then shows through, so that nobody need remember it.
    enum class Cover : std::uint8_t { None, Box, Snake };

    Tile tile;
    /// How far a door or an exit has opened, a plate gone down, or a key been taken.
    std::uint8_t activity = 0;
    Cover cover = Cover::None;

    friend bool operator==(const PieceLook&, const PieceLook&) = default;
};

/// A door shares this with its keys and plates, and a mark too: a circle, a square or a triangle.
[[nodiscard]] QColor colourOf(DoorColour colour);

/// For a piece too small to have a shape.
[[nodiscard]] QColor plainColourOf(Tile piece, const BoardColours& colours);

/// One cell, on a transparent picture.
[[nodiscard]] QImage paintSprite(const PieceLook& look, int side, const Theme& theme);

} // namespace snake::qt
