#pragma once

#include "core/model/geometry.h"

#include <QPixmap>
#include <QWidget>

#include <functional>

namespace snake::qt {

class BoardView;
class GameView;

/// The whole of a map that is too big for its view, with a frame round the part that is shown.
class Overview : public QWidget {
    Q_OBJECT

public:
    using DrawMap = std::function<QPixmap(QSize size, qreal pixelRatio)>;

    /// The picture is at most `largest`, and lies inside the contents margins.
    Overview(const BoardView& view, QSize largest, DrawMap draw, QWidget* parent = nullptr);

    /// Call it when the map has changed. It is drawn again when it is next painted.
    void forgetMap();

    [[nodiscard]] QSize sizeHint() const override;

signals:
    /// By a click or a drag, which may go off the map.
    void cellChosen(snake::Cell cell);

protected:
    [[nodiscard]] const QPixmap& picture();
    /// Of the picture, in pixels to a cell.
    [[nodiscard]] qreal scale() const;
    [[nodiscard]] QRectF viewFrame() const;

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    const BoardView* m_view;
    QSize m_largest;
    DrawMap m_draw;
    QPixmap m_picture;
};

/// A game's overview adds the heads and the food, and hides itself while the whole map is in view.
class GameOverview : public Overview {
public:
    explicit GameOverview(const GameView& board, QWidget* parent = nullptr);

    /// Repaints the marks that have moved.
    void follow();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Marks {
        QRect view;
        std::size_t addedWalls = 0;
        bool isDark = false;
        bool isHidden = false;
        std::vector<QPoint> food;
        std::vector<QPoint> keys;
        std::vector<QPoint> exits;
        bool isExitOpen = false;
        std::vector<std::pair<QPoint, std::size_t>> heads; ///< With the index of the snake.

        friend bool operator==(const Marks&, const Marks&) = default;
    };

    [[nodiscard]] Marks marks() const;

    const GameView* m_board;
    Marks m_marks;
};

} // namespace snake::qt
