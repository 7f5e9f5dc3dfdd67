#pragma once

#include "ui/qt/board/game_layer.h"
#include "ui/qt/board/item_art.h"
#include "ui/qt/board/sprite_cache.h"

#include <vector>

namespace snake::qt {

/// All that lies on the board. In the course of a tick, a new item swells and eaten food dwindles.
class ItemLayer : public GameLayer {
public:
    void followTick() override;
    void addAnimatedCells(std::vector<Cell>& cells) const override;
    /// Adds the cells under each item that is larger than its cell, or was before the last tick.
    void addCoveredCells(std::vector<Cell>& cells) const;

protected:
    void reset() override;
    void paintCells(const CellCanvas& canvas) override;

private:
    void findLargeItems();
    void paintItem(const CellCanvas& canvas, Cell cell, ItemLook look, double size);

    std::vector<Item> m_large;
    std::vector<Item> m_earlierLarge;
    std::vector<Cell> m_new;
    std::vector<Cell> m_eaten;
    SpriteCache<ItemLook> m_sprites;
};

} // namespace snake::qt
