#pragma once

#include "core/model/map.h"
#include "core/model/mode.h"
#include "core/text/text.h"

namespace snake::editor {

/// What a map is for: a level if it has a goal, else an arena if it has several starts.
[[nodiscard]] Mode testModeOf(const Map& map);

/// `map` with the player's start moved to `cell`, facing the longest free run. On another start,
/// the player takes that one.
[[nodiscard]] Result<Map> startedAt(Map map, Cell cell);

} // namespace snake::editor
