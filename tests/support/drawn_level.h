#pragma once

#include "tests/support/drawn_game.h"

namespace snake::test {

/// The text of a `snakemap 3` with these header lines and this grid.
[[nodiscard]] std::string levelText(std::string_view header, const Rows& rows);

/// That map as the reader gives it. It must be playable.
[[nodiscard]] Map drawnLevel(std::string_view header, const Rows& rows);

[[nodiscard]] GameSetup levelSetup(const Map& level);

} // namespace snake::test
