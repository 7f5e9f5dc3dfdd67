#pragma once

#include "core/model/geometry.h"
#include "core/model/units.h"

#include <array>
#include <cassert>
#include <optional>
#include <ranges>
#include <span>
#include <vector>

namespace snake {

/// One cell of a body, and the heading in which the snake entered it.
struct Segment {
    Cell cell;
    Heading heading = Heading::Right;

    friend bool operator==(Segment, Segment) = default;
};

enum class Cause : std::uint8_t { Wall, Self, Snake, Poison };

struct Death {
    Cause cause = Cause::Wall;
    Cell cell; ///< What was hit.
};

/// What became of a direction key.
enum class Steering : std::uint8_t { Queued, OnCourse, Ignored };

class Snake {
public:
    static constexpr std::size_t kMaxQueuedTurns = 3;

    /// `body` starts at the head. `room` is the longest that the snake can get: it is all reserved
    /// now, so that no tick allocates.
    Snake(SnakeId id, std::span<const Segment> body, int growth, int room);

    [[nodiscard]] SnakeId id() const { return m_id; }

    /// 0 once a dead snake has left the board.
    [[nodiscard]] int length() const { return m_length; }

    /// Counted from the head.
    [[nodiscard]] Segment segment(int index) const
    {
        const Slot& slot = m_ring[placeOf(index)];
        return {slot.cell, slot.headings[m_way]};
    }

    /// The cells from head to tail.
    [[nodiscard]] auto body() const
    {
        return std::views::iota(0, m_length)
               | std::views::transform([this](int index) { return segment(index).cell; });
    }

    [[nodiscard]] Cell head() const { return segment(0).cell; }
    [[nodiscard]] Cell tail() const { return segment(m_length - 1).cell; }

    /// Where the tail was before the last move, unless it stayed.
    [[nodiscard]] std::optional<Segment> vacated() const { return m_vacated; }

    /// Whether the last tick carried it a cell onward. Not so if it waited, or turned round.
    [[nodiscard]] bool hasMoved() const { return m_hasMoved; }

    /// Ticks that it must still wait, however it is steered.
    [[nodiscard]] int restTicks() const { return m_restTicks; }

    /// Cells of growth still owed.
    [[nodiscard]] int growth() const { return m_growth; }

    [[nodiscard]] Heading heading() const { return m_heading; }
    [[nodiscard]] std::span<const Heading> turns() const { return {m_turns.data(), m_turnCount}; }

    /// The heading of the coming tick.
    [[nodiscard]] Heading nextHeading() const
    {
        return turns().empty() ? m_heading : turns().front();
    }

    /// The heading once every queued turn is made.
    [[nodiscard]] Heading course() const { return turns().empty() ? m_heading : turns().back(); }

    [[nodiscard]] bool alive() const { return !m_death; }
    [[nodiscard]] std::optional<Death> death() const { return m_death; }

    Steering steer(Heading heading);
    void takeTurn();
    /// Forgets the next turn, as if its key had never been pressed.
    void dropTurn();
    void grow() { ++m_growth; }
    void die(Death death);

    /// The first half of a move: pays one cell of growth, or else gives up the tail and returns it.
    std::optional<Cell> pullTail();
    void pushHead(Cell cell);

    /// Spends a tick in its place.
    void wait();

    /// Swaps head and tail, drops the queued turns, and rests for so many ticks.
    void reverse(int restTicks);

    /// Shortens the snake by one cell, and returns that cell.
    Cell dropTail();

    /// Gives up the room to grow, for a Checkpoint. The snake cannot move until unpack().
    void pack();
    void unpack(Size area);

private:
    /// A segment as it reads from either end, so that reversing costs the same at any length.
    struct Slot {
        Cell cell;
        std::array<Heading, 2> headings{};
    };

    [[nodiscard]] std::size_t placeOf(int index) const
    {
        assert(index >= 0 && index < m_length);
        return placeAfter(static_cast<std::size_t>(index));
    }

    /// So many places from the head towards the tail, and on round the ring.
    [[nodiscard]] std::size_t placeAfter(std::size_t steps) const
    {
        const std::size_t place = m_headSlot + (m_way == 0 ? steps : m_ring.size() - steps);
        return place < m_ring.size() ? place : place - m_ring.size();
    }

    SnakeId m_id;
    std::vector<Slot> m_ring;
    std::size_t m_headSlot = 0;
    std::size_t m_way = 0; ///< 1 while the body runs backwards round the ring.
    int m_length;
    int m_growth;
    Heading m_heading;
    std::array<Heading, kMaxQueuedTurns> m_turns{};
    std::size_t m_turnCount = 0;
    std::optional<Segment> m_vacated;
    std::optional<Death> m_death;
    int m_restTicks = 0;
    bool m_hasMoved = true;
};

} // namespace snake
