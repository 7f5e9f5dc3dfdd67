#pragma once

#include "core/session/key.h"

#include <optional>

namespace snake::console {

/// A key, as a control and as text. Either may be missing: `↑` types nothing, and `蛇` is no Key.
struct Keystroke {
    std::optional<Key> key;
    char32_t character = 0;
    KeyPress::Kind kind = KeyPress::Kind::Fresh;

    /// The keystroke of a terminal that sends `character`.
    [[nodiscard]] static constexpr Keystroke typing(char32_t character)
    {
        switch (character) {
        case U'\r':
        case U'\n': return {Key::Enter};
        case U'\t': return {Key::Tab};
        case U'\b':
        case 0x7F: return {Key::Backspace};
        case 0x1B: return {Key::Escape};
        default: break;
        }
        if (character < U' ') {
            return {};
        }
        return {character < 0x7F ? std::optional(keyFor(static_cast<char>(character)))
                                 : std::nullopt,
                character};
    }

    [[nodiscard]] bool isFresh() const { return kind == KeyPress::Kind::Fresh; }

    friend bool operator==(const Keystroke&, const Keystroke&) = default;
};

struct Event {
    enum class Kind : std::uint8_t {
        Timeout,
        Key,
        DisplayChanged, ///< The size, or what is known of the glyphs.
        FocusLost,
        FocusGained,
        Resumed, ///< After the program was suspended.
        Closed,  ///< Ctrl+C, a request to end, or the terminal has gone.
    };

    Kind kind = Kind::Timeout;
    Keystroke stroke{};
};

} // namespace snake::console
