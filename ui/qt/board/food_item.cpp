#include "ui/qt/board/food_item.h"

#include "ui/qt/theme/appearance.h"

#include <QPainter>

#include <algorithm>

namespace snake::qt {

void FoodItem::startAfresh()
{
    m_new.clear();
    m_eaten.clear();
}

void FoodItem::followTick()
{
    m_new.clear();
    m_eaten.clear();
    for (const Cell cell : position().changes()) {
        if (position().food().contains(cell)) {
            m_new.push_back(cell);
        }
    }
    for (const GameEvent& event : game()->events()) {
        if (event.kind == GameEvent::Kind::Ate) {
            m_eaten.push_back(event.cell);
        }
    }
}

void FoodItem::addRestlessCells(std::vector<Cell>& cells) const
{
    cells.insert(cells.end(), m_new.begin(), m_new.end());
    cells.insert(cells.end(), m_eaten.begin(), m_eaten.end());
}

void FoodItem::paintCells(const CellCanvas& canvas)
{
    canvas.forEachCell([&](Cell cell) {
        if (position().food().contains(cell)) {
            const bool isNew = std::ranges::count(m_new, cell) > 0;
            paintFood(canvas, cell, {}, isNew ? progress() * (2 - progress()) : 1);
        }
    });
    for (const Cell cell : m_eaten) {
        paintFood(canvas, cell, {}, 1 - progress() * progress());
    }
    if (const auto& bonus = position().bonus()) {
        const int timeLeft = FoodLook::kWhole * bonus->ticksLeft / std::max(1, bonus->lifetime);
        paintFood(
            canvas, bonus->cell,
            {.isBonus = 1, .kind = bonus->kind, .timeLeft = static_cast<std::uint8_t>(timeLeft)},
            1);
    }
}

void FoodItem::paintFood(const CellCanvas& canvas, Cell cell, FoodLook look, double size)
{
    look.size = static_cast<std::uint8_t>(qRound(size * FoodLook::kWhole));
    if (look.size > 0) {
        canvas.painter->drawImage(canvas.rectOf(cell).topLeft(),
                                  m_sprites.sprite(look, canvas.side, currentTheme()));
    }
}

} // namespace snake::qt
