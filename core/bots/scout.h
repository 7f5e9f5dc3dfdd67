#pragma once

#include "core/model/position.h"

#include <vector>

namespace snake {

/// How things look for the first snake. It is a guess: the game has the last word.
struct Prospect {
    bool isShutIn = false;
    bool needsKey = false; ///< All the food is locked.
    int distance = 0;      ///< In moves, to the nearest food, or else the nearest key.
};

/// Whether the first snake's own body is on `cell`, and no obstacle to it.
[[nodiscard]] bool isCrossable(const Position& position, Cell cell);

/// Sizes up one position after another on one map, without allocating.
class Scout {
public:
    explicit Scout(Size area) : m_notes(area) {}

    [[nodiscard]] Prospect look(const Position& position);

private:
    struct Note {
        int opensAt = 0; ///< The first move that may enter the cell.
        bool isReached = false;
    };

    void noteObstacles(const Position& position);
    void close(Cell cell, int opensAt);
    void wipe();

    Grid<Note> m_notes;
    std::vector<Cell> m_closed;
    std::vector<std::pair<Cell, int>> m_reached; ///< With the moves to each, nearest first.
};

} // namespace snake
