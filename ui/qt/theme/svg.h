#pragma once

#include <QVariantMap>

class QPainter;
class QRectF;

namespace snake::qt {

/// Draws resources/art/NAME.svg with its viewBox on `box`. Where the file has `var(--food, red)`,
/// it gets the colour or the number that `variables` has for "food", and otherwise stays red.
void paintSvg(QPainter& painter, const QString& name, const QRectF& box,
              const QVariantMap& variables = {});

} // namespace snake::qt
