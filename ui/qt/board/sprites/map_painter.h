#pragma once

#include "core/model/map.h"
#include "ui/qt/board/sprites/sprite_cache.h"
#include "ui/qt/board/sprites/tiles.h"

namespace snake::qt {

enum class MapDetail : std::uint8_t {
    Ground,      ///< As in a game, where the snakes, the food and the pieces are other layers.
    WithOpening, ///< With the numbered starts, the food and the pieces, as in the editor.
};

/// Puts pictures of maps together from one small picture for each kind of cell.
class MapPainter {
public:
    explicit MapPainter(MapDetail detail) : m_detail(detail) {}

    /// Call it when the tiles have changed, since a start's number depends on the others.
    /// `playerStart` is as in MapInfo; that start is shown as the first.
    void numberStarts(const Tiles& tiles, int playerStart = 1);

    /// The `cells` of a map, each `side` pixels square.
    [[nodiscard]] QImage picture(const Tiles& tiles, const QRect& cells, int side,
                                 const Theme& theme);

private:
    [[nodiscard]] std::uint8_t seatAt(Cell cell) const;
    [[nodiscard]] TileLook lookOf(const Tiles& tiles, Cell cell, bool hasOrnaments) const;

    MapDetail m_detail;
    std::vector<Start> m_starts;
    int m_playerStart = 1;
    SpriteCache<TileLook> m_sprites;
};

} // namespace snake::qt
