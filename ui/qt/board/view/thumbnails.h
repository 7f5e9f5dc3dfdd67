#pragma once

#include "core/profile/skins.h"
#include "ui/qt/board/sprites/map_painter.h"
#include "ui/qt/board/sprites/scenery.h"

#include <QPixmap>

namespace snake::qt {

// Small pictures in the current theme; make them anew when it changes. Sizes are in logical pixels,
// and `pixelRatio` is the devicePixelRatioF() of the widget that will show them.

/// A map with its starts and food, centred on a transparent picture of exactly `size`.
[[nodiscard]] QPixmap mapThumbnail(const Map& map, QSize size, qreal pixelRatio,
                                   MapDetail detail = MapDetail::WithOpening, Scenery scenery = {});

/// A short snake with its pattern and number, four cells of `height` long.
[[nodiscard]] QPixmap snakeThumbnail(SnakeId id, int height, qreal pixelRatio);
/// Likewise, with no number.
[[nodiscard]] QPixmap snakeThumbnail(Skin skin, int height, qreal pixelRatio);

} // namespace snake::qt
