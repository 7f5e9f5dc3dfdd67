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
    Heading onward = m_heading;
    std::size_t place = 0;
    for (const Segment segment : body) {
        m_ring[place++] = {segment.cell, {segment.heading, opposite(onward)}};
        onward = segment.heading;
    }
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
    if (m_turnCount > 0 && m_restTicks == 0) {
        m_heading = m_turns.front();
        std::ranges::rotate(m_turns, m_turns.begin() + 1);
        --m_turnCount;
    }
}

void Snake::dropTurn()
{
    const auto queued = m_turns;
    const std::size_t count = std::exchange(m_turnCount, 0);
    for (std::size_t later = 1; later < count; ++later) {
        steer(queued[later]);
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
    const Heading back = opposite(m_heading);
    m_ring[m_headSlot].headings[1 - m_way] = back;
    m_headSlot = placeAfter(m_ring.size() - 1);
    Slot& head = m_ring[m_headSlot];
    head.cell = cell;
    head.headings[m_way] = m_heading;
    head.headings[1 - m_way] = back;
    ++m_length;
    m_hasMoved = true;
}

void Snake::wait()
{
    m_restTicks = std::max(0, m_restTicks - 1);
    m_vacated.reset();
    m_hasMoved = false;
}

void Snake::reverse(int restTicks)
{
    m_headSlot = placeOf(m_length - 1);
    m_way = 1 - m_way;
    m_heading = segment(0).heading;
    m_turnCount = 0;
    wait();
    m_restTicks = restTicks;
}

void Snake::pack()
{
    std::vector<Slot> body(static_cast<std::size_t>(m_length));
    for (std::size_t index = 0; index < body.size(); ++index) {
        const Slot& slot = m_ring[placeAfter(index)];
        body[index] = {slot.cell, {slot.headings[m_way], slot.headings[1 - m_way]}};
    }
    m_ring = std::move(body);
    m_headSlot = 0;
    m_way = 0;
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
