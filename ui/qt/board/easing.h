#pragma once

#include <algorithm>

namespace snake::qt {

/// How far `time` has come through the `length` that begins at `start`, from 0 to 1.
[[nodiscard]] constexpr double progressIn(double time, double start, double length)
{
    return std::clamp((time - start) / length, 0.0, 1.0);
}

/// From 0 to 1, slowing down.
[[nodiscard]] constexpr double easeOut(double progress)
{
    const double left = 1 - progress;
    return 1 - left * left * left;
}

/// From 0 to a little past 1, and back.
[[nodiscard]] constexpr double easeOutBack(double progress)
{
    const double left = 1 - progress;
    return 1 - 3.2 * left * left * left + 2.2 * left * left;
}

} // namespace snake::qt
