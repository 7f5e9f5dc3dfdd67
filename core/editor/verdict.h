#pragma once

#include "core/analysis/assessment.h"

#include <vector>

// What the editor says of an assessment, and what it keeps of it.

namespace snake::editor {

/// A few words, for the line above the map.
[[nodiscard]] Text headlineOf(const Map& map, const Assessment& found);

/// The sentences behind that line. A puzzle that is settled needs none.
[[nodiscard]] std::vector<Text> detailsOf(const Map& map, const Assessment& found);

/// Whether one solution fits every game of the map: it is a puzzle, or a level with a seed.
[[nodiscard]] bool canHoldSolution(const Map& map);

/// The map's header with the solution that was found, or with none. A puzzle's stars follow suit.
[[nodiscard]] MapInfo provedInfo(const Map& map, const Assessment& found);

} // namespace snake::editor
