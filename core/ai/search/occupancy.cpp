#include "core/ai/search/occupancy.h"

namespace snake {

Occupancy::Occupancy(const Position& position, SnakeId id)
    : m_position(&position)
    , m_freeAt(position.board().size())
    , m_head{position.snake(id).head(), position.snake(id).heading()}
    , m_growth(position.snake(id).growth())
    , m_fullLength(position.snake(id).length() + m_growth)
{
    for (const Snake& snake : position.snakes()) {
        // Another snake may eat, and then its tail stays for one more move.
        int move = snake.length() + snake.growth() + (snake.id() == id ? 0 : 1);
        for (const Cell cell : snake.body()) {
            m_freeAt[cell] = move--;
        }
    }
    for (const Item& item : position.items()) {
        if (position.hazardAt(item.cell)) {
            m_freeAt[item.cell] = kNever;
        }
    }
}

bool Occupancy::isFull() const
{
    return std::ranges::all_of(m_position->foodCells(),
                               [&](Cell cell) { return freeAt(cell) > 0; });
}

void Occupancy::allowCrossing()
{
    for (const Cell cell : m_position->snake(kFirstSnake).body()) {
        if (canCrossAt(*m_position, cell)) {
            setFreeAt(cell, 0);
        }
    }
}

void Occupancy::advance(Segment step)
{
    ++(hasFood(step.cell) ? m_fullLength : m_hungryMoves);
    setFreeAt(step.cell, m_fullLength);
    m_head = step;
}

} // namespace snake
