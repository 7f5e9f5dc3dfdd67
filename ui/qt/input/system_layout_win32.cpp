#include "ui/qt/input/system_layout.h"

#include <windows.h>

namespace snake::qt {

int systemLetterAt(unsigned scanCode)
{
    // The top bit marks a dead key, which is no ASCII letter either.
    const UINT character =
        MapVirtualKeyW(MapVirtualKeyW(scanCode, MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR);
    return static_cast<int>(character > 0xFFFF ? 0xFFFF : character);
}

} // namespace snake::qt
