#include "core/bots/outlook.h"

#include <algorithm>

namespace snake {

Outlook::Outlook(const Position& position, SnakeId id)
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
}

bool Outlook::isFull() const
{
    return std::ranges::all_of(m_position->foodCells(), [&](Cell cell) { return wait(cell) > 0; });
}

void Outlook::advance(Segment step)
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
