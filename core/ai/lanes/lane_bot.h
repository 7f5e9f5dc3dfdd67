#pragma once

#include "core/ai/bot.h"

namespace snake {

/// The autopilot for a snake that lies in lanes and is alone on the board. It wins, unless
/// the floor is odd by odd and the snake is still owed growth when one cell is left.
///
/// The lanes keep it safe, so all its thought goes into speed: of the routes to food that a beam
/// search finds, it takes the one that leaves the next food nearest, wherever that may fall.
///
/// Nothing if the map has no lanes, or the snake does not lie in them.
[[nodiscard]] std::unique_ptr<Bot> makeLaneBot(const Position& position, SnakeId id);

} // namespace snake
