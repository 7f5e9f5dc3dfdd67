#include "ui/qt/editor/trial_card.h"

#include "core/play/assessment_words.h"
#include "core/text/messages/common.h"
#include "core/text/messages/widgets.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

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

TrialCard::TrialCard(QWidget* parent)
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
    connect(m_cycle, &QPushButton::toggled, this, &TrialCard::showWords);
    connect(m_cycle, &QPushButton::toggled, this, &TrialCard::cycleToggled);
    connect(m_watch, &QPushButton::clicked, this, &TrialCard::watchRequested);
    connect(m_setStars, &QPushButton::clicked, this, &TrialCard::starsRequested);
    connect(m_searchLonger, &QPushButton::clicked, this, &TrialCard::longerSearchRequested);
    connect(close, &QPushButton::clicked, this, &TrialCard::closeRequested);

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

void TrialCard::present(const Assessment& found, const Text& news)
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

void TrialCard::tell(const Text& words, Role role)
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

void TrialCard::dismiss()
{
    m_cycle->setChecked(false);
    hide();
}

void TrialCard::setStars(std::optional<StarMoves> stars)
{
    m_setStars->setEnabled(stars != m_stars);
}

bool TrialCard::showsCycle() const
{
    return m_cycle->isChecked();
}

void TrialCard::showSeats(const SeatWins& seats)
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

void TrialCard::showWords()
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

} // namespace snake::qt
