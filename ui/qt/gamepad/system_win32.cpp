#include "ui/qt/gamepad/system.h"

#include <QAbstractNativeEventFilter>
#include <QCoreApplication>
#include <QTimer>

#include <algorithm>
#include <vector>

#include <windows.h>

namespace snake::qt {
namespace {

bool isJoystick(const RAWINPUTDEVICELIST& device)
{
    // From the USB HID usage tables.
    constexpr USHORT kGenericDesktop = 1;
    constexpr USHORT kJoystick = 4;
    constexpr USHORT kGamepad = 5;

    RID_DEVICE_INFO info{};
    UINT size = info.cbSize = sizeof info;
    GetRawInputDeviceInfoW(device.hDevice, RIDI_DEVICEINFO, &info, &size);
    return info.dwType == RIM_TYPEHID && info.hid.usUsagePage == kGenericDesktop
           && (info.hid.usUsage == kJoystick || info.hid.usUsage == kGamepad);
}

bool hasJoystick()
{
    UINT count = 0;
    GetRawInputDeviceList(nullptr, &count, sizeof(RAWINPUTDEVICELIST));
    std::vector<RAWINPUTDEVICELIST> devices(count);
    GetRawInputDeviceList(devices.data(), &count, sizeof(RAWINPUTDEVICELIST));
    return std::ranges::any_of(devices, isJoystick);
}

class DeviceChangeFilter final : public QObject, public QAbstractNativeEventFilter {
public:
    DeviceChangeFilter(QObject* owner, const std::function<void()>& changed) : QObject(owner)
    {
        // Windows announces a device several times, and lists it only after a moment.
        m_settled.setSingleShot(true);
        m_settled.setInterval(500);
        connect(&m_settled, &QTimer::timeout, this, changed);
    }

    bool nativeEventFilter(const QByteArray& /*type*/, void* message, qintptr* /*result*/) override
    {
        if (static_cast<const MSG*>(message)->message == WM_DEVICECHANGE) {
            m_settled.start();
        }
        return false;
    }

private:
    QTimer m_settled;
};

} // namespace

void watchForJoysticks(QObject* owner, const std::function<void()>& found,
                       const QString& /*deviceFolder*/)
{
    const auto look = [found] {
        if (hasJoystick()) {
            found();
        }
    };
    QCoreApplication::instance()->installNativeEventFilter(new DeviceChangeFilter(owner, look));
    look();
}

void setScreenSaver(ScreenSaver state)
{
    SetThreadExecutionState(state == ScreenSaver::Inhibited ? ES_CONTINUOUS | ES_DISPLAY_REQUIRED
                                                            : ES_CONTINUOUS);
}

} // namespace snake::qt
