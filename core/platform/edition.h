#pragma once

#include <cstdint>

namespace snake {

/// The two programs that a person plays.
enum class Edition : std::uint8_t { Desktop, Console };

} // namespace snake
