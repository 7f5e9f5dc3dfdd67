#pragma once

#include "core/model/recording.h"

#include <vector>

namespace snake::editor {

/// The way that the player's head takes in a game.
struct Route {
    struct Step {
        Cell from;
        Heading heading = Heading::Right;
        Cell to; ///< Not beside `from` if the way is through a portal or over an edge.

        friend bool operator==(const Step&, const Step&) = default;
    };

    std::vector<Step> steps;
    std::vector<Cell> foods; ///< In the order that they are eaten.

    friend bool operator==(const Route&, const Route&) = default;
};

[[nodiscard]] Route routeOf(const Recording& game);

} // namespace snake::editor
