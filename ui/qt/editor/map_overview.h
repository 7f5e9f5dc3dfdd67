#pragma once

#include <QPixmap>
#include <QWidget>

namespace snake::qt {

class EditorDocument;
class PanZoomView;

/// The whole map, with a frame round the part in view. A click or a drag takes the view there.
class MapOverview : public QWidget {
public:
    MapOverview(const EditorDocument& document, PanZoomView& view);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// Where the map lies in the widget.
    [[nodiscard]] QRect pictureRect() const;

    const EditorDocument& m_document;
    PanZoomView& m_view;
    QPixmap m_picture; ///< Made when it is first painted.
};

} // namespace snake::qt
