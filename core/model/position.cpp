#include "core/model/position.h"

#include "core/model/food_cells.h"

namespace snake {
namespace {

std::vector<Cell> headsOf(std::span<const Snake> snakes)
{
    std::vector<Cell> heads;
    for (const Snake& snake : snakes) {
        heads.push_back(snake.head());
    }
    return heads;
}

} // namespace

Position::Position(std::shared_ptr<const Board> board, std::vector<Snake> snakes)
    : m_board(std::move(board))
    , m_snakes(std::move(snakes))
    , m_foodCells(std::make_shared<CellSet>(snake::foodCells(*m_board, headsOf(m_snakes))))
    , m_occupants(m_board->size())
    , m_food(m_board->size())
    , m_free(*m_foodCells)
    , m_changes(m_board->size())
{
    for (const Snake& snake : m_snakes) {
        for (const Cell cell : snake.body()) {
            m_occupants[cell] = snake.id();
            take(cell);
        }
    }
    for (const Cell cell : *m_foodCells) {
        if (m_board->tiles()[cell] == Tile::food()) {
            addFood(cell);
        }
    }
}

void Position::kill(SnakeId id, Death death)
{
    snake(id).die(death);
    m_changes.insert(snake(id).head());
}

void Position::pullTail(SnakeId id)
{
    if (const auto left = snake(id).pullTail()) {
        vacate(*left);
    }
}

void Position::pushHead(SnakeId id, Cell cell)
{
    Snake& mover = snake(id);
    if (mover.length() > 0) {
        m_changes.insert(mover.head());
    }
    mover.pushHead(cell);
    m_occupants[cell] = id;
    m_food.erase(cell);
    take(cell);
}

void Position::shorten(SnakeId id, int length)
{
    while (snake(id).length() > length) {
        vacate(snake(id).dropTail());
    }
}

void Position::addFood(Cell cell)
{
    m_food.insert(cell);
    take(cell);
}

void Position::setBonus(const std::optional<Bonus>& bonus)
{
    if (m_bonus && !m_occupants[m_bonus->cell]) {
        release(m_bonus->cell);
    }
    m_bonus = bonus;
    if (m_bonus) {
        take(m_bonus->cell);
    }
}

void Position::forgetChanges()
{
    while (!m_changes.empty()) {
        m_changes.erase(m_changes.cells().back());
    }
}

void Position::take(Cell cell)
{
    m_free.erase(cell);
    m_changes.insert(cell);
}

void Position::release(Cell cell)
{
    if (m_foodCells->contains(cell)) {
        m_free.insert(cell);
    }
    m_changes.insert(cell);
}

void Position::vacate(Cell cell)
{
    m_occupants[cell].reset();
    release(cell);
}

} // namespace snake
