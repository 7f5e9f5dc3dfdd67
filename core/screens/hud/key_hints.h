#pragma once

#include "core/screens/hud/display.h"
#include "core/session/session.h"

#include <vector>

/// Naming keys to the player.
namespace snake {

/// The keys that do something at the moment, as bound now.
[[nodiscard]] std::vector<KeyHint> keyHintsOf(const Session& session, const GameKeys& keys);

/// False while someone steers who has shown that they know how. Practice always lists its keys.
[[nodiscard]] bool needsKeyHints(const Session& session);

/// Those of a classic game, for the guide.
[[nodiscard]] std::vector<KeyHint> usualKeyHints(const Keymap& keymap);

/// The keys with which one player steers: up, left, down, right.
[[nodiscard]] Text steeringKeys(const Keymap& keymap, int player);

[[nodiscard]] Text firstKeyOf(const Keymap& keymap, Action action, int player = 0);

} // namespace snake
