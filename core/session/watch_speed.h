#pragma once

#include "core/session/session.h"

#include <algorithm>

namespace snake {

/// How much faster than it was played a game is shown: a power of two, or flat out.
class WatchSpeed {
public:
    constexpr WatchSpeed() = default;

    static constexpr WatchSpeed quarter() { return WatchSpeed(-2); }
    static constexpr WatchSpeed sixteenfold() { return WatchSpeed(4); }
    static constexpr WatchSpeed flatOut() { return WatchSpeed(9); }

    [[nodiscard]] constexpr WatchSpeed faster() const
    {
        return std::min(WatchSpeed(m_doublings + 1), flatOut());
    }
    [[nodiscard]] constexpr WatchSpeed slower() const
    {
        return std::max(WatchSpeed(m_doublings - 1), quarter());
    }

    [[nodiscard]] Session::Duration scale(Milliseconds interval) const;
    [[nodiscard]] Text label() const;

    friend constexpr auto operator<=>(WatchSpeed, WatchSpeed) = default;

private:
    explicit constexpr WatchSpeed(int doublings) : m_doublings(doublings) {}

    [[nodiscard]] int factor() const;

    int m_doublings = 0;
};

} // namespace snake
