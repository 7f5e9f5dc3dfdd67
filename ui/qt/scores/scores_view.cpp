#include "ui/qt/scores/scores_view.h"

#include "core/text/messages/common.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/pages/shelf_view.h"
#include "ui/qt/scores/game_list.h"
#include "ui/qt/scores/score_table.h"

#include <QKeyEvent>
#include <QShortcut>

namespace snake::qt {

ScoresView::ScoresView(std::shared_ptr<screens::ScoresPage> page)
    : Page(msg::kHighScores)
    , m_page(std::move(page))
    , m_wayRow(new QHBoxLayout)
    , m_games(new GameList)
    , m_tableSide(new QWidget)
    , m_name(makeLabel(Role::Heading))
    , m_detail(makeLabel(Role::Muted))
    , m_table(new ScoreTable)
    , m_emptyNote(makeParagraph(Role::Muted))
    , m_gameButtons(new ButtonBox)
    , m_rowButtons(new ButtonBox)
    , m_buttons(new ButtonBox)
{
    m_wayRow->setSpacing(4);
    m_games->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* gameSide = new QVBoxLayout;
    gameSide->setSpacing(8);
    gameSide->addLayout(m_wayRow);
    gameSide->addWidget(m_games, 1);
    m_tableSide->setLayout(makeTableSide());
    m_emptyNote->setAlignment(Qt::AlignCenter);
    auto* sides = new QHBoxLayout;
    sides->setSpacing(16);
    sides->addLayout(gameSide, 1);
    sides->addWidget(m_tableSide, 2);
    sides->addWidget(m_emptyNote, 2);
    body()->addLayout(sides, 1);
    addToHeader(m_buttons);

    connect(m_games, &GameList::chosen, this, [this](int index) {
        showRemark({});
        const screens::Scoreboard& board = m_page->description();
        std::function(board.choose)(*board.games.at(static_cast<std::size_t>(index)));
    });
    connect(m_table, &ScoreTable::activated, this,
            [this] { screens::pressButton(rowButtons(), Key::Enter); });
    new QShortcut(
        QKeySequence::Delete, m_table, this,
        [this] { screens::pressButton(rowButtons(), Key::Delete); }, Qt::WidgetShortcut);
    keepTranslated(this, [this] { showWords(); });
}

QLayout* ScoresView::makeTableSide()
{
    auto* caption = new QVBoxLayout;
    caption->setSpacing(0);
    for (QLabel* line : {m_name, m_detail}) { // They may be a map's or a pack's long name.
        line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        caption->addWidget(line);
    }
    auto* heading = new QHBoxLayout;
    heading->addLayout(caption, 1);
    heading->addWidget(m_gameButtons);
    setRole(m_rowButtons->findChild<QPushButton*>(), Role::PrimaryButton);

    auto* side = new QVBoxLayout;
    side->setContentsMargins({});
    side->setSpacing(6);
    side->addLayout(heading);
    side->addWidget(m_table, 1);
    side->addWidget(m_rowButtons, 0, Qt::AlignLeft);
    return side;
}

void ScoresView::present()
{
    const screens::Scoreboard& board = m_page->description();
    presentWays();
    m_games->present(board);
    m_games->setEnabled(!board.games.empty());
    m_table->present(board.rows, board.highlighted);
    m_emptyNote->setHidden(!board.rows.empty());
    m_tableSide->setHidden(board.rows.empty());
    m_gameButtons->present(board.gameButtons);
    m_rowButtons->present(rowButtons());
    m_buttons->present(board.buttons);
    setFirstFocus(board.rows.empty() ? chosenWay() : m_table);
    showWords();
}

void ScoresView::presentWays()
{
    const std::vector<screens::Shelf::Option>& ways = m_page->description().ways.options;
    if (m_ways.empty()) {
        for (const screens::Shelf::Option& way : ways) {
            OptionButton* button = m_ways.emplace_back(new OptionButton(way));
            m_wayRow->addWidget(button);
            keepZoomed(button, [button] { button->setFixedHeight(zoomed(button, 50)); });
        }
        orderTabs();
        // A gamepad leaves a list by the order of Tab, so the table must follow the games.
        QWidget* previous = m_ways.back();
        for (QWidget* button : m_gameButtons->findChildren<QPushButton*>()) {
            setTabOrder(std::exchange(previous, button), button);
        }
    }
    for (std::size_t index = 0; OptionButton* button : m_ways) {
        button->present(ways.at(index++));
    }
}

void ScoresView::showWords()
{
    const screens::Scoreboard& board = m_page->description();
    m_name->setText(translated(board.caption.name));
    m_detail->setText(translated(board.caption.detail));
    m_emptyNote->setText(translated(board.whenEmpty));
}

bool ScoresView::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::KeyPress) {
        if (QWidget* next = neighbourOf(watched, static_cast<QKeyEvent*>(event)->key())) {
            next->setFocus(Qt::TabFocusReason);
            return true;
        }
    }
    return Page::eventFilter(watched, event);
}

QWidget* ScoresView::neighbourOf(const QObject* list, int key) const
{
    if (list == m_table && key == Qt::Key_Left) {
        return m_games;
    }
    if (list == m_table && key == Qt::Key_Right) {
        return m_rowButtons->findChild<QPushButton*>();
    }
    if (list == m_games
        && (key == Qt::Key_Right || key == Qt::Key_Return || key == Qt::Key_Enter)) {
        return m_table;
    }
    const bool leavesTop = key == Qt::Key_Up && m_games->currentIndex().row() == 0;
    return list == m_games && (key == Qt::Key_Left || leavesTop) ? chosenWay() : nullptr;
}

QWidget* ScoresView::chosenWay() const
{
    return *std::ranges::find_if(m_ways, &OptionButton::isChecked);
}

std::vector<screens::Button> ScoresView::rowButtons()
{
    std::vector<screens::Button> buttons;
    for (const auto& [label, key, press] : m_page->description().rowButtons) {
        buttons.push_back({label, key, [this, act = press] {
                               if (const std::optional<StoredGame> game = m_table->selectedGame()) {
                                   act(*game);
                               }
                           }});
    }
    return buttons;
}

} // namespace snake::qt
