#pragma once

#include "ui/qt/board/sprites/body.h"
#include "ui/qt/board/sprites/face.h"
#include "ui/qt/board/sprites/items.h"
#include "ui/qt/board/sprites/tiles.h"

namespace snake::qt {

// What each paintSprite() gives in a pixel-art theme.

[[nodiscard]] QImage pixelSprite(const TileLook& look, int side, const Theme& theme);
[[nodiscard]] QImage pixelSprite(const BodyPiece& piece, int side, const Theme& theme);
[[nodiscard]] QImage pixelSprite(const GateLook& look, int side, const Theme& theme);
[[nodiscard]] QImage pixelSprite(const FaceLook& look, int side, const Theme& theme);
[[nodiscard]] QImage pixelSprite(const NumberLook& look, int side, const Theme& theme);
[[nodiscard]] QImage pixelSprite(const ItemLook& look, int side, const Theme& theme);
[[nodiscard]] QImage pixelSprite(const PlanLook& look, int side, const Theme& theme);

} // namespace snake::qt
