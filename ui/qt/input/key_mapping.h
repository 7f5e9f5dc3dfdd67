#pragma once

#include "core/session/key.h"

#include <optional>

class QKeyEvent;

namespace snake::qt {

/// The game's name for a key; nothing for a shortcut with Ctrl, Alt or Meta, or a key it lacks.
///
/// The default steering keys go by their place on the keyboard, whatever the layout. Other letters
/// go by what is printed on them, so that Y means yes, and by place if that is not a Latin letter.
[[nodiscard]] std::optional<KeyPress> keyPressOf(const QKeyEvent& event);

} // namespace snake::qt
