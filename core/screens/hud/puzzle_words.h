#pragma once

#include "core/input/keymap.h"
#include "core/screens/hud/display.h"
#include "core/session/session.h"

// What is said of a level's exit and of a puzzle's pieces.

namespace snake {

[[nodiscard]] Text aimOf(const Map& level);
/// What is left to do to pass a level.
[[nodiscard]] Text aimOf(const Game& game);

/// Why the first snake crashed, if it was on a piece.
[[nodiscard]] std::optional<Text> crashOnPiece(const Game& game);

/// Puts a hint, or that no move is left, in the place of the title and the detail.
void addAdvice(Banner& banner, const Session& session, const Keymap& keys);

/// For a screen reader: what the last step did, and what lies round the head.
[[nodiscard]] Text narrationOf(const Game& game);

} // namespace snake
