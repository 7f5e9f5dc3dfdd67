#pragma once

#include "core/model/hash.h"
#include "core/model/setup.h"

namespace snake {

/// Of all that decides how a game plays: the mode, the cells, the rules, the seed and the drivers.
[[nodiscard]] Hash fingerprintOf(const GameSetup& setup);

} // namespace snake
