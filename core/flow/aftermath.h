#pragma once

#include "core/flow/descriptions.h"
#include "core/storage/ranked_game.h"

namespace snake::flow {

/// What a finished game came to in the data folder, to show with its closing banner.
struct Aftermath {
    std::vector<Text> notes{};
    std::vector<RankedGame>
        neighbours{}; ///< The game's row between those next to it, in the top ten.
    int rank = 0;
    std::vector<Button> buttons{}; ///< Their keys are none of the game's.
};

} // namespace snake::flow
