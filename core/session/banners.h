#pragma once

#include "core/model/recording.h"
#include "core/session/level.h"
#include "core/session/session.h"

namespace snake {

/// Before the first move of a game or a round.
[[nodiscard]] Banner readyBanner(const Game& game);

/// Who took the round that is over, and why. A session knows its players' names too.
[[nodiscard]] Banner roundBanner(const Game& game);
[[nodiscard]] Banner roundBanner(const Session& session);

/// How the game ended and what it came to, without the closing question.
[[nodiscard]] Banner endBanner(const Game& game);
[[nodiscard]] Banner endBanner(const Session& session);

/// Adds how the score stands to `best`, the best in its table before this game.
void addBest(Banner& banner, const Game& game, Points best);

/// Adds how the moves stand to `record`, the player's best on this level before this game.
void addRecord(Banner& banner, const Game& game, const LevelRecord& record);

/// Puts first who won the race, and by how much.
void addRace(Banner& banner, const Game& game, const Recording& ghost);

/// The first half of that. The player's `lead` is negative if the ghost won.
void addVerdict(Banner& banner, const Recording& ghost, std::int64_t lead, const Text& margin);

/// Whose recording it is, for a panel or a banner.
[[nodiscard]] Text nameOfGhost(const Recording& ghost);

} // namespace snake
