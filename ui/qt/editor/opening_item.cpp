#include "ui/qt/editor/opening_item.h"

#include "core/editor/playtest.h"
#include "core/editor/special_tiles.h"
#include "core/model/opening.h"
#include "ui/qt/board/sprites/lettering.h"
#include "ui/qt/board/sprites/shapes.h"
#include "ui/qt/common/translation.h"

#include <QPainter>

namespace snake::qt {

void OpeningItem::setMap(const Map& map)
{
    if (map == m_map) {
        return;
    }
    m_map = map;
    m_tagged = startsOf(map.tiles).size() > 1 ? editor::playerCell(map) : std::nullopt;
    m_snakes.clear();
    if (const Result<GameSetup> setup = editor::testSetup(map, std::nullopt)) {
        const Position opening = openingPosition(std::make_shared<const Board>(map.tiles),
                                                 setup->rules, seatedStarts(map));
        m_snakes.assign(opening.snakes().begin(), opening.snakes().end());
    }
    setSize(map.size());
    update();
}

void OpeningItem::paintCells(const CellCanvas& canvas)
{
    // Faint, since it is not part of the map and can be drawn over.
    canvas.painter->setOpacity(0.5);
    for (const Snake& snake : m_snakes) {
        for (int index = 1; index < snake.length(); ++index) {
            const BodyPiece piece = pieceOf(snake, index, {.side = canvas.side});
            canvas.painter->drawImage(canvas.rectOf(snake.segment(index).cell).topLeft(),
                                      m_pieces.sprite(piece, canvas.side, *canvas.theme));
        }
    }
    canvas.painter->setOpacity(1);
    if (m_tagged) {
        paintTag(canvas, *m_tagged);
    }
}

void OpeningItem::paintTag(const CellCanvas& canvas, Cell start) const
{
    const Theme& theme = *canvas.theme;
    const double side = start.y > 0 ? -1 : 1;
    const QPointF middle(std::clamp(start.x + 0.5, 1.0, size().width - 1.0), start.y + 0.5 + side);
    const QPointF tip = centreOf(start) + QPointF(0, side * 0.38);
    paintShapes(canvas, cellsAround(start, 2), [&](QPainter& painter) {
        QPainterPath tag;
        tag.addRoundedRect(QRectF(-0.9, -0.4, 1.8, 0.8).translated(middle), 0.25, 0.25);
        tag |=
            polygonShape({tip, tip + QPointF(-0.25, side * 0.3), tip + QPointF(0.25, side * 0.3)});
        painter.fillPath(tag, theme.board.ink);
        const QString words = translated(message("the player's start", "You"));
        painter.fillPath(lettering(words, {1.5, 0.44}, painter, theme).translated(middle),
                         theme.board.floor);
    });
}

} // namespace snake::qt
