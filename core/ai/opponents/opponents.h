#pragma once

#include "core/model/position.h"

// The three opponents. Each move follows from the position alone, in whole numbers, so a continued
// game goes on as it would have, on any platform. None looks at another snake's queued turns.

namespace snake {

/// Makes for the nearest food, but is often late to turn, and sees only small traps. It is also
/// the rival in the campaign, whose stored solutions depend on every move that it makes.
[[nodiscard]] Heading easyMove(const Position& position, SnakeId id);

/// Takes the shortest way to the nearest food, and keeps out of places too small for it.
[[nodiscard]] Heading normalMove(const Position& position, SnakeId id);

/// Goes for food that it will reach first, holds ground, and shuts in a rival when it can.
[[nodiscard]] Heading hardMove(const Position& position, SnakeId id);

} // namespace snake
