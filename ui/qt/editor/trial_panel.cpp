#include "ui/qt/editor/trial_panel.h"

#include "core/text/messages/common.h"
#include "core/text/messages/editor.h"
#include "ui/qt/common/widgets.h"

#include <QProgressBar>
#include <QThread>
#include <QVBoxLayout>

namespace snake::qt {
namespace {

namespace words = msg::editor;

constexpr int kGames = 6;

int percentOf(double share)
{
    return static_cast<int>(share * 100); // Rounded down, so that 100 means all.
}

} // namespace

TrialPanel::TrialPanel(QWidget* parent)
    : QWidget(parent)
    , m_button(new QPushButton)
    , m_progress(new QProgressBar)
    , m_resultLabel(new QLabel)
{
    m_button->setFocusPolicy(Qt::TabFocus);
    m_button->setAutoDefault(true);
    m_resultLabel->setWordWrap(true);
    nameAccessibly(m_progress, words::kTrialProgress);
    connect(m_button, &QPushButton::clicked, this, &TrialPanel::toggleRequested);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_resultLabel);
    column->addWidget(m_progress);
    column->addWidget(m_button);
    keepTranslated(this, [this] { showState(); });
}

void TrialPanel::start(GameSetup setup)
{
    clear();
    m_mailbox = std::make_unique<QObject>();
    m_progress->setValue(0);
    const auto post = [mailbox = m_mailbox.get()](auto news) {
        QMetaObject::invokeMethod(mailbox, std::move(news), Qt::QueuedConnection);
    };
    m_worker = std::jthread([this, post, setup = std::move(setup)](std::stop_token stop) {
        int shown = 0;
        const auto onProgress = [&](TrialProgress progress) {
            if (const int percent = percentOf(progress.share);
                std::exchange(shown, percent) != percent) {
                post([this, percent] { m_progress->setValue(percent); });
            }
        };
        // One core is left for drawing.
        const int threads = std::max(1, QThread::idealThreadCount() - 1);
        post([this, report = runTrial(setup, {kGames, threads, std::move(stop), onProgress})] {
            finish(report);
        });
    });
    showState();
}

void TrialPanel::clear()
{
    m_worker = {};
    m_mailbox.reset();
    m_result = {};
    showState();
}

void TrialPanel::finish(const TrialReport& report)
{
    m_worker.join();
    m_result =
        report.games == 0
            ? Text(message("Cancelled before a game had ended."))
            : message("It filled %1% of the map on average. Games: %2 won, %3 lost, %4 stuck.")(
                  percentOf(report.meanFill()), report.won, report.lost, report.stalled);
    showState();
    emit finished(report);
}

void TrialPanel::showState()
{
    m_button->setText(translated(isRunning() ? msg::kCancel : words::kAutopilotTest));
    m_progress->setVisible(isRunning());
    m_resultLabel->setText(translated(m_result));
    m_resultLabel->setVisible(!m_result.empty());
}

} // namespace snake::qt
