#include "core/bots/scout.h"

#include <algorithm>
#include <limits>

namespace snake {

bool isCrossable(const Position& position, Cell cell)
{
    return position.occupant(cell) == kFirstSnake
           && (position.isGap(cell) || position.twists().has(Twist::Peaceful));
}

Prospect Scout::look(const Position& position)
{
    noteObstacles(position);
    const Snake& self = position.snake(kFirstSnake);
    const bool needsKey = std::ranges::all_of(position.food(), [&](Cell cell) {
        return position.itemAt(cell)->kind == Item::Kind::LockedFood;
    });
    const auto isGoal = [&](Cell cell) {
        const Item* item = position.itemAt(cell);
        return item && (needsKey ? item->kind == Item::Kind::Key : position.food().contains(cell));
    };

    std::optional<int> distance;
    bool hasWayOut = false;
    m_reached.emplace_back(self.head(), 0);
    for (std::size_t next = 0; next < m_reached.size() && !(distance && hasWayOut); ++next) {
        const auto [from, moves] = m_reached[next];
        for (const Heading heading : kHeadings) {
            const auto to = position.board().neighbour(from, heading);
            if (!to || m_notes[*to].isReached || m_notes[*to].opensAt > moves + 1
                || (moves == 0 && heading == opposite(self.heading()))) {
                continue;
            }
            m_notes[*to].isReached = true;
            m_reached.emplace_back(*to, moves + 1);
            // A snake can follow a tail for ever, and outwait its own in a room larger than itself.
            hasWayOut = hasWayOut || m_notes[*to].opensAt > 0
                        || std::ssize(m_reached) > self.length() + self.growth();
            if (!distance && isGoal(*to)) {
                distance = self.restTicks() + moves + 1;
            }
        }
    }
    // With no way to the goal, more room is better.
    const Prospect prospect{.isShutIn = !hasWayOut,
                            .needsKey = needsKey,
                            .distance = distance.value_or(2 * m_notes.size().area()
                                                          - static_cast<int>(m_reached.size()))};
    wipe();
    return prospect;
}

void Scout::noteObstacles(const Position& position)
{
    for (const Snake& snake : position.snakes()) {
        int opensAt = snake.length() + snake.growth();
        for (const Cell cell : snake.body()) {
            close(cell, isCrossable(position, cell) ? 1 : opensAt);
            --opensAt;
        }
    }
    for (const Item& item : position.items()) {
        if (position.hazardAt(item.cell) || item.kind == Item::Kind::LockedFood) {
            close(item.cell, std::numeric_limits<int>::max());
        }
    }
}

void Scout::close(Cell cell, int opensAt)
{
    m_notes[cell].opensAt = std::max(m_notes[cell].opensAt, opensAt);
    m_closed.push_back(cell);
}

void Scout::wipe()
{
    for (const Cell cell : m_closed) {
        m_notes[cell] = {};
    }
    for (const auto& [cell, moves] : m_reached) {
        m_notes[cell] = {};
    }
    m_closed.clear();
    m_reached.clear();
}

} // namespace snake
