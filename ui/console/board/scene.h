#pragma once

#include "core/model/item.h"
#include "core/model/map.h"
#include "ui/console/canvas/rect.h"

#include <span>

namespace snake {
class Game;
class Illustration;
} // namespace snake

namespace snake::console {

/// What is to be seen in one cell, whatever the look.
struct Piece {
    /// Where several cells share one place in a small picture, the last of these is shown.
    enum class Kind : std::uint8_t {
        Floor,
        LitFloor, ///< In the dark.
        Outline,  ///< The border of a map, where it lies in the dark.
        Arrow,
        OpenDoor,
        Plate,
        Plan,
        Ghost,
        Warp, ///< Where a head has just gone in.
        Wall,
        NewWall,
        Portal,
        Door,
        Box,
        DoorKey,
        Exit,
        OpenExit,
        Item,
        Gap,
        Body,
        Head,
        GentleHead,  ///< Nothing can kill it.
        RestingHead, ///< It was the tail a moment ago.
        Crash,
    };

    Kind kind = Kind::Floor;
    std::uint8_t which = 0; ///< A SnakeId, a portal's letter, an Item::Kind or a Heading.
    bool hasRivals = false; ///< A snake that must be told from others.
    std::uint8_t mark =
        0; ///< Item::mark, or from 1 the DoorColour of a piece or of the plate beneath.
    bool isInPuzzle = false; ///< A head that may stand still, so that only its shape tells it.
    bool isBumped = false;   ///< It has just blocked a step.

    [[nodiscard]] bool isFloor() const { return kind == Kind::Floor || kind == Kind::LitFloor; }
};

[[nodiscard]] constexpr Piece itemPiece(Item::Kind item, int mark = 0)
{
    return {.kind = Piece::Kind::Item,
            .which = std::to_underlying(item),
            .mark = static_cast<std::uint8_t>(mark)};
}

using Scene = Grid<Piece>;

/// The cells of `view`, at a cost that does not depend on the length of any snake.
[[nodiscard]] Scene sceneOf(const Game& game, Rect view, const Game* ghost = nullptr,
                            std::span<const Cell> plan = {});

[[nodiscard]] Scene sceneOf(const Illustration& illustration);

/// A whole map with its starts, shrunk by the least whole factor that makes it fit `room`.
[[nodiscard]] Scene sceneOf(const Map& map, Size room);

} // namespace snake::console
