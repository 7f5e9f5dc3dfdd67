#pragma once

#include "core/play/assessment.h"
#include "core/session/level.h"
#include "ui/qt/common/background_job.h"
#include "ui/qt/editor/marks_item.h"

#include <QVariantAnimation>
#include <QWidget>

#include <optional>

class QLabel;
class QProgressBar;
class QPushButton;

namespace snake::qt {

class EditorDocument;
class ProofKeeper;
class TrialCard;

/// "Test the map": runs assess() in the background, and passes on what it finds for as long as the
/// map is the one tested. Above its button it says whether the level is proved.
class TrialPanel : public QWidget {
    Q_OBJECT

public:
    TrialPanel(EditorDocument& document, ProofKeeper& proofs, QWidget* parent = nullptr);

    /// The window gives it a place, and so owns it.
    [[nodiscard]] TrialCard& card() const { return *m_card; }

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
    ProofKeeper& m_proofs;
    TrialCard* m_card;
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
