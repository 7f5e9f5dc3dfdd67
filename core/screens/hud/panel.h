#pragma once

#include "core/screens/hud/display.h"
#include "core/session/session.h"

#include <vector>

/// The figures beside the board.
namespace snake {

/// Those that matter under this game's rules, the most important first.
[[nodiscard]] std::vector<PanelRow> panelOf(const Session& session);

/// The few splits of a sprint that there is room for. Other games have none.
[[nodiscard]] std::vector<SplitRow> splitsOf(const Session& session);

/// What is being played, in a word or two: the mode, the level, or the autopilot.
[[nodiscard]] Text headingOf(const GameSetup& setup);

} // namespace snake
