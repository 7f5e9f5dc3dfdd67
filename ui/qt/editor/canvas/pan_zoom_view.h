#pragma once

#include "ui/qt/board/view/board_view.h"

namespace snake::qt {

/// A BoardView that Ctrl and the wheel zooms at the pointer, and that the middle button, or Space
/// and the left one, drags about.
class PanZoomView : public BoardView {
    Q_OBJECT

public:
    explicit PanZoomView(QWidget* parent = nullptr);

    void zoomIn() { zoom(1, QRectF(viewport()->rect()).center()); }
    void zoomOut() { zoom(-1, QRectF(viewport()->rect()).center()); }

    /// Shows all of the map, and goes on doing so until the next zoom or pan.
    void fit();

    /// Scrolls as little as will show `cell`.
    void reveal(Cell cell);

    /// How much of the view's bottom right something else covers, for reveal() to keep clear of.
    void setCoveredCorner(QSize size) { m_coveredCorner = size; }

    /// Moves the map in the view.
    void pan(QPoint by);

    /// Where the whole map is in the viewport.
    [[nodiscard]] QRect mapRect() const;

signals:
    /// Another part of the map may be in view.
    void reframed();

protected:
    /// Whether the mouse now belongs to the view, and not to a tool.
    [[nodiscard]] bool isPanning() const { return m_holdsSpace || m_panPoint.has_value(); }

    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void zoom(int steps, QPointF anchor);
    void leaveFit();
    void showGrip();

    std::optional<QPoint> m_panPoint;
    QSize m_coveredCorner{0, 0};
    bool m_holdsSpace = false;
    int m_wheelAngle = 0; ///< What a touchpad has turned that is not yet a whole notch.
};

} // namespace snake::qt
