#include "ui/qt/input/system_layout.h"

#include <QGuiApplication>
#include <QLibrary>

namespace snake::qt {

int systemLetterAt([[maybe_unused]] unsigned scanCode)
{
#if QT_CONFIG(xcb)
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    if (x11 == nullptr || x11->display() == nullptr) {
        return 0;
    }
    // Qt's X11 plugin has loaded the library, and the game need not depend on it anywhere else.
    using KeyCodeToKeySym = unsigned long (*)(Display*, unsigned char, int group, int level);
    static const auto kLookUp =
        reinterpret_cast<KeyCodeToKeySym>(QLibrary::resolve("X11", 6, "XkbKeycodeToKeysym"));
    if (kLookUp != nullptr) {
        return static_cast<int>(kLookUp(
            x11->display(), static_cast<unsigned char>(scanCode + kX11KeyCodeOffset), 0, 0));
    }
#endif
    return 0;
}

} // namespace snake::qt
