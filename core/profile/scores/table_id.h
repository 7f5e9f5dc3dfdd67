#pragma once

#include "core/model/setup.h"
#include "core/text/text.h"

#include <string>

namespace snake {

/// Names a score table, and its folder: `classic-6f1c0e2ab7d94c35`.
struct TableId {
    std::string name;

    friend bool operator==(const TableId&, const TableId&) = default;
};

/// Games share a table if they have the same mode, cells, rules, rivals and chosen seed. The map's
/// name, and a starting gear that the player can change, make no difference.
[[nodiscard]] TableId tableOf(const GameSetup& setup);

/// The mode, the map and whatever is unusual: "Classic · Maze · 3 foods · seed 7". One line.
[[nodiscard]] Text titleOf(const GameSetup& setup);

/// The same without the mode, or a sprint's goal: "17×15 · gear 9 · Walls".
[[nodiscard]] Text titleOfBoard(const GameSetup& setup);

/// The map's name, worded so that it is not taken for a second mode.
[[nodiscard]] Text nameOfBoard(const GameSetup& setup);

} // namespace snake
