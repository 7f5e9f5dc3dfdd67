#pragma once

#include "core/bots/track.h"
#include "core/model/position.h"

namespace snake {

/// The next cell on a shortest way after which a lone snake can follow `track`, which is turned
/// that way round. Nothing if there is none among the `most` shortest ways.
[[nodiscard]] std::optional<Cell> stepOnTo(Track& track, const Position& position,
                                           const Snake& snake, std::size_t most);

} // namespace snake
