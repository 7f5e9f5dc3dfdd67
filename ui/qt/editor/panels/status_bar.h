#pragma once

#include "core/text/text.h"

#include <QStatusBar>
#include <QTimer>

class QLabel;

namespace snake::qt {

class EditorCanvas;
class EditorDocument;

/// How to use the tool, the cell at the cursor, and the sizes of the stroke and of the map.
class EditorStatusBar : public QStatusBar {
    Q_OBJECT

public:
    EditorStatusBar(const EditorDocument& document, const EditorCanvas& canvas,
                    QWidget* parent = nullptr);

    /// In place of the tool's hint, for a few seconds.
    void tell(const Text& news);
    /// The same, but only until the next edit.
    void tellSaved(const Text& whereTo);
    void setPlaying(bool playing);

private:
    void refresh();

    const EditorDocument& m_document;
    const EditorCanvas& m_canvas;
    QLabel* m_hint;
    QLabel* m_extent;
    QLabel* m_cell;
    QLabel* m_size;
    Text m_news;
    bool m_isNewsOfSaving = false;
    QTimer m_newsTimer;
    bool m_playing = false;
};

} // namespace snake::qt
