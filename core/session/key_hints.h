#pragma once

#include "core/model/setup.h"
#include "core/session/display.h"
#include "core/session/keymap.h"

#include <vector>

namespace snake {

/// The keys that do something in a game like `setup`, as bound now.
[[nodiscard]] std::vector<KeyHint> playKeyHints(const Keymap& keymap, const GameSetup& setup);

/// The keys with which one player steers: up, left, down, right.
[[nodiscard]] Text steeringKeys(const Keymap& keymap, int player);

/// The same, once the game is over.
[[nodiscard]] std::vector<KeyHint> closingKeyHints(const Keymap& keymap, const GameSetup& setup);
[[nodiscard]] std::vector<KeyHint> replayKeyHints();

[[nodiscard]] Text firstKeyOf(const Keymap& keymap, Action action, int player = 0);

} // namespace snake
