#pragma once

#include "core/model/board.h"
#include "core/model/cell_set.h"
#include "core/model/snake.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace snake {

struct Bonus {
    enum class Kind : std::uint8_t { ExtraPoints, SlowDown, Shrink };

    Kind kind = Kind::ExtraPoints;
    Cell cell;
    int ticksLeft = 0; ///< Ticks in which it can still be taken.
    int lifetime = 0;
};

/// All that a player can see on the board. It holds no seed, so a bot given one cannot cheat.
class Position {
public:
    Position(std::shared_ptr<const Board> board, std::vector<Snake> snakes);

    [[nodiscard]] const Board& board() const { return *m_board; }
    [[nodiscard]] std::span<const Snake> snakes() const { return m_snakes; }
    [[nodiscard]] const Snake& snake(SnakeId id) const { return m_snakes[std::to_underlying(id)]; }
    [[nodiscard]] std::optional<SnakeId> occupant(Cell cell) const { return m_occupants[cell]; }
    [[nodiscard]] const CellSet& food() const { return m_food; }
    [[nodiscard]] const std::optional<Bonus>& bonus() const { return m_bonus; }

    /// Where food can ever appear.
    [[nodiscard]] const CellSet& foodCells() const { return *m_foodCells; }

    /// The food cells with nothing on them.
    [[nodiscard]] const CellSet& freeCells() const { return m_free; }

    /// The cells whose content changed since forgetChanges(), which a game calls before each tick.
    [[nodiscard]] const CellSet& changes() const { return m_changes; }

    /// For steering; a body changes only through the functions below.
    [[nodiscard]] Snake& snake(SnakeId id) { return m_snakes[std::to_underlying(id)]; }

    void kill(SnakeId id, Death death);
    void pullTail(SnakeId id);

    /// Any food on `cell` is gone.
    void pushHead(SnakeId id, Cell cell);
    void shorten(SnakeId id, int length);
    void addFood(Cell cell);
    void setBonus(const std::optional<Bonus>& bonus);
    void forgetChanges();

private:
    void take(Cell cell);
    void release(Cell cell);
    void vacate(Cell cell);

    std::shared_ptr<const Board> m_board;
    std::vector<Snake> m_snakes;
    std::shared_ptr<const CellSet> m_foodCells;
    Grid<std::optional<SnakeId>> m_occupants;
    CellSet m_food;
    CellSet m_free;
    CellSet m_changes;
    std::optional<Bonus> m_bonus;
};

} // namespace snake
