#pragma once

#include <chrono>
#include <stop_token>
#include <utility>

namespace snake {

/// How long a search may go on. By default, until it is done.
struct Budget {
    using Clock = std::chrono::steady_clock;

    Clock::time_point deadline = Clock::time_point::max();
    std::stop_token stop{};

    [[nodiscard]] static Budget of(Clock::duration time, std::stop_token stop = {})
    {
        return {Clock::now() + time, std::move(stop)};
    }

    [[nodiscard]] bool isSpent() const { return stop.stop_requested() || Clock::now() >= deadline; }

    /// Half of the time that is left.
    [[nodiscard]] Budget half() const { return of((deadline - Clock::now()) / 2, stop); }
};

} // namespace snake
