#pragma once

#include "core/session/keymap.h"

#include <array>
#include <optional>
#include <utility>

namespace snake {

/// Which letter a player's keyboard has in each place. A place is named by what a US keyboard has
/// there, and is taken to have that until it is known better.
class KeyboardLayout {
public:
    KeyboardLayout();

    /// For a key of a PC keyboard in one of the three rows of letters.
    [[nodiscard]] static std::optional<Key> placeOfScanCode(unsigned scanCode);

    /// Takes note of the letter in a press's place. Returns whether that was news.
    bool learn(KeyPress press);

    [[nodiscard]] Key letterAt(Key place) const { return m_letters[std::to_underlying(place)]; }
    [[nodiscard]] Key placeOf(Key letter) const;

    /// `keymap` in this layout's letters. Steering goes by place, so that its keys form a cross.
    /// All else goes by letter, unless that letter steers one of `people`: it then gets a free key,
    /// the one in the letter's US place if it can.
    [[nodiscard]] Keymap lettersOf(const Keymap& keymap, int people) const;

private:
    std::array<Key, 256> m_letters; ///< Each is in exactly one place.
};

} // namespace snake
