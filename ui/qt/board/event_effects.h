#pragma once

#include "core/model/game.h"
#include "ui/qt/board/effect_art.h"

#include <vector>

namespace snake::qt {

/// The flourishes that what happened in the last tick earns, but for a death and points.
[[nodiscard]] std::vector<Effect> effectsOfEvents(const Game& game, const BoardColours& colours);

/// Whether the last tick changed more of the picture than the cells that the rules name.
[[nodiscard]] bool reshapesSnakes(const Game& game);

} // namespace snake::qt
