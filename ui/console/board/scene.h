#pragma once

#include "core/model/item.h"
#include "core/model/map.h"
#include "ui/console/canvas/rect.h"

#include <span>

namespace snake {
class Game;
}

namespace snake::console {

/// What is to be seen in one cell, whatever the look.
struct Piece {
    /// Where several cells share one place in a small picture, the last of these is shown.
    enum class Kind : std::uint8_t {
        Floor,
        Plan,
        Ghost,
        Wall,
        Portal,
        Item,
        Body,
        Head,
        Crash,
    };

    Kind kind = Kind::Floor;
    std::uint8_t which = 0; ///< A SnakeId, a portal's letter or an Item::Kind.
    bool hasRivals = false; ///< A snake that must be told from others.
};

[[nodiscard]] constexpr Piece itemPiece(Item::Kind item)
{
    return {Piece::Kind::Item, std::to_underlying(item)};
}

using Scene = Grid<Piece>;

/// The cells of `view`, at a cost that does not depend on the length of any snake.
[[nodiscard]] Scene sceneOf(const Game& game, Rect view, const Game* ghost = nullptr,
                            std::span<const Cell> plan = {});

/// A whole map with its starts, shrunk by the least whole factor that makes it fit `room`.
[[nodiscard]] Scene sceneOf(const Map& map, Size room);

} // namespace snake::console
