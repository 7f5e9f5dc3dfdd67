#include "ui/qt/gamepad/joystick_watcher.h"

#include <QDir>
#include <QFileSystemWatcher>

namespace snake::qt {

void watchForJoysticks(QObject* owner, const std::function<void()>& found,
                       const QString& deviceFolder)
{
    const auto look = [found, deviceFolder] {
        if (!QDir(deviceFolder).entryList({"js*"}, QDir::Files | QDir::System).isEmpty()) {
            found();
        }
    };
    auto* watcher = new QFileSystemWatcher({deviceFolder}, owner);
    QObject::connect(watcher, &QFileSystemWatcher::directoryChanged, owner, look);
    look();
}

} // namespace snake::qt
