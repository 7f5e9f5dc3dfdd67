#pragma once

#include "core/model/map.h"
#include "core/text/text.h"

#include <vector>

namespace snake::editor {

/// What is wrong with a level's goal, stars and rivals, on a map with this many starts. None of it
/// keeps the map from being saved or played.
[[nodiscard]] std::vector<Text> levelProblems(const MapInfo& level, int starts);

/// A level's first stars bring it the `spare` seed if it has none, so that they are fair.
[[nodiscard]] MapInfo seededForStars(const MapInfo& before, MapInfo edited, Seed spare);

} // namespace snake::editor
