#pragma once

#include "ui/qt/board/layers/cell_layer.h"
#include "ui/qt/board/sprites/items.h"
#include "ui/qt/board/sprites/sprite_cache.h"

#include <vector>

namespace snake::qt {

/// All that lies on the board. In the course of a tick, a new item swells and an old one dwindles.
class ItemLayer : public GameLayer {
public:
    void followTick() override;
    void addAnimatedCells(std::vector<Cell>& cells) const override;
    /// Adds the cells under each item that counts down, or did before the last tick.
    void addCoveredCells(std::vector<Cell>& cells) const;

    /// What the last tick took away, but for a bonus.
    [[nodiscard]] std::span<const Item> goneItems() const { return m_gone; }

protected:
    void reset() override;
    void paintCells(const CellCanvas& canvas) override;

private:
    void findLargeItems();
    void paintItem(const CellCanvas& canvas, const Item& item, double size);

    std::vector<Item> m_large;
    std::vector<Item> m_earlierLarge;
    std::vector<Item> m_new;
    std::vector<Item> m_gone;
    SpriteCache<ItemLook> m_sprites;
};

} // namespace snake::qt
