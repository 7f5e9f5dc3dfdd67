#pragma once

#include "core/input/key.h"
#include "core/text/unicode.h"

#include <optional>
#include <string_view>

namespace snake::console {

/// A key, as a control and as text. Either may be missing: `↑` types nothing, and `蛇` is no Key.
struct Keystroke {
    std::optional<Key> key;
    char32_t character = 0;
    KeyPress::Kind kind = KeyPress::Kind::Fresh;
    std::optional<Key> place{}; ///< As in KeyPress. Only Windows tells it.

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
        // A terminal tells no places, but each Russian letter has the same one on every keyboard.
        constexpr std::u32string_view kRussian =
            U"фисвуапршолдьтщзйкыегмцчняФИСВУАПРШОЛДЬТЩЗЙКЫЕГМЦЧНЯ";
        if (const std::size_t index = kRussian.find(character); index < kRussian.size()) {
            return {keyFor(static_cast<char>('A' + index % (kRussian.size() / 2))), character};
        }
        return {character < 0x7F ? std::optional(keyFor(static_cast<char>(character)))
                                 : std::nullopt,
                character};
    }

    [[nodiscard]] std::optional<KeyPress> press() const
    {
        return key ? std::optional(KeyPress{*key, kind, place}) : std::nullopt;
    }

    /// What it adds to pasted text, in UTF-8.
    [[nodiscard]] std::string text() const
    {
        if (key == Key::Enter || key == Key::Tab) {
            return key == Key::Enter ? "\n" : "\t";
        }
        return character != 0 ? toUtf8(character) : "";
    }

    [[nodiscard]] bool isFresh() const { return kind == KeyPress::Kind::Fresh; }

    friend bool operator==(const Keystroke&, const Keystroke&) = default;
};

struct Event {
    enum class Kind : std::uint8_t {
        Timeout,
        Key,
        DisplayChanged, ///< The size, or what is known of the glyphs.
        PasteBegan,     ///< The keys up to PasteEnded are text, in a terminal that brackets it.
        PasteEnded,
        FocusLost,
        FocusGained,
        Resumed, ///< After the program was suspended.
        Closed,  ///< Ctrl+C, a request to end, or the terminal has gone.
    };

    Kind kind = Kind::Timeout;
    Keystroke stroke{};
};

} // namespace snake::console
