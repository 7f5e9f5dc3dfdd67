#pragma once

#include "core/model/recording.h"
#include "core/session/session.h"

#include <string>

namespace snake::test {

inline constexpr std::chrono::sys_days kSampleDay{std::chrono::year(2026) / 12 / 25};

/// A classic game on a map where each of the first 30 ticks eats a food worth 10.
[[nodiscard]] GameSetup feastSetup();

/// A finished game of `setup` that goes straight on for `ticks`, then turns up into the wall. It is
/// dated `second` seconds into kSampleDay.
[[nodiscard]] Recording feastGame(int ticks, std::string player = "Ann", int second = 0,
                                  GameSetup setup = feastSetup());

/// Up to `ticks` of a game in which every snake heads for food and avoids what it would hit.
[[nodiscard]] Recording chasedGame(GameSetup setup, Tick ticks);

/// The way that such a snake goes next.
[[nodiscard]] Heading towardsFood(const Game& game, SnakeId id = kFirstSnake);

[[nodiscard]] Key arrowFor(Heading heading);

} // namespace snake::test
