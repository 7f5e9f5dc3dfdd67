#pragma once

#include "core/model/map.h"
#include "core/model/mode.h"
#include "core/model/setup.h"
#include "core/text/text.h"

#include <vector>

namespace snake::editor {

/// What is wrong with a level's goal, stars and rivals, on a map with this many starts. None of it
/// keeps the map from being saved or played.
[[nodiscard]] std::vector<Text> levelProblems(const Map& map, int starts);

/// What a map is for: a level if it has a goal or is a puzzle, else an arena if it has several
/// starts.
[[nodiscard]] Mode testModeOf(const Map& map);

/// The game that F5 plays. An arena gets a bot on every other start.
[[nodiscard]] Result<GameSetup> testSetup(const Map& map, std::optional<Gear> usualGear);

/// `map` with the player's start moved to `cell`, facing the longest free run. On another start,
/// the player takes that one.
[[nodiscard]] Result<Map> startedAt(Map map, Cell cell);

} // namespace snake::editor
