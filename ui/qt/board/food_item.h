#pragma once

#include "ui/qt/board/food_art.h"
#include "ui/qt/board/game_layer.h"
#include "ui/qt/board/sprite_cache.h"

#include <vector>

namespace snake::qt {

/// The food and the bonus. In the course of a tick, new food swells and eaten food dwindles.
class FoodItem : public GameLayer {
public:
    void followTick() override;
    void addRestlessCells(std::vector<Cell>& cells) const override;

protected:
    void startAfresh() override;
    void paintCells(const CellCanvas& canvas) override;

private:
    void paintFood(const CellCanvas& canvas, Cell cell, FoodLook look, double size);

    std::vector<Cell> m_new;
    std::vector<Cell> m_eaten;
    SpriteCache<FoodLook> m_sprites;
};

} // namespace snake::qt
