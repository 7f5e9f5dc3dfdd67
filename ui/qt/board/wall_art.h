#pragma once

#include "ui/qt/board/tile_art.h"

namespace snake::qt {

/// One cell of wall in the theme's style, joined to its neighbours, on a transparent picture.
[[nodiscard]] QImage wallSprite(const TileLook& look, int side, const Theme& theme);

} // namespace snake::qt
