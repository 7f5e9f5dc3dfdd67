#pragma once

#include "ui/qt/board/body_piece.h"
#include "ui/qt/theme/theme.h"

#include <QImage>

namespace snake::qt {

/// Each pixel is coloured by its distance from the line of the body. Neighbouring pieces therefore
/// meet exactly, which two antialiased paths never do.
[[nodiscard]] QImage paintSprite(const BodyPiece& piece, int side, const Theme& theme);

[[nodiscard]] QImage paintSprite(const GateLook& look, int side, const Theme& theme);

} // namespace snake::qt
