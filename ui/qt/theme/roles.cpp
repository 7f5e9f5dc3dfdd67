#include "ui/qt/theme/roles.h"

#include <QLabel>

#include <utility>

namespace snake::qt {
namespace {

constexpr const char* kRoleProperty = "snakeRole";

void embolden(QWidget* widget, double factor)
{
    scaleFont(widget, factor);
    QFont font = widget->font();
    font.setBold(true);
    widget->setFont(font);
}

QPalette::ColorRole textColourOf(Role role)
{
    switch (role) {
    case Role::Muted: return QPalette::PlaceholderText;
    case Role::Accent: return QPalette::Link;
    case Role::Warning: return QPalette::LinkVisited;
    case Role::Error: return QPalette::BrightText;
    default: return QPalette::WindowText;
    }
}

} // namespace

void setRole(QWidget* widget, Role role)
{
    widget->setProperty(kRoleProperty, int{std::to_underlying(role)});
    if (auto* label = qobject_cast<QLabel*>(widget)) {
        label->setTextFormat(Qt::PlainText);
        label->setForegroundRole(textColourOf(role));
    }
    if (auto* frame = qobject_cast<QFrame*>(widget);
        frame != nullptr && (role == Role::Card || role == Role::KeyCap)) {
        frame->setFrameShape(QFrame::StyledPanel);
    }
    switch (role) {

    case Role::Title: embolden(widget, 1.75); break;
    case Role::Heading: embolden(widget, 1.15); break;
    case Role::KeyCap:
        keepZoomed(widget,
                   [widget] { widget->setContentsMargins(QMargins(6, 2, 6, 3) * zoomOf(widget)); });
        break;
    default: break;
    }
    widget->update();
}

Role roleOf(const QWidget* widget)
{
    return widget == nullptr ? Role::Plain
                             : static_cast<Role>(widget->property(kRoleProperty).toInt());
}

} // namespace snake::qt
