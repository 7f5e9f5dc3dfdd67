#pragma once

#include "core/model/game.h"

#include <string>
#include <string_view>
#include <vector>

namespace snake::test {

using Rows = std::vector<std::string>;

/// A map from the symbols of a `.snakemap` grid.
[[nodiscard]] Map drawnMap(const Rows& rows);

/// A game of `mode` on a drawn map, with as many snakes as the mode has.
[[nodiscard]] GameSetup drawnSetup(const Rows& rows, Mode mode = Mode::Classic,
                                   Seed seed = Seed{1});

/// A game in mid-play. Each of `^>v<` is a head. The first snake's body is `1`, `2`, `3`… counted
/// from its tail, and the second snake's is `a`, `b`, `c`…; any others are a head alone.
[[nodiscard]] Game drawnGame(const Rows& rows, Rules rules = {});

/// The board as drawnGame() takes it, but with `o` for any body and `$` for a bonus.
[[nodiscard]] Rows pictureOf(const Game& game);

/// `U` `D` `L` `R` `+` `-` press a key for one snake, and `.` is a tick.
void play(Game& game, std::string_view script, SnakeId id = kFirstSnake);

} // namespace snake::test
