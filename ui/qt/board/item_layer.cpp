#include "ui/qt/board/item_layer.h"

#include "ui/qt/board/shapes.h"

#include <QPainter>

#include <algorithm>

namespace snake::qt {

void ItemLayer::reset()
{
    m_new.clear();
    m_eaten.clear();
    findLargeItems();
}

void ItemLayer::followTick()
{
    m_new.clear();
    m_eaten.clear();
    findLargeItems();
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

void ItemLayer::addCoveredCells(std::vector<Cell>& cells) const
{
    for (const auto* items : {&m_large, &m_earlierLarge}) {
        for (const Item& item : *items) {
            const QRect area = cellsAround(item.cell, reachOf(item.kind));
            for (const Cell place : CellRange({area.width(), area.height()})) {
                cells.push_back({area.x() + place.x, area.y() + place.y});
            }
        }
    }
}

void ItemLayer::findLargeItems()
{
    m_earlierLarge.swap(m_large);
    m_large.clear();
    if (game() != nullptr) {
        std::ranges::copy_if(position().items(), std::back_inserter(m_large),
                             [](const Item& item) { return reachOf(item.kind) > 0; });
    }
}

void ItemLayer::paintCells(const CellCanvas& canvas)
{
    const auto paint = [&](const Item& item) {
        ItemLook look{item.kind};
        if (item.lifetime > 0) {
            look.timeLeft =
                static_cast<std::uint8_t>(ItemLook::kWhole * item.ticksLeft / item.lifetime);
        }
        const bool isNew = std::ranges::count(m_new, item.cell) > 0;
        paintItem(canvas, item.cell, look, isNew ? progress() * (2 - progress()) : 1);
    };
    std::ranges::for_each(m_large, paint);
    canvas.forEachCell([&](Cell cell) {
        if (const Item* item = position().itemAt(cell); item && reachOf(item->kind) == 0) {
            paint(*item);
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
        const QImage& sprite = m_sprites.sprite(look, canvas.side, *canvas.theme);
        const QPoint corner = cellsAround(cell, reachOf(look.kind)).topLeft() * canvas.side;
        const QRect onMap = sprite.rect().translated(corner)
                            & QRect(QPoint(), boundingRect().size().toSize() * canvas.side);
        canvas.painter->drawImage(onMap.topLeft(), sprite, onMap.translated(-corner));
    }
}

} // namespace snake::qt
