#pragma once

#include "ui/qt/editor/canvas/overlays.h"

#include <QWidget>

#include <optional>

class QLabel;
class QPushButton;
class QToolButton;

namespace snake::qt {

class EditorDocument;
class LiveAnalysis;

/// The line above the map that says what the analysis has found, and what can be done about it.
class VerdictBar : public QWidget {
    Q_OBJECT

public:
    VerdictBar(EditorDocument& document, LiveAnalysis& analysis, QWidget* parent = nullptr);

    /// A puzzle's route, which shows at first, or the details of any other map, which do not.
    void toggleDetails();

signals:
    void findingsChanged(const snake::qt::Findings& findings);
    void watchRequested();

private:
    [[nodiscard]] bool& showsDetails();
    [[nodiscard]] Findings findings();
    void setStars();
    void showHeadline();
    void refresh();

    EditorDocument& m_document;
    LiveAnalysis& m_analysis;
    QLabel* m_headline;
    QLabel* m_stars;
    QPushButton* m_setStars;
    QPushButton* m_searchLonger;
    QToolButton* m_details;
    QToolButton* m_watch;
    bool m_showsRoute = true;
    bool m_showsDetails = false;
};

} // namespace snake::qt
