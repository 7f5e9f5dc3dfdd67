#pragma once

#include "core/model/map.h"
#include "core/model/mode.h"

#include <algorithm>
#include <array>
#include <string>

namespace snake {

/// A chosen seed lets a player learn where the food comes, so it has its own score table.
enum class SeedOrigin : std::uint8_t { Random, Chosen };

/// All that is settled before a game starts. The map has a start for each of `rules.snakes`.
struct GameSetup {
    Mode mode = Mode::Classic;
    Map map;
    Rules rules;
    Seed seed{};
    SeedOrigin seedOrigin = SeedOrigin::Random;
    std::array<ControllerKind, kMaxSnakes> controllers{};

    /// Which challenge this is, if any: a campaign level's number, or a daily's YYYY-MM-DD.
    std::string challenge;

    [[nodiscard]] ControllerKind controllerOf(SnakeId id) const
    {
        return controllers[std::to_underlying(id)];
    }

    /// People take the first snakes, and bots the rest.
    [[nodiscard]] int people() const
    {
        return static_cast<int>(std::count(controllers.begin(), controllers.begin() + rules.snakes,
                                           ControllerKind::Person));
    }

    friend bool operator==(const GameSetup&, const GameSetup&) = default;
};

} // namespace snake
