#pragma once

#include "core/session/keymap.h"

#include <cstdint>
#include <optional>

namespace snake {

/// A whole way to steer, for all four sets of keys.
enum class KeyScheme : std::uint8_t { Arrows, Vi, Keypad };

[[nodiscard]] Text nameOf(KeyScheme scheme);

/// Any other binding that had one of the scheme's keys, and is left with none, gets a free one.
void applyScheme(Keymap& keymap, KeyScheme scheme);

/// Nothing if the player has changed a steering key.
[[nodiscard]] std::optional<KeyScheme> schemeOf(const Keymap& keymap);

} // namespace snake
