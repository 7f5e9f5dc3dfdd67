#include "core/bots/lookahead.h"

#include <algorithm>

namespace snake {

Lookahead::Lookahead(const Position& position, SnakeId id)
    : m_position(&position)
    , m_laid(position.board().size())
    , m_head{position.snake(id).head(), position.snake(id).heading()}
    , m_growth(position.snake(id).growth())
{
    for (const Snake& snake : position.snakes()) {
        int order = snake.length();
        for (const Cell cell : snake.body()) {
            m_laid[cell] = snake.id() == id ? order-- : 2 * kNever;
        }
    }
    for (const Item& item : position.items()) {
        if (position.hazardAt(item.cell)) {
            m_laid[item.cell] = 2 * kNever;
        }
    }
}

bool Lookahead::isFull() const
{
    return std::ranges::all_of(m_position->foodCells(), [&](Cell cell) { return wait(cell) > 0; });
}

void Lookahead::advance(Segment step)
{
    if (hasFood(step.cell)) {
        ++m_growth;
    }
    if (m_growth > 0) {
        --m_growth;
    } else {
        ++m_pulled;
    }
    m_laid[step.cell] = m_laid[m_head.cell] + 1;
    m_head = step;
}

} // namespace snake
