#pragma once

#include "ui/qt/theme/roles.h"

#include <QColor>
#include <QRectF>

class QPainter;
class QStyleOption;
class QStyleOptionProgressBar;

// How Style draws the parts of controls, in the current theme.

namespace snake::qt::art {

/// A rounded box whose outline lies inside `area`. `radius` is that of a fully rounded theme.
void box(QPainter* painter, const QRectF& area, double radius, const QColor& fill,
         const QColor& outline = Qt::transparent, double outlineWidth = 1);

void button(QPainter* painter, const QStyleOption& option, Role role);
[[nodiscard]] QColor buttonText(const QStyleOption& option, Role role);
void toolButton(QPainter* painter, const QStyleOption& option);
void field(QPainter* painter, const QStyleOption& option);
void checkBox(QPainter* painter, const QStyleOption& option);
void radioButton(QPainter* painter, const QStyleOption& option);
void chevron(QPainter* painter, const QRectF& area, Qt::ArrowType direction, bool enabled);
void slider(QPainter* painter, const QStyleOption& option, const QRectF& handle);
void scrollBar(QPainter* painter, const QStyleOption& option, const QRectF& handle);
void tab(QPainter* painter, const QStyleOption& option);
void progress(QPainter* painter, const QStyleOptionProgressBar& option);
void focusRing(QPainter* painter, const QRectF& area);

/// A hairline along the bottom of `area`.
void rule(QPainter* painter, const QRect& area);

} // namespace snake::qt::art
