#pragma once

#include "core/text/text.h"

/// The options that all three programs share, and what can be wrong with a choice of game.
namespace snake::msg::options {

inline constexpr Message kUsage = message("Usage: %1");

inline constexpr Message kNeedsValue = message("%1 needs a value");
inline constexpr Message kUnexpectedArgument = message("unexpected argument '%1'; see --help");
inline constexpr Message kNotInMode = message("%1 cannot be used with --mode %2");
inline constexpr Message kBadNumber = message("%1 must be a whole number from %2 to %3, not '%4'");
inline constexpr Message kBadWord = message("%1 must be one of %2, not '%3'");

inline constexpr Message kNoEffectWith = message("%1 has no effect with %2");

} // namespace snake::msg::options
