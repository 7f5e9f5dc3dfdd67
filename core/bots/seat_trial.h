#pragma once

#include "core/bots/effort.h"
#include "core/model/setup.h"

#include <optional>
#include <vector>

namespace snake {

/// How each seat of an arena fared between equal bots.
struct SeatWins {
    std::vector<int> wins; ///< By snake.
    int matches = 0;       ///< The drawn ones too.

    /// The seat that is furthest from an equal share of the wins, if that is too far for chance.
    [[nodiscard]] std::optional<SnakeId> oddSeat() const;
    [[nodiscard]] int decided() const;
};

inline constexpr int kSeatMatches = 200;

/// Plays kSeatMatches matches of one round, or as many as `effort` allows, with a normal bot in
/// every seat of `match`. The seeds are always the same.
[[nodiscard]] SeatWins trySeats(GameSetup match, const Effort& effort = {});

} // namespace snake
