#pragma once

#include "core/model/geometry.h"

#include <QGraphicsView>

#include <optional>

namespace snake::qt {

/// A view of a map, which the game and the editor share. It owns its scene, in which a cell is one
/// unit square: (x, y) covers QRectF(x, y, 1, 1).
///
/// A cell is a whole number of device pixels, so that no seams show at any display scale. Only a
/// map that fits with cells of a few pixels is stretched to fill the view.
/// Zoom with setCellSide(), never with scale(). Scroll bars and focus are off until asked for.
class BoardView : public QGraphicsView {
    Q_OBJECT

public:
    explicit BoardView(QWidget* parent = nullptr);

    /// Also sets the scene's rectangle. For room to pan, give the view a larger one of its own.
    void setMapSize(Size size);
    [[nodiscard]] Size mapSize() const { return m_mapSize; }

    /// In device pixels.
    [[nodiscard]] int cellSide() const { return m_cellSide; }

    /// The largest side at which the whole map shows.
    [[nodiscard]] int fittingCellSide() const;

    /// Zooms about the middle of the view, and stops fitting.
    void setCellSide(int devicePixels);

    /// Zooms so that what lies under `anchor`, a point of the viewport, stays there.
    void setCellSide(int devicePixels, QPointF anchor);

    /// Keeps the map as large as the view allows, as at first. If that would make a cell smaller
    /// than `leastSide` logical pixels, only a part of the map shows.
    /// A cell of at least twice `step` device pixels is cut down to a multiple of `step`.
    void fitToView(int leastSide = 0, int step = 1);
    [[nodiscard]] bool isFitting() const { return m_leastSide.has_value(); }

    /// The cell under a point of the viewport, which may lie outside the map.
    [[nodiscard]] Cell cellAt(QPointF point) const;

    /// Where a cell is in the viewport.
    [[nodiscard]] QRectF rectOf(Cell cell) const;

    /// The part of the scene that the viewport shows.
    [[nodiscard]] QRectF visibleArea() const;

    /// Repaints these cells alone. QGraphicsItem::update() would repaint all between them too.
    void updateCells(const QRect& cells);

    /// The cells being repainted now, or nothing outside a paint event.
    [[nodiscard]] const std::optional<QRegion>& exposedCells() const { return m_exposedCells; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void drawBackground(QPainter* painter, const QRectF& area) override;

private:
    [[nodiscard]] QMargins roundingMargins() const;
    [[nodiscard]] double roomPerCell() const;
    void refit();
    void applyCellSide(double devicePixels);

    Size m_mapSize{1, 1};
    int m_cellSide = 1;
    int m_sideStep = 1;
    qreal m_pixelRatio = 0;
    std::optional<int> m_leastSide = 0;
    std::optional<QRegion> m_exposedCells;
};

} // namespace snake::qt
