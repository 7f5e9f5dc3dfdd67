#include "ui/qt/scores/placing_bar.h"

#include "core/storage/player_name.h"
#include "core/text/messages/common.h"
#include "core/text/messages/desktop_scores.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/scores/score_table.h"

#include "core/text/messages/widgets.h"
#include <QGridLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>

namespace snake::qt {
namespace {

namespace words = msg::desktop;

constexpr int kRowsShown = 3;

/// A player goes on steering for about this long after a crash.
constexpr Milliseconds kReactionTime{500};

} // namespace

PlacingBar::PlacingBar()
    : m_heading(makeLabel(Role::Heading))
    , m_name(new QLineEdit)
    , m_save(makeButton(msg::kSave, Role::PrimaryButton))
    , m_openTable(makeButton(msg::kHighScores))
    , m_rows(new ScoreTable)
{
    m_name->setMaxLength(static_cast<int>(kMaxPlayerName));
    m_name->installEventFilter(this);
    bindText(m_name, &QLineEdit::setPlaceholderText, words::kYourName);
    nameAccessibly(m_name, words::kYourName);
    m_save->setFocusPolicy(Qt::TabFocus);
    m_openTable->setFocusPolicy(Qt::TabFocus);

    m_rows->setFocusPolicy(Qt::NoFocus);
    m_rows->setSelectionMode(QAbstractItemView::NoSelection);
    m_rows->setFrameShape(QFrame::NoFrame);
    m_rows->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_rows->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_rows->horizontalHeader()->hide();
    m_rows->horizontalHeader()->setDefaultSectionSize(7 * fontMetrics().horizontalAdvance('0'));
    for (const auto column : {ScoreColumn::Length, ScoreColumn::Time, ScoreColumn::Date}) {
        m_rows->hideColumn(ScoreModel::sectionOf(column));
    }
    m_rows->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    m_rows->setFixedHeight(kRowsShown * m_rows->verticalHeader()->defaultSectionSize());
    m_rows->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* controls = new QHBoxLayout;
    controls->setSpacing(8);
    controls->addWidget(m_name, 1);
    controls->addWidget(m_save);
    controls->addWidget(m_openTable, 0, Qt::AlignLeft);

    auto* grid = new QGridLayout;
    grid->addWidget(m_heading, 0, 0);
    grid->addLayout(controls, 1, 0);
    grid->addWidget(m_rows, 0, 1, 2, 1);
    grid->setHorizontalSpacing(20);
    grid->setVerticalSpacing(8);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    auto* outer = new QHBoxLayout(this);
    outer->setContentsMargins({});
    outer->addWidget(makeCard(grid));
    grid->setContentsMargins(16, 10, 16, 10);

    connect(m_save, &QPushButton::clicked, this, &PlacingBar::finish);
    connect(m_openTable, &QPushButton::clicked, this, &PlacingBar::tableRequested);
    keepTranslated(this, [this] { m_heading->setText(translated(words::kYouRank(m_rank))); });
    showQuestion(false);
}

void PlacingBar::showPlacing(const ScoreTables& scores, const Placing& placing)
{
    m_rank = placing.rank;
    m_heading->setText(translated(words::kYouRank(m_rank)));

    std::vector<StoredGame> games = scores.rows(placing.table, std::max(m_rank + 1, kRowsShown));
    const int skipped = std::max(0, static_cast<int>(games.size()) - kRowsShown);
    games.erase(games.begin(), games.begin() + skipped);
    m_rows->scores().setGames(std::move(games), skipped + 1);
    m_rows->scores().setHighlighted(placing.file);
    showQuestion(false);
    show();
}

void PlacingBar::askForName(const std::string& suggestion)
{
    m_suggestion = suggestion;
    m_settling.setRemainingTime(kReactionTime);
    m_heardFreshKey = false;
    showQuestion(true);
    m_name->setText(QString::fromStdString(suggestion));
    m_name->selectAll();
    m_name->setFocus();
}

void PlacingBar::finish()
{
    if (!m_name->isHidden()) {
        answer(m_name->text().toStdString());
    }
}

bool PlacingBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto& press = static_cast<const QKeyEvent&>(*event);
    if (!m_settling.hasExpired() || (press.isAutoRepeat() && !m_heardFreshKey)) {
        return true;
    }
    m_heardFreshKey = true;
    if (isEnter(press)) {
        finish();
        return true;
    }
    if (press.key() == Qt::Key_Escape) {
        answer(m_suggestion);
        return true;
    }
    return false;
}

void PlacingBar::answer(const std::string& name)
{
    emit named(name);
    showQuestion(false);
}

void PlacingBar::showQuestion(bool asks)
{
    m_name->setVisible(asks);
    m_save->setVisible(asks);
    m_openTable->setVisible(!asks);
}

} // namespace snake::qt
