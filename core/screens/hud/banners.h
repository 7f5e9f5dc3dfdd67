#pragma once

#include "core/screens/hud/display.h"
#include "core/session/session.h"

/// What is said of a game before it starts, in a pause and at its end.
namespace snake {

/// Nothing while all goes on as usual. A prompt names keys as `keys` has them.
[[nodiscard]] std::optional<Banner> bannerOf(const Session& session, const Keymap& keys = {});

/// How a game ended, in a few words.
[[nodiscard]] Text endingOf(const Game& game);

/// Whether the score has passed the table's best, and any ghost's. A level goes by its moves.
[[nodiscard]] bool isNewBest(const Session& session);

/// Whether a game that is over is a level not passed or a race not won. Neither gets praise.
[[nodiscard]] bool isDefeat(const Session& session);

/// Whose recording it is, for a panel or a banner.
[[nodiscard]] Text nameOfGhost(const Recording& ghost);

} // namespace snake
