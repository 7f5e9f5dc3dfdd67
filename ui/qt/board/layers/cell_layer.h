#pragma once

#include "core/model/game.h"
#include "core/model/geometry.h"
#include "ui/qt/board/sprites/scenery.h"

#include <QGraphicsItem>
#include <QRegion>

#include <functional>
#include <vector>

namespace snake::qt {

/// What a CellLayer paints on. The painter's unit is the device pixel, and its origin is the top
/// left of the item's first cell.
struct CellCanvas {
    QPainter* painter = nullptr;
    int side = 1;    ///< Of a cell.
    QRegion exposed; ///< The cells that need painting.
    const Theme* theme = nullptr;

    [[nodiscard]] QRect rectOf(Cell cell) const
    {
        return {cell.x * side, cell.y * side, side, side};
    }

    template <typename Visit>
    void forEachCell(Visit visit) const
    {
        for (const QRect& area : exposed) {
            for (const Cell cell : CellRange({area.width(), area.height()})) {
                visit(Cell{area.x() + cell.x, area.y() + cell.y});
            }
        }
    }
};

/// A layer of a BoardView that is as large as a map, and paints whole cells on exact device
/// pixels. What it costs depends on the cells exposed, not on the size of the map.
class CellLayer : public QGraphicsItem {
public:
    explicit CellLayer(QGraphicsItem* parent = nullptr);

    [[nodiscard]] Size size() const { return m_size; }
    void setSize(Size size);
    void setScenery(Scenery scenery) { m_scenery = scenery; }

    [[nodiscard]] QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) final;

protected:
    virtual void paintCells(const CellCanvas& canvas) = 0;

    /// Lets `paint` draw freely on `cells`, with the cell as its unit: smoothly, or in dots if the
    /// theme is pixel art. Nothing is drawn outside the map, where no repaint would wipe it away.
    void paintShapes(const CellCanvas& canvas, QRect cells,
                     const std::function<void(QPainter&)>& paint) const;

private:
    Size m_size;
    Scenery m_scenery;
};

/// A layer of a game that moves in the course of each tick.
class GameLayer : public CellLayer {
public:
    /// Starts afresh, standing still. The game is not owned; null shows nothing.
    void setGame(const Game* game)
    {
        m_game = game;
        setSize(game != nullptr ? position().board().size() : Size());
        reset();
    }

    /// Takes in that the game has played one ordinary tick.
    virtual void followTick() = 0;

    /// How much of the last tick is shown, from 0 to 1.
    void setProgress(double progress) { m_progress = progress; }

    /// Adds the cells that may change before the next tick.
    virtual void addAnimatedCells(std::vector<Cell>& cells) const = 0;

protected:
    virtual void reset() = 0;

    [[nodiscard]] const Game* game() const { return m_game; }
    [[nodiscard]] const Position& position() const { return m_game->position(); }
    [[nodiscard]] double progress() const { return m_progress; }

private:
    const Game* m_game = nullptr;
    double m_progress = 1;
};

} // namespace snake::qt
