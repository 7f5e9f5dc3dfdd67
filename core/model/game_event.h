#pragma once

#include "core/model/geometry.h"
#include "core/model/units.h"

#include <array>
#include <span>

namespace snake {

/// Something in the last tick that a view may want to show or sound.
struct GameEvent {
    enum class Kind : std::uint8_t {
        Ate,
        TookBonus,
        Died,
        TookKey, ///< Of a locked food, or of a puzzle's doors.
        Warped,  ///< The cell is the food that the head went into. It ate at the other.
        Flipped, ///< The cell is the new head.
        WallAdded,
        Crossed,   ///< The head went over its own body.
        Blocked,   ///< The snake began to wait, or a step was refused. The cell is what stopped it.
        PushedBox, ///< The cell is where the box lies now. It came from under the head.
        PlateDown,
        PlateUp,
        DoorOpened, ///< One for all the doors of a colour. The cell is the first of them.
        DoorShut,   ///< Likewise.
        ExitOpened, ///< One for all the exits. The cell is the first of them.
    };

    Kind kind = Kind::Ate;
    SnakeId snake{};
    Cell cell;
    Points points = 0;
};

/// The events of one tick, kept without allocating.
class GameEvents {
public:
    [[nodiscard]] std::span<const GameEvent> all() const { return {m_events.data(), m_count}; }

    void add(GameEvent event) { m_events[m_count++] = event; }
    void clear() { m_count = 0; }

private:
    /// Any snake may warp and eat; the first may also flip, raise a wall and open the exits.
    std::array<GameEvent, 2 * kMaxSnakes + 3> m_events{};
    std::size_t m_count = 0;
};

} // namespace snake
