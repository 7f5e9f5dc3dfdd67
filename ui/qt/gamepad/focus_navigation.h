#pragma once

#include "ui/qt/gamepad/gamepad_reader.h"

class QWidget;

namespace snake::qt {

/// Works any ordinary control with a gamepad. Directions move the focus or change a value, the
/// shoulders go to the previous and the next control, A presses, and B does what Esc does.
void navigate(QWidget& focus, GamepadPress press);

/// For a widget that has its own use for the arrow keys.
void sendArrowKey(QWidget& widget, GamepadButton direction);

} // namespace snake::qt
