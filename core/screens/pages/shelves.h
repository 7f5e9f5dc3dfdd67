#pragma once

#include "core/model/random.h"
#include "core/screens/descriptions.h"
#include "core/session/game_choice.h"

namespace snake::screens {

class Navigator;

inline constexpr Gear kLivelyGear(7);

/// All that is chosen by pictures for a game of Play, Sprint or Versus.
[[nodiscard]] std::vector<Shelf> shelvesFor(const GameChoice& choice, Navigator& navigator);

/// One to three twists, never the same set as `current`.
[[nodiscard]] Twists surpriseTwists(Twists current, Random random);

} // namespace snake::screens
