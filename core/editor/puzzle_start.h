#pragma once

#include "core/model/map.h"

// How a map comes to be a puzzle, with no form to fill in.

namespace snake::editor {

/// Room for one idea, and little enough for the solver to answer at once.
inline constexpr Size kNewPuzzleSize{12, 9};

/// A walled room that is played in steps, with a start and an exit.
[[nodiscard]] Map newPuzzle(Size size = kNewPuzzleSize);

/// If `map` is the empty field that a new map starts as: a new puzzle with its names.
[[nodiscard]] std::optional<Map> puzzleInPlaceOf(const Map& map);

/// `after` is an edit of `before`. If it has become a puzzle or ceased to be one, it loses its
/// stars, and a goal that is more than a puzzle's food.
[[nodiscard]] Map withFittingRules(const Map& before, Map after);

/// The pace that `map` has once `drawn` are its tiles. Its first piece makes it a puzzle in steps,
/// unless that is an exit for a level.
[[nodiscard]] Pace paceAfterDrawing(const Map& map, const Tiles& drawn);

} // namespace snake::editor
