#pragma once

#include <QPixmap>
#include <QWidget>

namespace snake::qt {

class GameView;

/// The whole of a map that is too big for its view, with the heads, the food and the part that is
/// shown. It hides itself for any other map.
class Overview : public QWidget {
public:
    explicit Overview(const GameView& board, QWidget* parent = nullptr);

    /// Call it when the board has another session.
    void forgetMap();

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
        std::vector<std::pair<QPoint, std::size_t>> heads; ///< With the index of the snake.

        friend bool operator==(const Marks&, const Marks&) = default;
    };

    [[nodiscard]] Marks marks() const;

    const GameView* m_board;
    QPixmap m_map;
    Marks m_marks;
};

} // namespace snake::qt
