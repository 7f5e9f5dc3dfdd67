#include "ui/qt/editor/analysis/analysis_panel.h"

#include "core/analysis/assessment_words.h"
#include "core/text/messages/common.h"
#include "core/text/messages/editor.h"
#include "core/text/messages/widgets.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/editor/analysis/solution_tracker.h"
#include "ui/qt/editor/editor_document.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QVBoxLayout>

#include <algorithm>

namespace snake::qt {

namespace {

Role headlineRoleOf(const Assessment& found)
{
    if (found.seats) {
        return found.seats->oddSeat() ? Role::Warning : Role::Accent;
    }
    constexpr EnumTable<Winnable, Role> kRoles({{Winnable::Yes, Role::Accent},
                                                {Winnable::No, Role::Error},
                                                {Winnable::Unknown, Role::Warning}});
    return kRoles[found.winnable];
}

} // namespace

AnalysisCard::AnalysisCard(QWidget* parent)
    : QFrame(parent)
    , m_headlineLabel(makeParagraph())
    , m_remarksLabel(makeParagraph())
    , m_seats(new QVBoxLayout)
    , m_cycle(new QPushButton)
    , m_watch(makeButton(message("Watch the solution")))
    , m_setStars(new QPushButton)
    , m_searchLonger(makeButton(message("Search longer")))
{
    setRole(this, Role::Card);
    QPushButton* close = makeButton(msg::kDismiss, Role::QuietButton);
    m_cycle->setCheckable(true);
    connect(m_cycle, &QPushButton::toggled, this, &AnalysisCard::showWords);
    connect(m_cycle, &QPushButton::toggled, this, &AnalysisCard::cycleToggled);
    connect(m_watch, &QPushButton::clicked, this, &AnalysisCard::watchRequested);
    connect(m_setStars, &QPushButton::clicked, this, &AnalysisCard::starsRequested);
    connect(m_searchLonger, &QPushButton::clicked, this, &AnalysisCard::longerSearchRequested);
    connect(close, &QPushButton::clicked, this, &AnalysisCard::closeRequested);

    auto* buttons = new QVBoxLayout;
    for (QPushButton* button : {m_cycle, m_watch, m_setStars, m_searchLonger, close}) {
        button->setFocusPolicy(Qt::TabFocus);
        button->setAutoDefault(true);
        buttons->addWidget(button);
    }

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 8, 8, 8);
    column->setSpacing(4);
    column->addWidget(m_headlineLabel);
    column->addLayout(m_seats);
    column->addWidget(m_remarksLabel);
    column->addLayout(buttons);
    keepTranslated(this, [this] { showWords(); });
    hide();
}

void AnalysisCard::present(const Assessment& found, const Text& news)
{
    m_headline = found.verdict;
    m_remarks = remarksOn(found);
    m_stars = found.stars;
    clearLayout(m_seats);
    if (found.seats) {
        m_headline = summaryOf(*found.seats);
        m_remarks = {plural("Equal bots played %1 match of one round, and drew %2.",
                            "Equal bots played %1 matches of one round, and drew %2.")(
                         found.seats->matches, found.seats->matches - found.seats->decided()),
                     found.verdict};
        showSeats(*found.seats);
    }
    if (!news.empty()) {
        m_remarks.push_back(news);
    }
    setRole(m_headlineLabel, headlineRoleOf(found));
    m_cycle->setVisible(!found.cycle.empty());
    m_watch->setVisible(found.solution.has_value());
    m_setStars->setVisible(found.stars.has_value());
    m_searchLonger->setVisible(found.needsMoreTime);
    showWords();
    show();
}

void AnalysisCard::tell(const Text& words, Role role)
{
    m_headline = words;
    m_remarks.clear();
    clearLayout(m_seats);
    setRole(m_headlineLabel, role);
    for (QPushButton* button : {m_cycle, m_watch, m_setStars, m_searchLonger}) {
        button->hide();
    }
    showWords();
}

void AnalysisCard::dismiss()
{
    m_cycle->setChecked(false);
    hide();
}

void AnalysisCard::setStars(std::optional<StarMoves> stars)
{
    m_setStars->setEnabled(stars != m_stars);
}

bool AnalysisCard::showsCycle() const
{
    return m_cycle->isChecked();
}

void AnalysisCard::showSeats(const SeatWins& seats)
{
    int number = 0;
    for (const int wins : seats.wins) {
        const Text caption = message("Start %1: %2")(++number, wins);
        auto* bar = new QProgressBar;
        bar->setRange(0, std::max(1, std::ranges::max(seats.wins)));
        bar->setValue(wins);
        bar->setTextVisible(false);
        nameAccessibly(bar, message("Wins from start %1")(number));

        auto* seat = new QWidget;
        auto* column = new QVBoxLayout(seat);
        column->setContentsMargins({});
        column->setSpacing(2);
        column->addWidget(makeLabel(caption));
        column->addWidget(bar);
        m_seats->addWidget(seat);
    }
}

void AnalysisCard::showWords()
{
    Text remarks;
    for (const Text& remark : m_remarks) {
        remarks = remarks.empty() ? remark : message("two sentences", "%1 %2")(remarks, remark);
    }
    m_headlineLabel->setText(translated(m_headline));
    m_remarksLabel->setText(translated(remarks));
    m_remarksLabel->setVisible(!m_remarks.empty());
    m_cycle->setText(
        translated(showsCycle() ? message("Hide the cycle") : message("Show the cycle")));
    const StarMoves stars = m_stars.value_or(StarMoves());
    m_setStars->setText(
        translated(message("Set stars at %1 and %2")(stars.threeStars, stars.twoStars)));
}

namespace {

namespace words = msg::editor;

constexpr std::chrono::minutes kLongSearch{1};
constexpr Message kSolutionDropped =
    message("The solution no longer passes, so it was dropped. Undo brings it back.");

} // namespace

AnalysisPanel::AnalysisPanel(EditorDocument& document, SolutionTracker& solutions, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_solutions(solutions)
    , m_card(new AnalysisCard)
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

    connect(m_button, &QPushButton::clicked, this, &AnalysisPanel::toggleRequested);
    connect(m_card, &AnalysisCard::cycleToggled, this, &AnalysisPanel::showFindings);
    connect(m_card, &AnalysisCard::watchRequested, this,
            [this] { emit watchRequested(*m_found->solution); });
    connect(m_card, &AnalysisCard::starsRequested, this, &AnalysisPanel::setStars);
    connect(m_card, &AnalysisCard::longerSearchRequested, this, [this] { run(kLongSearch); });
    connect(m_card, &AnalysisCard::closeRequested, this, &AnalysisPanel::clear);
    connect(&document, &EditorDocument::changed, this, &AnalysisPanel::followDocument);
    connect(&document, &EditorDocument::replaced, this, &AnalysisPanel::clear);
    connect(&solutions, &SolutionTracker::proofChanged, this, &AnalysisPanel::followProof);
    connect(&solutions, &SolutionTracker::dropped, this, &AnalysisPanel::tellOfDrop);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_proofLabel);
    column->addWidget(m_progress);
    column->addWidget(m_button);
    keepTranslated(this, [this] { showState(); });
}

void AnalysisPanel::start()
{
    run(m_timeLimit.value_or(usualTimeFor(m_document.map())));
}

void AnalysisPanel::cancel()
{
    m_isCancelled = true;
    m_job.stop();
}

void AnalysisPanel::clear()
{
    forget();
    m_card->dismiss();
}

void AnalysisPanel::run(Milliseconds time)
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

void AnalysisPanel::finish(Result<Assessment> found)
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
        news = m_solutions.offer(*found->solution);
        m_tested = levelKeyOf(m_document.map());
    }
    m_found = std::move(*found);
    m_card->present(*m_found, news);
    showFindings();
    showState();
}

void AnalysisPanel::followDocument()
{
    if (m_tested && m_tested != levelKeyOf(m_document.map())) {
        m_card->setVisible(m_card->isVisible() || isRunning());
        forget();
        m_card->tell(message("The map has changed since the test. F6 tests it again."));
    }
    showState();
}

void AnalysisPanel::followProof()
{
    if (m_solutions.proof() && m_card->headline() == kSolutionDropped) {
        m_card->tell(message("The level is proved again."), Role::Accent);
    }
    showState();
}

void AnalysisPanel::tellOfDrop()
{
    if (m_found) {
        finish(*m_found); // The test was quicker than the check, and may have a solution to offer.
    } else {
        m_card->tell(kSolutionDropped, Role::Warning);
        m_card->show();
    }
}

void AnalysisPanel::forget()
{
    m_job.drop();
    m_clock.stop();
    m_tested.reset();
    m_found.reset();
    showFindings();
    showState();
}

void AnalysisPanel::setStars()
{
    MapInfo info = m_document.map().info;
    info.stars = m_found->stars;
    m_document.edit(&editor::MapEditor::setInfo, std::move(info), editor::MergeId::None);
}

void AnalysisPanel::showFindings()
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

void AnalysisPanel::showState()
{
    const MapInfo& info = m_document.map().info;
    const std::optional<Recording>& proof = m_solutions.proof();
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
