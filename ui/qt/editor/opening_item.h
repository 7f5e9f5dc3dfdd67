#pragma once

#include "core/model/map.h"
#include "core/model/snake.h"
#include "ui/qt/board/layers/cell_layer.h"
#include "ui/qt/board/sprites/body.h"
#include "ui/qt/board/sprites/sprite_cache.h"

namespace snake::qt {

/// The editor's layer that shows how a game begins: each snake's body behind its start and, where
/// there are several starts, a tag on the player's.
class OpeningItem : public CellLayer {
public:
    using CellLayer::CellLayer;

    void setMap(const Map& map);

protected:
    void paintCells(const CellCanvas& canvas) override;

private:
    void paintTag(const CellCanvas& canvas, Cell start) const;

    Map m_map;
    std::vector<Snake> m_snakes;
    std::optional<Cell> m_tagged;
    SpriteCache<BodyPiece> m_pieces;
};

} // namespace snake::qt
