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

/// By how much `game` beats `ghost`; negative if the ghost wins. In a level or a sprint the quicker
/// wins, or else the one who ate more. Any other race goes by points.
[[nodiscard]] std::int64_t leadInRace(const Game& game, const Recording& ghost);

/// Puts first who won the race, and by how much. Only a win is a feat.
void addRace(Banner& banner, const Game& game, const Recording& ghost);

/// Before a race, says whom it is against and what there is to beat.
void addRival(Banner& banner, const Recording& ghost);

/// Whose recording it is, for a panel or a banner.
[[nodiscard]] Text nameOfGhost(const Recording& ghost);

} // namespace snake
