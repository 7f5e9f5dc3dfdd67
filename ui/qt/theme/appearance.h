#pragma once

#include "ui/qt/theme/outfit.h"

#include <QObject>

#include <functional>

namespace snake::qt {

/// How the whole application looks: its theme, and whether things move.
class Appearance : public QObject {
    Q_OBJECT

public:
    /// Lives as long as the application. The first call gives the application its style and its
    /// palette, so make it before the first widget.
    static Appearance& instance();

    [[nodiscard]] const Theme& theme() const { return *m_theme; }

    /// The id of one of themes(). Any other, such as "system", follows the system.
    void setThemeId(std::string_view id);

    [[nodiscard]] Outfit outfit() const { return m_outfit; }
    void setOutfit(Outfit outfit);

    /// Without gliding and effects.
    [[nodiscard]] bool reducesMotion() const { return m_reducesMotion; }
    void setReducesMotion(bool reduces);

signals:
    /// The theme, the outfit or the motion has changed. Widgets are repainted without being asked.
    void changed();

private:
    explicit Appearance(QObject* parent);

    void followSystem();
    void apply(const Theme& theme);
    void announceChange();

    const Theme* m_theme = nullptr;
    Outfit m_outfit;
    bool m_startedDark;
    bool m_followsSystem = true;
    bool m_reducesMotion = false;
};

[[nodiscard]] inline const Theme& currentTheme()
{
    return Appearance::instance().theme();
}

/// Calls `restyle` now, and after each change of appearance for as long as `context` lives.
void keepThemed(QObject* context, const std::function<void()>& restyle);

} // namespace snake::qt
