#pragma once

#include "core/model/setup.h"
#include "core/session/keymap.h"

#include <vector>

namespace snake {

/// For each person's snake, the player whose keys steer it, so that the snakes start in the order
/// in which their keys lie across the keyboard.
[[nodiscard]] std::vector<int> playersBySide(const GameSetup& setup, const Keymap& keymap);

} // namespace snake
