#pragma once

#include "core/model/game_event.h"
#include "core/model/position.h"
#include "core/model/puzzle_rules.h"

#include <vector>

// The pieces of a puzzle as they stand in a Position.

namespace snake {

/// A Position as the PuzzleState that the rules ask for.
class PuzzleView {
public:
    using Place = Cell;

    explicit PuzzleView(const Position& position) : m_position(position) {}

    [[nodiscard]] Cell head() const { return snake().head(); }
    [[nodiscard]] Cell tail() const { return snake().tail(); }
    [[nodiscard]] bool isGrowing() const { return snake().growth() > 0; }
    [[nodiscard]] int foodsToEat() const { return m_position.foodsToEat().value_or(1); }

    [[nodiscard]] bool hasSnake(Cell cell) const { return m_position.occupant(cell).has_value(); }
    [[nodiscard]] bool hasFood(Cell cell) const { return m_position.food().contains(cell); }
    [[nodiscard]] bool hasKey(Cell cell) const { return has(TileKind::Key, cell); }
    [[nodiscard]] bool hasBox(Cell cell) const { return has(TileKind::Box, cell); }

    [[nodiscard]] Tile tile(Cell cell) const { return board().tiles()[cell]; }
    [[nodiscard]] std::span<const Cell> placesOf(Tile tile) const { return board().cellsOf(tile); }
    [[nodiscard]] Cell ahead(Cell cell, Heading way) const { return board().target(cell, way); }
    [[nodiscard]] Cell beside(Cell cell, Heading way) const
    {
        return wrapped(cell, way, board().size());
    }

private:
    [[nodiscard]] const Board& board() const { return m_position.board(); }
    [[nodiscard]] const Snake& snake() const { return m_position.snake(kFirstSnake); }
    [[nodiscard]] bool has(TileKind kind, Cell cell) const
    {
        return m_position.tileAt(cell).kind() == kind;
    }

    const Position& m_position;
};

/// Whether `cell` has an open door, an open exit or a pressed plate.
[[nodiscard]] bool isActive(const Position& position, Cell cell);

/// Where the pieces of one kind are now, in reading order.
[[nodiscard]] std::vector<Cell> cellsWith(const Position& position, TileKind kind);

/// Notes the plates and doors that a move may change, to tell afterwards which it did.
class PieceWatch {
public:
    PieceWatch(const Position& before, const PuzzleMove<Cell>& move);

    /// Also adds the doors that opened or shut to the position's changes.
    void report(Position& after, GameEvents& events) const;

private:
    struct Plate {
        Cell cell;
        bool wasPressed = false;
    };

    std::array<std::optional<Plate>, 3> m_plates{}; ///< Under the tail, the head and the box.
    std::array<bool, enumCount<DoorColour>()> m_wereOpen{};
};

} // namespace snake
