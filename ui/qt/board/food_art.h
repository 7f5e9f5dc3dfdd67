#pragma once

#include "core/model/position.h"
#include "ui/qt/theme/theme.h"

#include <QImage>

namespace snake::qt {

class SpritePainter;

/// All that decides how a food or a bonus looks.
struct FoodLook {
    static constexpr std::uint8_t kWhole = 24;

    std::uint8_t isBonus = 0;
    Bonus::Kind kind = Bonus::Kind::ExtraPoints;
    std::uint8_t size = kWhole;     ///< Less while it appears or is eaten.
    std::uint8_t timeLeft = kWhole; ///< Of a bonus.

    friend bool operator==(const FoodLook&, const FoodLook&) = default;
};

void paintApple(SpritePainter& painter, const BoardColours& colours);

[[nodiscard]] QImage paintSprite(const FoodLook& look, int side, const Theme& theme);

} // namespace snake::qt
