#pragma once

#include "core/input/key.h"
#include "core/model/units.h"
#include "core/text/text.h"

#include <cstdint>
#include <optional>

namespace snake {

/// What a player can ask of a session. The directions have the values of Heading.
enum class Action : std::uint8_t {
    // A Keymap binds these.
    Up,
    Right,
    Down,
    Left,
    Faster,
    Slower,
    Pause,
    Restart,
    Rewind,
    Hint,
    Mute,
    // These have fixed keys.
    Accept, ///< Start, go on to the next round, or answer yes.
    Leave,
    Watch,
    // Only for a replay.
    SkipBack,
    SkipOn,
    ToStart,
    ToEnd,
};

/// Such as "the second snake turns left", whatever device it came from.
struct PlayerAction {
    Action action = Action::Accept;
    std::optional<SnakeId> snake = kFirstSnake; ///< That a direction steers, if its player has one.
    KeyPress::Kind kind = KeyPress::Kind::Fresh;

    [[nodiscard]] bool isFresh() const { return kind == KeyPress::Kind::Fresh; }
};

[[nodiscard]] Text nameOf(Action action);

} // namespace snake
