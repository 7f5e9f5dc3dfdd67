#pragma once

#include "ui/qt/theme/zoom.h"

#include <cstdint>

class QWidget;

namespace snake::qt {

/// What a widget is for. The application's style gives it the looks to match, in every theme, so
/// that no screen needs a colour or a style sheet of its own.
enum class Role : std::uint8_t {
    Plain,

    // For a QPushButton.
    PrimaryButton, ///< The one thing to do next. A dialog's default button looks the same.
    QuietButton,   ///< No fill until the pointer is over it.
    DangerButton,

    // For a QFrame.
    Card, ///< A rounded surface. Its layout sets the margins.

    // For a QLabel, which is also set to plain text.

    Title,   ///< Of a page or a banner.
    Heading, ///< Of a section.
    Muted,
    Accent,
    Warning,
    Error,
    KeyCap, ///< The name of a key, drawn as one.
};

void setRole(QWidget* widget, Role role);
[[nodiscard]] Role roleOf(const QWidget* widget);

/// For use where a widget is made: `withRole(new QLabel(this), Role::Title)`.
template <typename Widget>
Widget* withRole(Widget* widget, Role role)
{
    setRole(widget, role);
    return widget;
}

} // namespace snake::qt
