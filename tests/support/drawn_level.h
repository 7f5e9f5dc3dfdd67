#pragma once

#include "tests/support/drawn_game.h"

namespace snake::test {

/// The text of a `snakemap 3` with these header lines and this grid.
[[nodiscard]] std::string levelText(std::string_view header, const Rows& rows);

/// That map as the reader gives it. It must be playable.
[[nodiscard]] Map drawnLevel(std::string_view header, const Rows& rows);

/// A puzzle in steps with a box, a plate, a door, a key, an arrow, a food and an exit.
[[nodiscard]] std::string samplePuzzleText();
/// Its only shortest solution, in the letters of W A S D.
inline constexpr std::string_view kSamplePuzzleRoute = "ddsdddds";

[[nodiscard]] GameSetup levelSetup(const Map& level);

} // namespace snake::test
