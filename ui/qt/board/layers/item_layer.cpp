#include "ui/qt/board/layers/item_layer.h"

#include "ui/qt/board/sprites/shapes.h"

#include <QPainter>

#include <algorithm>

namespace snake::qt {

namespace {

QRect areaOf(const Item& item)
{
    return cellsAround(item.cell, reachOf(item.kind));
}

bool liesOn(const std::vector<Item>& items, Cell cell)
{
    return std::ranges::find(items, cell, &Item::cell) != items.end();
}

} // namespace

void ItemLayer::reset()
{
    m_new.clear();
    m_gone.clear();
    findLargeItems();
}

void ItemLayer::followTick()
{
    reset();
    for (const Cell cell : position().changes()) {
        // The cell of an item that counts down changes in every tick.
        if (const Item* item = position().itemAt(cell); item && item->lifetime == 0) {
            m_new.push_back(*item);
        }
    }
    for (const Item& item : m_earlierLarge) {
        if (item.lifetime == 0 && position().changes().contains(item.cell)) {
            m_gone.push_back(item);
        }
    }
    for (const GameEvent& event : game()->events()) {
        if (event.kind == GameEvent::Kind::Ate && !liesOn(m_gone, event.cell)) {
            m_gone.push_back({Item::Kind::Food, event.cell});
        }
    }
}

void ItemLayer::addAnimatedCells(std::vector<Cell>& cells) const
{
    for (const auto* items : {&m_new, &m_gone}) {
        for (const Item& item : *items) {
            addCells(cells, areaOf(item));
        }
    }
}

void ItemLayer::addCoveredCells(std::vector<Cell>& cells) const
{
    for (const auto* items : {&m_large, &m_earlierLarge}) {
        for (const Item& item : *items) {
            if (item.lifetime > 0) {
                addCells(cells, areaOf(item));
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
    // Where two overlap, the same one stays on top however the rules reorder them.
    std::ranges::sort(m_large, {}, &Item::cell);
}

void ItemLayer::paintCells(const CellCanvas& canvas)
{
    const auto paint = [&](const Item& item) {
        paintItem(canvas, item, liesOn(m_new, item.cell) ? progress() * (2 - progress()) : 1);
    };
    for (const Item& item : m_large) {
        if (canvas.exposed.intersects(areaOf(item))) {
            paint(item);
        }
    }
    canvas.forEachCell([&](Cell cell) {
        if (const Item* item = position().itemAt(cell); item && reachOf(item->kind) == 0) {
            paint(*item);
        }
    });
    for (const Item& item : m_gone) {
        paintItem(canvas, item, 1 - progress() * progress());
    }
}

void ItemLayer::paintItem(const CellCanvas& canvas, const Item& item, double size)
{
    ItemLook look = lookOf(item);
    look.size = static_cast<std::uint8_t>(qRound(size * ItemLook::kWhole));
    if (look.size > 0) {
        const QImage& sprite = m_sprites.sprite(look, canvas.side, *canvas.theme);
        const QPoint corner = areaOf(item).topLeft() * canvas.side;
        const QRect onMap = sprite.rect().translated(corner)
                            & QRect(QPoint(), boundingRect().size().toSize() * canvas.side);
        canvas.painter->drawImage(onMap.topLeft(), sprite, onMap.translated(-corner));
    }
}

} // namespace snake::qt
