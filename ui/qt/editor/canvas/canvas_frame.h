#pragma once

#include <QWidget>

class QLabel;
class QScrollBar;

namespace snake::qt {

class EditorCanvas;
class EditorDocument;
class Overview;

/// The canvas with its zoom and, while it shows only part of the map, scroll bars and an overview.
/// The view's own bars would not do: its scene is far larger than the map, as room to pan in.
class CanvasFrame : public QWidget {
public:
    /// Takes `canvas` over.
    CanvasFrame(const EditorDocument& document, EditorCanvas* canvas);

private:
    [[nodiscard]] QScrollBar* makeBar(Qt::Orientation orientation);
    void follow();

    EditorCanvas* m_canvas;
    QScrollBar* m_across;
    QScrollBar* m_down;
    QLabel* m_zoom;
    Overview* m_overview;
};

} // namespace snake::qt
