#pragma once

#include "core/model/tile.h"
#include "ui/qt/theme/theme.h"

#include <QImage>

namespace snake::qt {

inline constexpr std::array<QPoint, 8> kNeighbours{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

/// All that decides how one cell of a map looks. Each mask has a bit for each Heading.
struct TileLook {
    Tile tile;
    std::uint8_t isOtherFloor = 0;
    std::uint8_t walls = 0;   ///< The sides that have a wall beyond them.
    std::uint8_t rim = 0;     ///< The sides that lie on the edge of the map.
    std::uint8_t openRim = 0; ///< Those of them that lead to the opposite edge.
    std::uint8_t startIndex = 0;
    std::uint8_t ornament = 0; ///< Which of the ground's ornaments lies here; 0 for none.
    std::array<Tile, kNeighbours.size()>
        portals{}; ///< Next to this cell; their halos reach into it.

    friend bool operator==(const TileLook&, const TileLook&) = default;
};

[[nodiscard]] constexpr std::uint8_t bitOf(Heading side)
{
    return static_cast<std::uint8_t>(1U << std::to_underlying(side));
}

[[nodiscard]] constexpr bool has(std::uint8_t mask, Heading side)
{
    return (mask & bitOf(side)) != 0;
}

/// Opaque.
[[nodiscard]] QImage paintSprite(const TileLook& look, int side, const Theme& theme);

class SpritePainter;

/// A TileLook::ornament. They lie scattered, the same way on every map.
[[nodiscard]] std::uint8_t ornamentAt(Cell cell);

/// The texture and ornament of the floor. They are faint, so that none is taken for food.
void paintGround(SpritePainter& painter, const TileLook& look, const BoardColours& colours);

/// One cell of wall in the theme's style, joined to its neighbours, on a transparent picture.
[[nodiscard]] QImage wallSprite(const TileLook& look, int side, const Theme& theme);

} // namespace snake::qt
