#pragma once

#include "core/bots/track.h"
#include "core/model/position.h"

namespace snake {

/// The next cell on a shortest way after which a lone snake can follow `track`, which is turned
/// that way round. Nothing if there is none among the `most` shortest ways.
[[nodiscard]] std::optional<Cell> stepOnTo(Track& track, const Position& position,
                                           const Snake& snake, std::size_t most);

/// Whether a lone snake can come to lie along `track`, which is whole, wherever each food falls.
/// False too if that takes long to tell. One food is on the board, once the map's own are eaten.
[[nodiscard]] bool canAlwaysEnter(const Track& track, const Position& position);

} // namespace snake
