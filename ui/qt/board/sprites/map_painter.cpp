#include "ui/qt/board/sprites/map_painter.h"

#include "ui/qt/board/sprites/tiles.h"

#include <algorithm>
#include <cstring>

namespace snake::qt {

void MapPainter::numberStarts(const Tiles& tiles, int playerStart)
{
    m_playerStart = playerStart;
    m_starts = startsOf(tiles);
}

QImage MapPainter::picture(const Tiles& tiles, const QRect& cells, int side, const Theme& theme)
{
    QImage image(cells.size() * side, QImage::Format_RGB32);
    // Copying rows is many times quicker than a call to QPainter for each cell of a big map.
    uchar* const pixels = image.bits();
    const qsizetype stride = image.bytesPerLine();
    const qsizetype rowBytes = qsizetype{side} * 4;
    const bool hasOrnaments = theme.board.ground != Ground::Plain && side >= 12;
    for (const Cell place : CellRange({cells.width(), cells.height()})) {
        const Cell cell{cells.x() + place.x, cells.y() + place.y};
        const uchar* from =
            m_sprites.sprite(lookOf(tiles, cell, hasOrnaments), side, theme).constBits();
        uchar* to = pixels + stride * side * place.y + rowBytes * place.x;
        for (int row = 0; row < side; ++row, from += rowBytes, to += stride) {
            std::memcpy(to, from, static_cast<std::size_t>(rowBytes));
        }
    }
    return image;
}

std::uint8_t MapPainter::seatAt(Cell cell) const
{
    const auto start = std::ranges::lower_bound(m_starts, cell, {}, &Start::cell);
    const int number = static_cast<int>(start - m_starts.begin()) + 1;
    const int seat = number < m_playerStart ? number : number - 1;
    return static_cast<std::uint8_t>(number == m_playerStart ? 0 : std::min(seat, 98));
}

TileLook MapPainter::lookOf(const Tiles& tiles, Cell cell, bool hasOrnaments) const
{
    const Size size = tiles.size();
    const auto isWall = [&](Cell other) { return size.contains(other) && tiles[other].isWall(); };

    TileLook look{.tile = tiles[cell],
                  .isOtherFloor = static_cast<std::uint8_t>((cell.x + cell.y) % 2)};
    if (m_detail == MapDetail::Ground) {
        look.tile = look.tile.isPiece() ? Tile::floor() : look.tile.inPlay();
    } else if (look.tile.isStart()) {
        look.startIndex = seatAt(cell);
    }
    for (const Heading side : kHeadings) {
        const Cell beyond = shifted(cell, side);
        if (!size.contains(beyond)) {
            look.rim |= bitOf(side);
            if (!tiles[cell].blocks() && !tiles[wrapped(cell, side, size)].blocks()) {
                look.openRim |= bitOf(side);
            }
        } else if (isWall(beyond)
                   || (look.tile.isWall() && tiles[beyond].kind() == TileKind::Door)) {
            look.walls |= bitOf(side);
        }
    }
    if (look.tile.isWall()) {
        return look;
    }
    look.walls &= bitOf(Heading::Up); // Only that one casts a shadow.
    look.ornament = hasOrnaments && !tiles[cell].inPlay().isPiece() ? ornamentAt(cell) : 0;
    for (std::size_t index = 0; index < kNeighbours.size(); ++index) {
        const Cell next{cell.x + kNeighbours[index].x(), cell.y + kNeighbours[index].y()};
        if (size.contains(next) && tiles[next].isPortal()) {
            look.portals[index] = tiles[next];
        }
    }
    return look;
}

} // namespace snake::qt
