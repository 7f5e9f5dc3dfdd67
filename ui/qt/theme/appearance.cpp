#include "ui/qt/theme/appearance.h"

#include "ui/qt/theme/colours.h"
#include "ui/qt/theme/style.h"

#include <QApplication>
#include <QPointer>
#include <QProcess>
#include <QSettings>
#include <QStyleHints>
#include <QToolTip>
#include <QWidget>

namespace snake::qt {
namespace {

constexpr qreal kLeastFontPoints = 10;

/// Roles that Qt's widgets hardly use carry the colours of labels; see roles.cpp.
QPalette paletteOf(const WindowColours& ui)
{
    QPalette palette(ui.text, ui.control, mixed(ui.control, ui.card, 0.5), ui.border, ui.border,
                     ui.text, ui.danger, ui.card, ui.window);
    palette.setColor(QPalette::AlternateBase, mixed(ui.card, ui.control, 0.3));
    palette.setColor(QPalette::Shadow, ui.border);
    palette.setColor(QPalette::PlaceholderText, ui.mutedText);
    palette.setColor(QPalette::Highlight, ui.accent);
    palette.setColor(QPalette::HighlightedText, ui.textOnAccent);
    palette.setColor(QPalette::Link, ui.accent);
    palette.setColor(QPalette::LinkVisited, ui.warning);
    palette.setColor(QPalette::ToolTipBase, ui.card);
    palette.setColor(QPalette::ToolTipText, ui.text);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, mixed(ui.text, ui.window, 0.55));
    }
    palette.setColor(QPalette::Disabled, QPalette::Highlight, ui.border);
    return palette;
}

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
    constexpr int kTimeoutMs = 200;
    QProcess gsettings;
    gsettings.start("gsettings", {"get", "org.gnome.desktop.interface", "color-scheme"});
    if (!gsettings.waitForFinished(kTimeoutMs) || gsettings.exitCode() != 0) {
        return std::nullopt;
    }
    return gsettings.readAllStandardOutput().contains("dark");
}

/// Nothing if the system does not say.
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

} // namespace

Appearance::Appearance(QObject* parent)
    : QObject(parent)
    , m_startedDark(QGuiApplication::palette().window().color().lightness() < 128)
{
    followSystem();
    QApplication::setStyle(new Style);
    if (QFont font = QApplication::font();
        font.pointSizeF() > 0 && font.pointSizeF() < kLeastFontPoints) {
        font.setPointSizeF(kLeastFontPoints);
        QApplication::setFont(font);
    }
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
            &Appearance::followSystem);
#else
    // There is no signal, but whoever changes the system's setting comes back from another window.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this,
            [this](Qt::ApplicationState state) {
                if (state == Qt::ApplicationActive) {
                    followSystem();
                }
            });
#endif
}

Appearance& Appearance::instance()
{
    static QPointer<Appearance> appearance;
    if (appearance.isNull()) {
        appearance = new Appearance(QCoreApplication::instance());
    }
    return *appearance;
}

void Appearance::setThemeId(std::string_view id)
{
    const Theme* chosen = themeWithId(id);
    const bool followed = std::exchange(m_followsSystem, chosen == nullptr);
    if (chosen != nullptr) {
        apply(*chosen);
    } else if (!followed) {
        followSystem();
    }
}

void Appearance::setOutfit(Outfit outfit)
{
    if (std::exchange(m_outfit, outfit) != outfit) {
        announceChange();
    }
}

void Appearance::setReducesMotion(bool reduces)
{
    if (std::exchange(m_reducesMotion, reduces) != reduces) {
        emit changed();
    }
}

void Appearance::followSystem()
{
    if (m_followsSystem) {
        apply(*themeWithId(systemPrefersDark().value_or(m_startedDark) ? "dark" : "light"));
    }
}

void Appearance::apply(const Theme& theme)
{
    if (std::exchange(m_theme, &theme) == &theme) {
        return;
    }
    const QPalette palette = paletteOf(theme.ui);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    announceChange();
}

void Appearance::announceChange()
{
    emit changed();
    for (QWidget* widget : QApplication::allWidgets()) {
        widget->update();
    }
}

void keepThemed(QObject* context, const std::function<void()>& restyle)
{
    QObject::connect(&Appearance::instance(), &Appearance::changed, context, restyle);
    restyle();
}

} // namespace snake::qt
