#include "ui/qt/board/item_layer.h"

#include "ui/qt/theme/appearance.h"

#include <QPainter>

#include <algorithm>

namespace snake::qt {

void ItemLayer::reset()
{
    m_new.clear();
    m_eaten.clear();
}

void ItemLayer::followTick()
{
    m_new.clear();
    m_eaten.clear();
    for (const Cell cell : position().changes()) {
        // The cell of an item that counts down changes in every tick.
        if (const Item* item = position().itemAt(cell); item && item->lifetime == 0) {
            m_new.push_back(cell);
        }
    }
    for (const GameEvent& event : game()->events()) {
        if (event.kind == GameEvent::Kind::Ate) {
            m_eaten.push_back(event.cell);
        }
    }
}

void ItemLayer::addAnimatedCells(std::vector<Cell>& cells) const
{
    cells.insert(cells.end(), m_new.begin(), m_new.end());
    cells.insert(cells.end(), m_eaten.begin(), m_eaten.end());
}

void ItemLayer::paintCells(const CellCanvas& canvas)
{
    canvas.forEachCell([&](Cell cell) {
        if (const Item* item = position().itemAt(cell)) {
            ItemLook look{item->kind};
            if (item->lifetime > 0) {
                look.timeLeft =
                    static_cast<std::uint8_t>(ItemLook::kWhole * item->ticksLeft / item->lifetime);
            }
            const bool isNew = std::ranges::count(m_new, cell) > 0;
            paintItem(canvas, cell, look, isNew ? progress() * (2 - progress()) : 1);
        }
    });
    for (const Cell cell : m_eaten) {
        paintItem(canvas, cell, {}, 1 - progress() * progress());
    }
}

void ItemLayer::paintItem(const CellCanvas& canvas, Cell cell, ItemLook look, double size)
{
    look.size = static_cast<std::uint8_t>(qRound(size * ItemLook::kWhole));
    if (look.size > 0) {
        canvas.painter->drawImage(canvas.rectOf(cell).topLeft(),
                                  m_sprites.sprite(look, canvas.side, currentTheme()));
    }
}

} // namespace snake::qt
