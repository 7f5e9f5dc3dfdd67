#pragma once

#include "core/text/text.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace snake {

/// A key, whichever front end it came from. One that types an ASCII character has that character's
/// value, a capital for a letter: see keyFor().
enum class Key : std::uint8_t {
    Backspace = '\b',
    Tab = '\t',
    Enter = '\n',
    Escape = 0x1B,
    Space = ' ',
    Up = 0x80,
    Right,
    Down,
    Left,
    Home,
    End,
    PageUp,
    PageDown,
    Insert,
    Delete,
    F1,
    F2,
    F3,
    F4,
    F5,
    F6,
    F7,
    F8,
    F9,
    F10,
    F11,
    F12,
};

struct KeyPress {
    enum class Kind : std::uint8_t { Fresh, Repeat };

    Key key = Key::Space;    ///< What is printed on it; its place, if that is no Latin letter.
    Kind kind = Kind::Fresh; ///< Repeat while the key is held.

    /// What a US keyboard has where the key is, if that is known, for the three rows of letters.
    /// For an arrow on the keypad, its digit.
    std::optional<Key> place{};

    [[nodiscard]] bool isFresh() const { return kind == Kind::Fresh; }
};

/// The key that types a printable ASCII character, whatever the state of Shift and Caps Lock.
[[nodiscard]] constexpr Key keyFor(char character)
{
    if (character >= 'a' && character <= 'z') {
        return static_cast<Key>(character - 'a' + 'A');
    }
    if (character == '=' || character == '_') {
        return static_cast<Key>(character == '=' ? '+' : '-');
    }
    return static_cast<Key>(character);
}

/// As in the settings file: `Up`, `Space`, `F1`, `W`, `+`.
[[nodiscard]] std::string idOf(Key key);

/// In any letter case.
[[nodiscard]] std::optional<Key> keyWithId(std::string_view id);

/// As shown to the player: `↑`, `Space`, `F1`, `W`, `+`.
[[nodiscard]] Text labelOf(Key key);

} // namespace snake
