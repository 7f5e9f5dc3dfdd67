#pragma once

#include "core/editor/test_play.h"
#include "core/play/prepare_game.h"

namespace snake::qt {

/// The game that F5 plays. An arena gets a bot on every other start.
[[nodiscard]] inline Result<GameSetup> testSetup(const Map& map, std::optional<Gear> usualGear)
{
    return setupOn(map, {.mode = editor::testModeOf(map),
                         .gear = usualGear,
                         .bots = static_cast<int>(startsOf(map.tiles).size()) - 1,
                         .botStrength = map.info.rivalStrength.value_or(GameChoice().botStrength)});
}

} // namespace snake::qt
