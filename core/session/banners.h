#pragma once

#include "core/model/game.h"
#include "core/session/display.h"

namespace snake {

[[nodiscard]] Banner readyBanner(const Game& game);
[[nodiscard]] Banner roundBanner(const Game& game);

/// How the game ended and what it came to, without the closing question.
[[nodiscard]] Banner endBanner(const Game& game);

} // namespace snake
