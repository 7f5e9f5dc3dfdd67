#pragma once

#include "core/model/setup.h"
#include "core/text/text.h"

namespace snake {

class MapLibrary;

/// Whether some choice of options gives this very game. A file can say anything, such as the rules
/// of one mode under the name of another, or an easy map as the day's challenge.
[[nodiscard]] bool isFairSetup(const GameSetup& setup, const MapLibrary& maps);

/// The same, with the reason. It decides both what is imported and what a race can earn.
[[nodiscard]] Result<> checkFairSetup(const GameSetup& setup, const MapLibrary& maps);

} // namespace snake
