#include "ui/qt/scores/scores_view.h"

#include "core/text/messages/common.h"
#include "core/text/names.h"
#include "ui/qt/common/choice_box.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/scores/score_table.h"

#include <QShortcut>

#include <utility>

namespace snake::qt {

ScoresView::ScoresView(std::shared_ptr<screens::ScoresPage> page)
    : Page(msg::kHighScores)
    , m_page(std::move(page))
    , m_tables(new ChoiceBox)
    , m_table(new ScoreTable)
    , m_emptyNote(makeParagraph(Role::Muted))
    , m_rowButtons(new ButtonBox)
    , m_buttons(new ButtonBox)
{
    nameAccessibly(m_tables, msg::kTable);
    m_table->setSortingEnabled(true);
    m_emptyNote->setAlignment(Qt::AlignCenter);
    setRole(m_rowButtons->findChild<QPushButton*>(), Role::PrimaryButton);
    addToHeader(m_buttons);
    body()->addWidget(m_tables);
    body()->addWidget(m_table, 1);
    body()->addWidget(m_emptyNote, 1);
    body()->addWidget(m_rowButtons, 0, Qt::AlignLeft);
    setFirstFocus(m_table);

    connect(m_tables, &QComboBox::activated, this, [this](int index) {
        showRemark({});
        std::function(m_page->description().tables.set)(static_cast<std::size_t>(index));
    });
    connect(m_table, &ScoreTable::activated, this,
            [this] { screens::pressButton(rowButtons(), Key::Enter); });
    new QShortcut(
        QKeySequence::Delete, m_table, this,
        [this] { screens::pressButton(rowButtons(), Key::Delete); }, Qt::WidgetShortcut);
    keepTranslated(this,
                   [this] { m_emptyNote->setText(translated(m_page->description().whenEmpty)); });
}

void ScoresView::present()
{
    const screens::Scoreboard& board = m_page->description();
    std::vector<Text> modes(board.modes.size());
    std::ranges::transform(board.modes, modes.begin(), [](Mode mode) { return nameOf(mode); });
    m_tables->setHeadings(std::move(modes));
    m_tables->setEntries(board.tables.options);
    m_tables->setCurrentIndex(static_cast<int>(board.tables.current));
    m_table->scores().setGames(board.games);
    m_table->scores().setHighlighted(board.highlighted);
    if (std::exchange(m_highlighted, board.highlighted) != board.highlighted) {
        m_table->selectGame(board.highlighted);
    }
    m_emptyNote->setText(translated(board.whenEmpty));
    m_emptyNote->setHidden(!board.games.empty());
    m_tables->setHidden(board.games.empty());
    m_table->setHidden(board.games.empty());
    m_rowButtons->present(rowButtons());
    m_buttons->present(board.buttons);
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
