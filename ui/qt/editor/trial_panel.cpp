#include "ui/qt/editor/trial_panel.h"

#include "core/text/messages/common.h"
#include "core/text/messages/editor.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/editor/editor_document.h"
#include "ui/qt/editor/proof_keeper.h"
#include "ui/qt/editor/trial_card.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QVBoxLayout>

namespace snake::qt {
namespace {

namespace words = msg::editor;

constexpr std::chrono::minutes kLongSearch{1};
constexpr Message kSolutionDropped =
    message("The solution no longer passes, so it was dropped. Undo brings it back.");

} // namespace

TrialPanel::TrialPanel(EditorDocument& document, ProofKeeper& proofs, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_proofs(proofs)
    , m_card(new TrialCard)
    , m_proofLabel(makeParagraph())
    , m_progress(new QProgressBar)
    , m_button(new QPushButton)
{
    m_button->setFocusPolicy(Qt::TabFocus);
    m_button->setAutoDefault(true);
    nameAccessibly(m_progress, words::kTrialProgress);
    // A search cannot tell how near it is to an answer, only how much of its time has gone.
    m_clock.setStartValue(0);
    m_clock.setEndValue(100);
    connect(&m_clock, &QVariantAnimation::valueChanged, this,
            [this](const QVariant& percent) { m_progress->setValue(percent.toInt()); });

    connect(m_button, &QPushButton::clicked, this, &TrialPanel::toggleRequested);
    connect(m_card, &TrialCard::cycleToggled, this, &TrialPanel::showFindings);
    connect(m_card, &TrialCard::watchRequested, this,
            [this] { emit watchRequested(*m_found->solution); });
    connect(m_card, &TrialCard::starsRequested, this, &TrialPanel::setStars);
    connect(m_card, &TrialCard::longerSearchRequested, this, [this] { run(kLongSearch); });
    connect(m_card, &TrialCard::closeRequested, this, &TrialPanel::clear);
    connect(&document, &EditorDocument::changed, this, &TrialPanel::followDocument);
    connect(&document, &EditorDocument::replaced, this, &TrialPanel::clear);
    connect(&proofs, &ProofKeeper::proofChanged, this, &TrialPanel::followProof);
    connect(&proofs, &ProofKeeper::dropped, this, &TrialPanel::tellOfDrop);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_proofLabel);
    column->addWidget(m_progress);
    column->addWidget(m_button);
    keepTranslated(this, [this] { showState(); });
}

void TrialPanel::start()
{
    run(m_timeLimit.value_or(usualTimeFor(m_document.map())));
}

void TrialPanel::cancel()
{
    m_isCancelled = true;
    m_job.stop();
}

void TrialPanel::clear()
{
    forget();
    m_card->dismiss();
}

void TrialPanel::run(Milliseconds time)
{
    m_found.reset();
    m_tested = levelKeyOf(m_document.map());
    m_isCancelled = false;
    m_job.start([map = m_document.mapAsPlayed(),
                 time](const std::stop_token& stop) { return assess(map, Budget::of(time, stop)); },
                [this](Result<Assessment> found) { finish(std::move(found)); });
    m_clock.setDuration(static_cast<int>(time.count()));
    m_clock.start();
    m_card->tell(message("Testing…"));
    showFindings();
    showState();
}

void TrialPanel::finish(Result<Assessment> found)
{
    m_clock.stop();
    if (!found || (m_isCancelled && found->needsMoreTime)) {
        m_card->tell(found ? Text(message("Cancelled before there was an answer."))
                           : found.error());
        m_card->show();
        forget();
        return;
    }
    Text news;
    if (found->solution) {
        // It may bring a seed, which is no reason to call the test out of date.
        m_tested.reset();
        news = m_proofs.offer(*found->solution);
        m_tested = levelKeyOf(m_document.map());
    }
    m_found = std::move(*found);
    m_card->present(*m_found, news);
    showFindings();
    showState();
}

void TrialPanel::followDocument()
{
    if (m_tested && m_tested != levelKeyOf(m_document.map())) {
        m_card->setVisible(m_card->isVisible() || isRunning());
        forget();
        m_card->tell(message("The map has changed since the test. F6 tests it again."));
    }
    showState();
}

void TrialPanel::followProof()
{
    if (m_proofs.proof() && m_card->headline() == kSolutionDropped) {
        m_card->tell(message("The level is proved again."), Role::Accent);
    }
    showState();
}

void TrialPanel::tellOfDrop()
{
    if (m_found) {
        finish(*m_found); // The test was quicker than the check, and may have a solution to offer.
    } else {
        m_card->tell(kSolutionDropped, Role::Warning);
        m_card->show();
    }
}

void TrialPanel::forget()
{
    m_job.drop();
    m_clock.stop();
    m_tested.reset();
    m_found.reset();
    showFindings();
    showState();
}

void TrialPanel::setStars()
{
    MapInfo info = m_document.map().info;
    info.stars = m_found->stars;
    m_document.edit(&editor::MapEditor::setInfo, std::move(info), editor::MergeId::None);
}

void TrialPanel::showFindings()
{
    Findings findings;
    if (m_found) {
        findings.cycle = m_card->showsCycle() ? m_found->cycle : std::vector<Cell>();
        // One snake need not fill an arena.
        findings.faults = m_found->seats ? std::vector<Cell>() : m_found->faults;
        if (m_found->difficulty) {
            findings.deaths = m_found->difficulty->deaths;
        }
    }
    emit findingsChanged(findings);
}

void TrialPanel::showState()
{
    const MapInfo& info = m_document.map().info;
    const std::optional<Recording>& proof = m_proofs.proof();
    m_proofLabel->setVisible(info.goal.has_value());
    const auto tell = [this](const Text& state, Role role) {
        m_proofLabel->setText(translated(state));
        setRole(m_proofLabel, role);
    };
    if (!proof) {
        tell(message("Not proved yet: play it or test it."), Role::Muted);
    } else if (const Tick moves = proof->outcome.ticks; starsEarned(info, proof->outcome) < 3) {
        tell(plural("Proved in %1 move, too many for three stars.",
                    "Proved in %1 moves, too many for three stars.")(moves),
             Role::Warning);
    } else {
        tell(plural("Proved in %1 move. F7 shows how.", "Proved in %1 moves. F7 shows how.")(moves),
             Role::Accent);
    }
    m_button->setText(translated(isRunning() ? msg::kCancel : words::kTestMap));
    m_progress->setVisible(isRunning());
    m_card->setStars(info.stars);
}

} // namespace snake::qt
