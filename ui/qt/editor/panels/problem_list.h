#pragma once

#include "core/text/text.h"
#include "ui/qt/editor/canvas/overlays.h"

#include <QListWidget>

namespace snake::qt {

class EditorDocument;

/// Names each problem of the map, and the cells that the test points to.
class ProblemList : public QListWidget {
    Q_OBJECT

public:
    explicit ProblemList(const EditorDocument& document, QWidget* parent = nullptr);

    void setFindings(Findings findings);

    /// Chooses the next line that has a cell, going round at the end.
    void chooseNext();

signals:
    void chosen(snake::Cell cell);

private:
    struct Line {
        Text text;
        Mark mark = Mark::None;
        std::optional<Cell> cell;

        friend bool operator==(const Line&, const Line&) = default;
    };

    [[nodiscard]] std::vector<Line> currentLines() const;
    void refresh();
    void showLines();
    void choose(int row);

    const EditorDocument& m_document;
    Findings m_findings;
    std::vector<Line> m_lines;
    int m_chosen = -1;
};

} // namespace snake::qt
