#pragma once

#include "core/bots/trial.h"
#include "core/text/text.h"

#include <QWidget>

#include <thread>

class QLabel;
class QProgressBar;
class QPushButton;

namespace snake::qt {

/// "Test with the autopilot": some games in the background, their progress, and how they went.
class TrialPanel : public QWidget {
    Q_OBJECT

public:
    explicit TrialPanel(QWidget* parent = nullptr);

    [[nodiscard]] bool isRunning() const { return m_worker.joinable(); }
    void start(GameSetup setup);

    /// Stops soon, and reports on the games that had ended.
    void cancel() { m_worker.request_stop(); }

    /// Stops now and forgets all, since the map is no longer the one tested.
    void clear();

signals:
    /// The button was pressed, to start or to cancel.
    void toggleRequested();
    void finished(const snake::TrialReport& report);

private:
    void finish(const TrialReport& report);
    void showState();

    QPushButton* m_button;
    QProgressBar* m_progress;
    QLabel* m_resultLabel;
    Text m_result;
    std::unique_ptr<QObject> m_mailbox; ///< Deleting it drops news that is still on its way.
    std::jthread m_worker;
};

} // namespace snake::qt
