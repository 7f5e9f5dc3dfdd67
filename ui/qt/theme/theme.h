#pragma once

#include "core/model/units.h"
#include "core/text/text.h"

#include <QColor>

#include <array>
#include <span>
#include <string>
#include <string_view>

class QByteArray;

namespace snake::qt {

/// The colours of windows and their controls.
struct WindowColours {
    QColor window;
    QColor card;    ///< Cards, menus and fields, which lie on the window.
    QColor control; ///< Buttons.
    QColor border;
    QColor text;
    QColor mutedText;
    QColor accent; ///< Also readable as text, as are `danger` and `warning`.
    QColor textOnAccent;
    QColor danger;
    QColor warning;
    QColor star;
};

struct SnakeColours {
    QColor body;
    QColor marking;
    QColor outline;
};

/// The colours of a map and of all that lies on it.
struct BoardColours {
    QColor floor;
    QColor otherFloor; ///< Every second cell.
    QColor wall;
    QColor wallLight; ///< The edge of a wall that faces up.
    QColor wallShade; ///< The edge that faces down.
    QColor shadow;    ///< Translucent.
    QColor openEdge;
    QColor food;
    QColor leaf;
    QColor eye;
    QColor pupil;
    QColor ink; ///< Words and marks on the floor.
    QColor impact;
    std::array<QColor, 3> bonuses; ///< By Bonus::Kind.
    std::array<QColor, 6> portals;
    std::array<SnakeColours, kMaxSnakes> snakes;
};

/// One file of resources/themes; see docs/themes.md.
struct Theme {
    std::string id; ///< In the settings.
    Text name;
    int order = 0;        ///< In the menu.
    double roundness = 1; ///< Of walls and controls, from square (0) to fully rounded (1).
    WindowColours ui;
    BoardColours board;
};

/// Stands for the light or the dark theme, whichever the system prefers.
inline constexpr std::string_view kSystemThemeId = "system";

[[nodiscard]] Result<Theme> parseTheme(std::string id, const QByteArray& json);

/// The built-in themes, in the order of a menu.
[[nodiscard]] std::span<const Theme> themes();

/// Null if there is none, as for kSystemThemeId.
[[nodiscard]] const Theme* themeWithId(std::string_view id);

} // namespace snake::qt
