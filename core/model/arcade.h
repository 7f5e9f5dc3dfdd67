#pragma once

#include "core/model/position.h"

namespace snake {

/// What Pace::Arcade adds for the first snake: rising speed, the multiplier and the bonuses.
/// Everything is counted in ticks and foods, never by the clock.
class Arcade {
public:
    static constexpr int kMaxMultiplier = 5;
    static constexpr int kFoodsPerBonus = 4;
    static constexpr int kSlowTicks = 60;
    static constexpr int kShrinkCells = 5;

    Arcade(Seed seed, Size mapSize, int startLength);

    [[nodiscard]] Milliseconds interval(int length) const;
    [[nodiscard]] Points foodPoints() const { return Points{10} * m_multiplier; }
    [[nodiscard]] int multiplier() const { return m_multiplier; }

    /// Ticks left in which a food keeps the multiplier going, out of comboWindow().
    [[nodiscard]] int comboTicksLeft() const { return m_comboTicksLeft; }
    [[nodiscard]] int comboWindow() const { return m_comboWindow; }
    [[nodiscard]] int slowTicksLeft() const { return m_slowTicksLeft; }

    /// Applies the bonus under the first snake's head, and returns the points that it gives.
    Points takeBonus(Position& position, Item::Kind kind);

    /// Runs the countdowns once the snakes have moved. `eaten` is the first snake's foods so far.
    void endTick(Position& position, int eaten);

private:
    void offerBonus(Position& position) const;

    Seed m_seed;
    int m_startLength;
    int m_comboWindow;
    int m_bonusLifetime;
    int m_eaten = 0;
    int m_multiplier = 1;
    int m_comboTicksLeft = 0;
    int m_slowTicksLeft = 0;
};

} // namespace snake
