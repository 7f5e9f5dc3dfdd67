#pragma once

#include "core/model/recording.h"
#include "core/text/text.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace snake {

/// Each press is the ticks since the one before, a small letter for any snake but the first, and
/// the key: `3U0L12bD`.
[[nodiscard]] std::string writeInputs(std::span<const Press> presses);

/// Refuses a press by a snake that is not in the game, or after `lastTick`.
[[nodiscard]] Result<std::vector<Press>> readInputs(std::string_view text, int snakes,
                                                    Tick lastTick);

} // namespace snake
