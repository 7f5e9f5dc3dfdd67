#pragma once

#include "core/analysis/assessment.h"
#include "core/session/level.h"
#include "ui/qt/common/background_job.h"
#include "ui/qt/editor/canvas/overlays.h"
#include "ui/qt/theme/roles.h"

#include <QFrame>
#include <QVariantAnimation>
#include <QWidget>

#include <optional>
#include <vector>

class QLabel;
class QProgressBar;
class QPushButton;
class QVBoxLayout;

namespace snake::qt {

class EditorDocument;
class SolutionTracker;

/// What the last test found, beside the map, with a button for each thing to do about it.
class AnalysisCard : public QFrame {
    Q_OBJECT

public:
    explicit AnalysisCard(QWidget* parent = nullptr);

    /// `news` follows the remarks.
    void present(const Assessment& found, const Text& news);
    /// In place of a result.
    void tell(const Text& words, Role role = Role::Muted);
    /// The next map starts with its cycle hidden.
    void dismiss();
    [[nodiscard]] const Text& headline() const { return m_headline; }
    /// Greys out the button for the stars if the level has these already.
    void setStars(std::optional<StarMoves> stars);

    [[nodiscard]] bool showsCycle() const;

signals:
    void cycleToggled();
    void watchRequested();
    void starsRequested();
    void longerSearchRequested();
    void closeRequested();

private:
    void showSeats(const SeatWins& seats);
    void showWords();

    Text m_headline;
    std::vector<Text> m_remarks;
    std::optional<StarMoves> m_stars;
    QLabel* m_headlineLabel;
    QLabel* m_remarksLabel;
    QVBoxLayout* m_seats;
    QPushButton* m_cycle;
    QPushButton* m_watch;
    QPushButton* m_setStars;
    QPushButton* m_searchLonger;
};

/// "Test the map": runs assess() in the background, and passes on what it finds for as long as the
/// map is the one tested. Above its button it says whether the level is proved.
class AnalysisPanel : public QWidget {
    Q_OBJECT

public:
    AnalysisPanel(EditorDocument& document, SolutionTracker& solutions, QWidget* parent = nullptr);

    /// The window gives it a place, and so owns it.
    [[nodiscard]] AnalysisCard& card() const { return *m_card; }

    [[nodiscard]] bool isRunning() const { return m_job.isRunning(); }
    /// The document's map can be played.
    void start();
    /// Stops soon, and reports what it has found by then.
    void cancel();
    /// Stops now and forgets all.
    void clear();

    /// In place of usualTimeFor() the map.
    void setTimeLimit(Milliseconds time) { m_timeLimit = time; }

signals:
    /// The button was pressed, to start or to cancel.
    void toggleRequested();
    void findingsChanged(const snake::qt::Findings& findings);
    void watchRequested(const snake::Recording& solution);

private:
    void run(Milliseconds time);
    void finish(Result<Assessment> found);
    void followDocument();
    void followProof();
    void tellOfDrop();
    void forget();
    void setStars();
    void showFindings();
    void showState();

    EditorDocument& m_document;
    SolutionTracker& m_solutions;
    AnalysisCard* m_card;
    QLabel* m_proofLabel;
    QProgressBar* m_progress;
    QPushButton* m_button;
    QVariantAnimation m_clock;
    std::optional<Milliseconds> m_timeLimit;
    std::optional<LevelKey> m_tested;
    std::optional<Assessment> m_found;
    bool m_isCancelled = false;
    BackgroundJob m_job;
};

} // namespace snake::qt
