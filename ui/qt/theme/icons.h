#pragma once

#include "core/text/icon.h"

#include <QIcon>
#include <QImage>

namespace snake::qt {

/// `box` is square.
void paintIcon(QPainter& painter, Icon icon, const QRectF& box, const QColor& ink);

/// A picture of resources/art, such as "editor/brush", in the text colour of whatever theme is on.
[[nodiscard]] QIcon themedIcon(const QString& name);

/// The application's icon, `side` pixels square. resources/icons holds copies of it.
[[nodiscard]] QImage appIconImage(int side);

/// For QApplication::setWindowIcon().
[[nodiscard]] QIcon appIcon();

} // namespace snake::qt
