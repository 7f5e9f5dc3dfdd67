#pragma once

#include <cstdint>

namespace snake::qt {

enum class Sound : std::uint8_t { Start, Eat, Bonus, Dash, NewBest, Crash, Win };

} // namespace snake::qt
