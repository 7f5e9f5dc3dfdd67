#pragma once

#include "ui/qt/board/tile_art.h"

namespace snake::qt {

class SpritePainter;

/// A TileLook::ornament. They lie scattered, the same way on every map.
[[nodiscard]] std::uint8_t ornamentAt(Cell cell);

/// The texture and ornament of the floor. They are faint, so that none is taken for food.
void paintGround(SpritePainter& painter, const TileLook& look, const BoardColours& colours);

} // namespace snake::qt
