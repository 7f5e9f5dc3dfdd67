#pragma once

#include "core/session/game_choice.h"
#include "core/text/text.h"

/// From what a player chose to the rules, the seats and the seed of a game.
namespace snake {

/// The game of `choice` on a map in hand. `choice.map` and `choice.field` are not used, and a seed
/// that is left open is drawn at random.
[[nodiscard]] Result<GameSetup> setupOn(Map map, const GameChoice& choice);

/// What a player may choose however the rest was settled: the gear, and who steers.
void applyPreferences(GameSetup& setup, const GameChoice& choice);

/// Fails if `choice` has twists and its mode takes none.
[[nodiscard]] Result<> checkTwists(const GameChoice& choice);

/// "Play again": the same game with a new seed, unless its seed was chosen.
[[nodiscard]] GameSetup rematchOf(GameSetup setup);

} // namespace snake
