#include "ui/qt/gamepad/system.h"

#include "ui/qt/common/translation.h"

#include <QDBusConnection>
#include <QDBusMessage>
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

void setScreenSaver(ScreenSaver state)
{
    // An inhibition ends with the connection that asked for it, so it has one of its own.
    const QString connection = "screen-saver";
    if (state == ScreenSaver::Allowed) {
        QDBusConnection::disconnectFromBus(connection);
        return;
    }
    const QString service = "org.freedesktop.ScreenSaver";
    QDBusConnection::connectToBus(QDBusConnection::SessionBus, connection)
        .send(QDBusMessage::createMethodCall(service, "/org/freedesktop/ScreenSaver", service,
                                             "Inhibit")
              << QString("Snake") << translated(message("Playing with a gamepad")));
}

} // namespace snake::qt
