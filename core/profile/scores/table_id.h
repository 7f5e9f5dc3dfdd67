#pragma once

#include "core/model/setup.h"
#include "core/text/text.h"

#include <string>

namespace snake {

/// Names a score table, and its folder: `classic-6f1c0e2ab7d94c35`.
struct TableId {
    std::string name;

    friend auto operator<=>(const TableId&, const TableId&) = default;
};

/// Games share a table if they have the same mode, cells, rules, rivals and chosen seed. The map's
/// name, and a starting gear that the player can change, make no difference.
[[nodiscard]] TableId tableOf(const GameSetup& setup);

/// `setup` with food that its player could not have known. A race or a chosen seed gives the food
/// away; a daily challenge, or a level with a seed, has the same food for everyone and stays as it
/// is.
[[nodiscard]] GameSetup withUnknownFood(GameSetup setup);

/// Whether its player may have seen where the food falls, while others have not.
[[nodiscard]] bool isOnKnownFood(const GameSetup& setup);

/// The table that a game is shown with. A game on known food has another of its own.
[[nodiscard]] TableId rankingOf(const GameSetup& setup);

/// The mode, the map and whatever is unusual: "Classic · Maze · 3 foods". One line.
[[nodiscard]] Text titleOf(const GameSetup& setup);

/// The same in two lines, to go beside a picture: "Maze", and "Classic · 3 foods".
struct Caption {
    Text name;
    Text detail;

    [[nodiscard]] bool isLike(const Caption& other) const;
};

[[nodiscard]] Caption captionOf(const GameSetup& setup);

/// The map's name, worded so that it is not taken for a second mode.
[[nodiscard]] Text nameOfBoard(const GameSetup& setup);

} // namespace snake
