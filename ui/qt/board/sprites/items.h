#pragma once

#include "core/model/position.h"
#include "ui/qt/theme/theme.h"

#include <QImage>

namespace snake::qt {

/// All that decides how an item looks.
struct ItemLook {
    static constexpr std::uint8_t kWhole = 24;

    Item::Kind kind = Item::Kind::Food;
    std::uint8_t size = kWhole;     ///< Less while it appears or is eaten.
    std::uint8_t timeLeft = kWhole; ///< Of a bonus.
    std::uint8_t mark = 0;          ///< Item::mark.

    friend bool operator==(const ItemLook&, const ItemLook&) = default;
};

/// How many cells an item's picture reaches past its own. All but plain food are large, to be seen
/// at once.
[[nodiscard]] constexpr int reachOf(Item::Kind kind)
{
    return kind == Item::Kind::Food ? 0 : 1;
}

/// Items that belong together, such as a key and its lock, share a number and its colour.
[[nodiscard]] QColor markColour(int mark, const BoardColours& colours);
[[nodiscard]] QColor poisonColour(const BoardColours& colours);

/// The board's food, filling the unit square round the origin.
void paintFruit(QPainter& painter, const BoardColours& colours);

[[nodiscard]] ItemLook lookOf(const Item& item);

[[nodiscard]] QImage paintSprite(const ItemLook& look, int side, const Theme& theme);

/// One cell of a plan: an arrow to the next, or a ring at the end.
struct PlanLook {
    std::uint8_t isLast = 0;
    Heading heading = Heading::Right;

    friend bool operator==(const PlanLook&, const PlanLook&) = default;
};

[[nodiscard]] QImage paintSprite(const PlanLook& look, int side, const Theme& theme);

} // namespace snake::qt
