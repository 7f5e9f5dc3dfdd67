#pragma once

#include "core/model/game.h"
#include "ui/qt/board/cell_item.h"
#include "ui/qt/board/food_art.h"
#include "ui/qt/board/sprite_cache.h"

#include <vector>

namespace snake::qt {

/// The food and the bonus. In the course of a tick, new food swells and eaten food dwindles.
class FoodItem : public CellItem {
public:
    /// Starts afresh, standing still. The game is not owned; null shows nothing.
    void setGame(const Game* game);

    /// Takes in that the game has played one ordinary tick.
    void followTick();

    /// How much of the last tick is shown, from 0 to 1.
    void setProgress(double progress) { m_progress = progress; }

    /// Adds the cells that change in the course of the tick.
    void addRestlessCells(std::vector<Cell>& cells) const;

protected:
    void paintCells(const CellCanvas& canvas) override;

private:
    void paintFood(const CellCanvas& canvas, Cell cell, FoodLook look, double size);

    const Game* m_game = nullptr;
    std::vector<Cell> m_new;
    std::vector<Cell> m_eaten;
    double m_progress = 1;
    SpriteCache<FoodLook> m_sprites;
};

} // namespace snake::qt
