#pragma once

#include "core/text/text.h"

#include <array>

/// All that snake-cli says to people. Its JSON and CSV are never translated.
namespace snake::msg::cli {

inline constexpr Message kJsonHelp = message("print JSON");
inline constexpr Message kTraceHelp = message("print one JSON state a line, for every tick");
inline constexpr Message kRecordHelp = message("write the game as a .snakegame");

inline constexpr Message kMissing = message("%1 is needed; see --help");
inline constexpr Message kWarning = message("warning: %1");

} // namespace snake::msg::cli
