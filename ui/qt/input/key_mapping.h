#pragma once

#include "core/input/keymap.h"

#include <optional>

class QKeyEvent;
class QWidget;

namespace snake::qt {

/// The game's name for a key; nothing for a shortcut with Ctrl, Alt or Meta, or a key it lacks.
[[nodiscard]] std::optional<KeyPress> keyPressOf(const QKeyEvent& event);

/// Asked of the system on X11 and Windows. Elsewhere it is learnt from the keys that are pressed.
[[nodiscard]] KeyboardLayout keyboardLayout();

/// Triggers the action of `window` whose shortcut has the Latin letter in the place of `event`'s
/// key, which Qt does not do on a keyboard that has no Latin letters. Returns whether there is one.
bool triggerByPlace(const QWidget& window, const QKeyEvent& event);

} // namespace snake::qt
