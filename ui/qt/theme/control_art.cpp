#include "ui/qt/theme/control_art.h"

#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/colours.h"

#include <QPainter>
#include <QStyleOption>

namespace snake::qt::art {
namespace {

constexpr double kControlRadius = 8;

const WindowColours& ui()
{
    return currentTheme().ui;
}

bool is(const QStyleOption& option, QStyle::StateFlag flag)
{
    return option.state.testFlag(flag);
}

bool isHovered(const QStyleOption& option)
{
    return is(option, QStyle::State_MouseOver) && is(option, QStyle::State_Enabled);
}

QColor accentOf(const QStyleOption& option)
{
    return is(option, QStyle::State_Enabled) ? ui().accent : ui().border;
}

/// A fill as it looks under the pointer or pressed.
QColor touched(const QColor& fill, const QStyleOption& option)
{
    if (is(option, QStyle::State_Sunken)) {
        return mixed(fill, ui().text, 0.2);
    }
    return isHovered(option) ? mixed(fill, ui().text, 0.1) : fill;
}

void stroke(QPainter* painter, const QPolygonF& line, const QColor& colour, double width)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->drawPolyline(line);
    painter->restore();
}

void disc(QPainter* painter, QPointF centre, double radius, const QColor& fill)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(fill);
    painter->drawEllipse(centre, radius, radius);
    painter->restore();
}

} // namespace

void box(QPainter* painter, const QRectF& area, double radius, const QColor& fill,
         const QColor& outline, double outlineWidth)
{
    const bool outlined = outline.alpha() > 0;
    const double inset = outlined ? outlineWidth / 2 : 0;
    const double corner = radius * currentTheme().roundness;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(outlined ? QPen(outline, outlineWidth) : QPen(Qt::NoPen));
    painter->setBrush(fill.alpha() > 0 ? QBrush(fill) : QBrush());
    painter->drawRoundedRect(area.adjusted(inset, inset, -inset, -inset), corner, corner);
    painter->restore();
}

void button(QPainter* painter, const QStyleOption& option, Role role)
{
    const bool enabled = is(option, QStyle::State_Enabled);
    const bool primary = role == Role::PrimaryButton && enabled;
    if (primary) {
        box(painter, option.rect, kControlRadius, touched(ui().accent, option));
    } else if (is(option, QStyle::State_On)) {
        box(painter, option.rect, kControlRadius, mixed(ui().card, ui().accent, 0.16),
            accentOf(option), 2);
    } else if (role != Role::QuietButton) {
        box(painter, option.rect, kControlRadius,
            withOpacity(touched(ui().control, option), enabled ? 1 : 0.5),
            withOpacity(ui().border, 0.6));
    } else if (isHovered(option) || is(option, QStyle::State_Sunken)) {
        box(painter, option.rect, kControlRadius, ui().control);
    }
    if (is(option, QStyle::State_HasFocus) && is(option, QStyle::State_KeyboardFocusChange)) {
        const int inset = primary ? 2 : 0;
        box(painter, option.rect.adjusted(inset, inset, -inset, -inset), kControlRadius - inset,
            Qt::transparent, primary ? ui().textOnAccent : ui().text, 2);
    }
}

QColor buttonText(const QStyleOption& option, Role role)
{
    if (is(option, QStyle::State_Enabled) && role == Role::PrimaryButton) {
        return ui().textOnAccent;
    }
    if (is(option, QStyle::State_Enabled) && role == Role::DangerButton) {
        return ui().danger;
    }
    return option.palette.buttonText().color();
}

void toolButton(QPainter* painter, const QStyleOption& option)
{
    button(painter, option, is(option, QStyle::State_AutoRaise) ? Role::QuietButton : Role::Plain);
}

void field(QPainter* painter, const QStyleOption& option)
{
    const bool focused = is(option, QStyle::State_HasFocus);
    const QColor outline = isHovered(option) ? ui().mutedText : ui().border;
    box(painter, option.rect, kControlRadius - 2,
        is(option, QStyle::State_Enabled) ? ui().card : ui().window,
        focused ? ui().accent : outline, focused ? 2 : 1);
}

void checkBox(QPainter* painter, const QStyleOption& option)
{
    const QRectF area = option.rect;
    if (is(option, QStyle::State_Off)) {
        box(painter, area, 4, touched(ui().card, option), ui().mutedText, 1.5);
        return;
    }
    const auto at = [&](double x, double y) {
        return area.topLeft() + QPointF(x * area.width(), y * area.height());
    };
    box(painter, area, 4, touched(accentOf(option), option));
    stroke(painter,
           is(option, QStyle::State_NoChange)
               ? QList<QPointF>{at(0.28, 0.5), at(0.72, 0.5)}
               : QList<QPointF>{at(0.26, 0.52), at(0.44, 0.7), at(0.75, 0.32)},
           ui().textOnAccent, 2);
}

void radioButton(QPainter* painter, const QStyleOption& option)
{
    const QRectF area = option.rect;
    const double radius = std::min(area.width(), area.height()) / 2;
    const bool on = is(option, QStyle::State_On);
    disc(painter, area.center(), radius, on ? accentOf(option) : ui().mutedText);
    disc(painter, area.center(), on ? radius * 0.42 : radius - 1.5,
         on ? ui().textOnAccent : touched(ui().card, option));
}

void chevron(QPainter* painter, const QRectF& area, Qt::ArrowType direction, bool enabled)
{
    const bool vertical = direction == Qt::UpArrow || direction == Qt::DownArrow;
    const double reach = direction == Qt::DownArrow || direction == Qt::RightArrow ? 2 : -2;
    const QPointF ahead = vertical ? QPointF(0, reach) : QPointF(reach, 0);
    const QPointF aside = 2 * ahead.transposed();
    const QPointF centre = area.center();
    stroke(painter, QList<QPointF>{centre - ahead - aside, centre + ahead, centre - ahead + aside},
           enabled ? ui().mutedText : ui().border, 1.6);
}

void slider(QPainter* painter, const QStyleOption& option, const QRectF& handle)
{
    const QPointF knob = handle.center();
    const double radius = std::min(handle.width(), handle.height()) / 2;
    const QRectF area = option.rect;
    stroke(painter, QList<QPointF>{knob, {area.right() - 3, knob.y()}}, ui().border, 5);
    stroke(painter, QList<QPointF>{{area.left() + 3, knob.y()}, knob}, accentOf(option), 5);
    disc(painter, knob, radius, is(option, QStyle::State_HasFocus) ? ui().text : accentOf(option));
    disc(painter, knob, radius - 2, touched(accentOf(option), option));
}

void scrollBar(QPainter* painter, const QStyleOption& option, const QRectF& handle)
{
    painter->fillRect(option.rect, ui().window);
    box(painter, handle.adjusted(3, 3, -3, -3), 3,
        isHovered(option) ? ui().mutedText : ui().border);
}

void tab(QPainter* painter, const QStyleOption& option)
{
    if (isHovered(option)) {
        box(painter, option.rect, kControlRadius - 2, ui().control);
    }
    if (is(option, QStyle::State_Selected)) {
        const QRectF area = option.rect;
        box(painter, QRectF(area.left() + 6, area.bottom() - 3, area.width() - 12, 3), 1.5,
            ui().accent);
    }
}

void progress(QPainter* painter, const QStyleOptionProgressBar& option)
{
    const double whole = static_cast<double>(option.maximum) - option.minimum;
    const double done = static_cast<double>(option.progress) - option.minimum;
    QRectF bar = option.rect;
    box(painter, bar, 4, ui().control);
    if (whole > 0 && done > 0) {
        bar.setWidth(bar.width() * done / whole);
        // Pale enough for the text to be read on both parts.
        box(painter, bar, 4,
            option.textVisible ? mixed(ui().control, ui().accent, 0.35) : ui().accent);
    }
}

void focusRing(QPainter* painter, const QRectF& area)
{
    box(painter, area, 4, Qt::transparent, ui().mutedText, 1.5);
}

void rule(QPainter* painter, const QRect& area)
{
    painter->fillRect(area.left(), area.bottom(), area.width(), 1, withOpacity(ui().border, 0.7));
}

} // namespace snake::qt::art
