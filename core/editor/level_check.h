#pragma once

#include "core/model/map.h"
#include "core/text/text.h"

#include <vector>

namespace snake::editor {

/// What is wrong with a level's goal, stars and rivals, on a map with this many starts. None of it
/// keeps the map from being saved or played.
[[nodiscard]] std::vector<Text> levelProblems(const MapInfo& level, int starts);

} // namespace snake::editor
