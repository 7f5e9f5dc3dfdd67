#include "ui/qt/gamepad/gamepad_driver.h"

namespace snake::qt {

std::unique_ptr<GamepadDriver> loadGamepadDriver()
{
    return nullptr;
}

} // namespace snake::qt
