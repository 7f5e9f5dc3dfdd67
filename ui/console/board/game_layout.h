#pragma once

#include "core/model/setup.h"
#include "ui/console/board/scene_drawing.h"

namespace snake::console {

/// Below this the game pauses.
inline constexpr Size kSmallestTerminal{40, 12};

/// Where the parts of a game go on one display.
struct GameLayout {
    Scale scale = Scale::Cells;
    Size cells;            ///< How much of the map is shown.
    bool isFramed = false; ///< Where edges wrap, and where the view follows the head.
    Rect board;            ///< With its frame.
    Rect stage;            ///< The board's columns, from the top to the bottom: for banners.
    Rect panel;            ///< One row, if there is no room beside the board.

    [[nodiscard]] Rect field() const { return isFramed ? board.inset(1, 1) : board; }
};

/// Two-column cells if they fit, else half blocks if they can be used, else a part of the map.
[[nodiscard]] GameLayout layoutFor(const Display& display, const GameSetup& setup);

/// Moves a view of `map` as little as keeps `head` in its middle third.
[[nodiscard]] Rect following(Rect view, Cell head, Size map);

} // namespace snake::console
