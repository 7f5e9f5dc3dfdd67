#pragma once

#include "ui/qt/gallery/gallery_view.h"

#include <QTimer>

namespace snake::qt {

class PackModel;

/// A pack's cards, numbered in the order of play. The others make way for one that is dragged.
class LevelOrderView : public GalleryView {
    Q_OBJECT

public:
    explicit LevelOrderView(PackModel& model);

    [[nodiscard]] std::optional<int> numberOf(const QModelIndex& index) const override
    {
        return index.row() + 1;
    }
    [[nodiscard]] bool isLifted(const QModelIndex& index) const override;

    void reset() override;

signals:
    /// With rows as they were before the drag.
    void dropped(int from, int to);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Drag {
        int from = 0;
        int to = 0;
        QPoint pointer;
        QPoint grip;    ///< Where in the card it is held.
        QPixmap card{}; ///< Null until the pointer has moved far enough to lift it.
    };

    [[nodiscard]] bool isCarrying() const { return m_drag && !m_drag->card.isNull(); }
    void followPointer();
    void endDrag();

    PackModel& m_model;
    std::optional<Drag> m_drag;
    QTimer m_edgeScroll;
};

} // namespace snake::qt
