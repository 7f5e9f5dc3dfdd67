#pragma once

#include "core/model/board.h"
#include "core/model/cell_set.h"
#include "core/model/item.h"
#include "core/model/rules.h"
#include "core/model/snake.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace snake {

/// All that a player can see on the board. It holds no seed, so a bot given one cannot cheat.
class Position {
public:
    Position(std::shared_ptr<const Board> board, std::vector<Snake> snakes,
             const Rules& rules = {});

    /// addWall() replaces it, so keep no reference from one tick to the next.
    [[nodiscard]] const Board& board() const { return *m_board; }
    /// The walls that the map does not have, oldest first.
    [[nodiscard]] std::span<const Cell> addedWalls() const { return m_addedWalls; }
    [[nodiscard]] std::span<const Snake> snakes() const { return m_snakes; }
    [[nodiscard]] const Snake& snake(SnakeId id) const { return m_snakes[std::to_underlying(id)]; }
    [[nodiscard]] std::optional<SnakeId> occupant(Cell cell) const { return m_occupants[cell]; }

    [[nodiscard]] Twists twists() const { return m_twists; }
    /// Whether the first snake's body would have a gap on `cell`.
    [[nodiscard]] bool isGap(Cell cell) const
    {
        return m_twists.has(Twist::Gaps) && (cell.x + cell.y) % 2 != 0;
    }
    /// Whether a body lies on `cell` more than once.
    [[nodiscard]] bool isCrossing(Cell cell) const { return mayCross() && m_crossings[cell] > 0; }

    [[nodiscard]] std::span<const Item> items() const { return m_items; }
    [[nodiscard]] const Item* itemAt(Cell cell) const
    {
        return m_itemNumbers[cell] == 0 ? nullptr : &m_items[m_itemNumbers[cell] - 1U];
    }
    /// How the item on `cell` would kill a snake, if it would.
    [[nodiscard]] std::optional<Cause> hazardAt(Cell cell) const
    {
        const Item* item = itemAt(cell);
        return item ? kItemTypes[item->kind].kills : std::nullopt;
    }
    [[nodiscard]] const CellSet& food() const { return m_food; }
    /// The foods on the board, with a pair counted as one.
    [[nodiscard]] int servings() const { return m_food.count() - m_pairedFoods / 2; }
    [[nodiscard]] const std::optional<Item>& bonus() const { return m_bonus; }

    [[nodiscard]] bool isPuzzle() const { return m_tiles.size().width > 0; }
    /// The box or the door's key that lies on `cell` now, or else its tile in play. See pieces.h.
    [[nodiscard]] Tile tileAt(Cell cell) const
    {
        return isPuzzle() ? m_tiles[cell] : m_board->tiles()[cell].inPlay();
    }

    /// What the first snake has left of a level's goal.
    [[nodiscard]] std::optional<int> foodsToEat() const { return m_foodsToEat; }
    /// The ways out of a level. In any other game an exit is a wall.
    [[nodiscard]] std::span<const Cell> exits() const
    {
        return m_foodsToEat ? m_board->cellsOf(Tile::exit()) : std::span<const Cell>();
    }
    [[nodiscard]] bool isExitOpen() const { return m_foodsToEat == 0 && !exits().empty(); }

    /// Where food can ever appear.
    [[nodiscard]] const CellSet& foodCells() const { return *m_foodCells; }

    /// The food cells with nothing on them.
    [[nodiscard]] const CellSet& freeCells() const { return m_free; }

    /// Whether no more food can come, or the first snake is as long as there are food cells.
    [[nodiscard]] bool isFull() const;

    /// The cells whose content changed since forgetChanges(), which a game calls before each tick.
    [[nodiscard]] const CellSet& changes() const { return m_changes; }

    /// For steering; a body changes only through the functions below.
    [[nodiscard]] Snake& snake(SnakeId id) { return m_snakes[std::to_underlying(id)]; }

    void setTwists(Twists twists);
    void kill(SnakeId id, Death death);
    void pullTail(SnakeId id);

    /// Any food on `cell` is gone. Another item stays until the rules remove it.
    void pushHead(SnakeId id, Cell cell);
    void shorten(SnakeId id, int length);
    void reverse(SnakeId id, int restTicks);
    /// Replaces any item on its cell.
    void addItem(Item item);
    void removeItem(Cell cell);
    void addFood(Cell cell) { addItem({Item::Kind::Food, cell}); }
    void setBonus(std::optional<Item> bonus);
    /// `cell` is free, and the caller sees to it that a wall there shuts nothing in. Copies the
    /// board, which other positions may share.
    void addWall(Cell cell);
    /// Takes away the key or the box on `cell`.
    void removePiece(Cell cell);
    void addBox(Cell cell);
    void setFoodsToEat(int foods) { m_foodsToEat = foods; }
    /// For doors and exits, which change with what happens elsewhere.
    void noteChanges(std::span<const Cell> cells);
    void forgetChanges();

    /// Gives up all spare memory, for a Checkpoint. The position is of no use until unpack().
    void pack();
    void unpack();

private:
    [[nodiscard]] bool mayCross() const { return m_crossings.size().width > 0; }
    void take(Cell cell);
    void release(Cell cell);
    void vacate(Cell cell);

    std::shared_ptr<const Board> m_board;
    std::vector<Snake> m_snakes;
    std::shared_ptr<const CellSet> m_foodCells;
    Grid<std::optional<SnakeId>> m_occupants;
    CellSet m_free;
    CellSet m_changes;
    std::vector<Cell> m_addedWalls;
    Tiles m_tiles; ///< As tileAt() gives them; empty unless this is a puzzle.
    std::optional<int> m_foodsToEat;
    Twists m_twists;
    Grid<std::uint16_t>
        m_crossings; ///< Segments beyond the first; empty unless a twist allows any.

    std::vector<Item> m_items;
    // Three ways to find something in m_items at once.
    Grid<std::uint16_t> m_itemNumbers; ///< From 1; 0 for none.
    CellSet m_food;
    std::optional<Item> m_bonus;
    int m_pairedFoods = 0;
};

/// The snakes on the map's starts, each body laid straight behind its head, and the map's opening
/// food.
[[nodiscard]] Position openingPosition(const Map& map, const Rules& rules);

} // namespace snake
