#pragma once

#include "core/model/game.h"
#include "core/session/display.h"
#include "core/session/level.h"

#include <vector>

namespace snake {

/// The figures that matter under this game's rules, the most important first. `best` is the best
/// score in its table before this game, if it is ranked. A level shows its `record` instead.
[[nodiscard]] std::vector<PanelRow> panelOf(const Game& game, std::optional<Points> best,
                                            const LevelRecord& record = {});

/// What is being played, in a word or two: the mode, the level, or the autopilot.
[[nodiscard]] Text headingOf(const GameSetup& setup);

/// "Player 1", "Bot 3": the number is the one drawn on the snake. A lone bot has none.
[[nodiscard]] Text nameOfSnake(const GameSetup& setup, SnakeId id);

} // namespace snake
