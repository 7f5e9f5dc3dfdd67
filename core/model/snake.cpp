#include "core/model/snake.h"

#include <algorithm>

namespace snake {

Snake::Snake(SnakeId id, std::span<const Segment> body, int growth, int room)
    : m_id(id)
    , m_ring(static_cast<std::size_t>(room))
    , m_length(static_cast<int>(body.size()))
    , m_growth(growth)
    , m_heading(body.front().heading)
{
    assert(m_length <= room);
    std::ranges::copy(body, m_ring.begin());
}

Steering Snake::steer(Heading heading)
{
    if (heading == course()) {
        return Steering::OnCourse;
    }
    if (heading == opposite(course()) || m_turnCount == kMaxQueuedTurns) {
        return Steering::Ignored;
    }
    m_turns[m_turnCount++] = heading;
    return Steering::Queued;
}

void Snake::takeTurn()
{
    if (m_turnCount > 0) {
        m_heading = m_turns.front();
        std::ranges::rotate(m_turns, m_turns.begin() + 1);
        --m_turnCount;
    }
}

void Snake::die(Death death)
{
    m_death = death;
    m_vacated.reset();
    m_turnCount = 0;
}

std::optional<Cell> Snake::pullTail()
{
    if (m_growth > 0) {
        --m_growth;
        m_vacated.reset();
        return std::nullopt;
    }
    return dropTail();
}

void Snake::pushHead(Cell cell)
{
    assert(static_cast<std::size_t>(m_length) < m_ring.size());
    m_headSlot = (m_headSlot == 0 ? m_ring.size() : m_headSlot) - 1;
    m_ring[m_headSlot] = {cell, m_heading};
    ++m_length;
}

void Snake::pack()
{
    std::ranges::rotate(m_ring, m_ring.begin() + static_cast<std::ptrdiff_t>(m_headSlot));
    m_ring = std::vector(m_ring.begin(), m_ring.begin() + m_length);
    m_headSlot = 0;
}

void Snake::unpack(Size area)
{
    m_ring.resize(static_cast<std::size_t>(area.area()));
}

Cell Snake::dropTail()
{
    const Segment last = segment(m_length - 1);
    m_vacated = last;
    --m_length;
    return last.cell;
}

} // namespace snake
