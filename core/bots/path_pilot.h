#pragma once

#include "core/bots/forager.h"

namespace snake {

/// The autopilot for a snake that is owed so much growth that its tail will never move again. On a
/// floor with no cycle, only a path through every free cell can then win.
class PathPilot final : public Pilot {
public:
    /// Whether that is so, on a floor with an odd number of cells.
    [[nodiscard]] static bool isNeededIn(const Position& position, SnakeId id);

    /// Nothing if a short search finds no path.
    [[nodiscard]] static std::unique_ptr<Pilot> finding(const Position& position, SnakeId id);

    explicit PathPilot(std::vector<Cell> path) : m_path(std::move(path)) {}

    [[nodiscard]] Heading choose(const Position& position, SnakeId id) override;
    [[nodiscard]] std::span<const Cell> plan() const override;

private:
    std::vector<Cell> m_path;
    std::size_t m_taken = 0;
    Forager m_forager; ///< Takes over if a bonus has shortened the snake.
};

} // namespace snake
