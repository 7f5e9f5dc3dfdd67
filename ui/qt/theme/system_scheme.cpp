#include "ui/qt/theme/system_scheme.h"

#include <QGuiApplication>
#include <QProcess>
#include <QSettings>
#include <QStyleHints>

namespace snake::qt {
namespace {

std::optional<bool> askWindows()
{
    const QSettings settings(
        R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
        QSettings::NativeFormat);
    const QVariant light = settings.value("AppsUseLightTheme");
    return light.isValid() ? std::optional(light.toInt() == 0) : std::nullopt;
}

std::optional<bool> askGnome()
{
    constexpr int kPatienceMs = 200;
    QProcess gsettings;
    gsettings.start("gsettings", {"get", "org.gnome.desktop.interface", "color-scheme"});
    if (!gsettings.waitForFinished(kPatienceMs) || gsettings.exitCode() != 0) {
        return std::nullopt;
    }
    return gsettings.readAllStandardOutput().contains("dark");
}

} // namespace

std::optional<bool> systemPrefersDark()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QGuiApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown) {
        return scheme == Qt::ColorScheme::Dark;
    }
#endif
    // Older Qt knows only the palette, which on these two desktops is light whatever they prefer.
    if (QGuiApplication::platformName() == "windows") {
        return askWindows();
    }
    return qgetenv("XDG_CURRENT_DESKTOP").contains("GNOME") ? askGnome() : std::nullopt;
}

} // namespace snake::qt
