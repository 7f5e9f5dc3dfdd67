#include "ui/qt/scores/scores_page.h"

#include "core/platform/files.h"
#include "core/storage/player_name.h"
#include "core/storage/recording_file.h"
#include "core/text/messages/common.h"
#include "core/text/messages/desktop_scores.h"
#include "ui/qt/common/choice_box.h"
#include "ui/qt/common/prompts.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/scores/folder_watcher.h"
#include "ui/qt/scores/score_table.h"

#include "core/text/messages/widgets.h"
#include <QBoxLayout>
#include <QCheckBox>
#include <QShortcut>

namespace snake::qt {

namespace words = msg::desktop;

ScoresPage::ScoresPage(Profile& profile)
    : Page(msg::kHighScores)
    , m_profile(profile)
    , m_chooser(new ChoiceBox)
    , m_showAll(new QCheckBox)
    , m_view(new ScoreTable)
    , m_emptyNote(makeParagraph(words::kNoScoresYet, Role::Muted))
    , m_status(makeParagraph(Role::Muted))
{
    QPushButton* statistics = makeButton(msg::kStatistics);
    connect(statistics, &QPushButton::clicked, this, &ScoresPage::statisticsRequested);
    addToHeader(statistics);

    addChooser();
    m_view->setSortingEnabled(true);
    m_emptyNote->setAlignment(Qt::AlignCenter);
    body()->addWidget(m_view, 1);
    body()->addWidget(m_emptyNote, 1);
    body()->addWidget(m_status);
    addButtons();
    setFirstFocus(m_view);

    connect(m_view, &ScoreTable::activated, this, [this] { actOnSelected(&ScoresPage::watch); });
    new QShortcut(
        QKeySequence::Delete, m_view, this, [this] { actOnSelected(&ScoresPage::deleteGame); },
        Qt::WidgetShortcut);
    connect(new FolderWatcher(profile.scores().folder(), this), &FolderWatcher::changed, this,
            [this] {
                if (isVisible()) {
                    refresh();
                }
            });
    keepTranslated(this, [this] { showTable(); });
}

void ScoresPage::showPlacing(const Placing& placing)
{
    m_table = placing.table;
    m_showAll->setChecked(m_showAll->isChecked() || placing.rank > kTopRanks);
    m_view->scores().setHighlighted(placing.file);
    refresh();
    m_view->selectGame(placing.file);
}

void ScoresPage::showEvent(QShowEvent* event)
{
    Page::showEvent(event);
    refresh();
}

void ScoresPage::addChooser()
{
    nameAccessibly(m_chooser, words::kTable);
    connect(m_chooser, &QComboBox::activated, this, [this](int index) {
        m_table = m_tables[static_cast<std::size_t>(index)].id;
        m_news = {};
        showTable();
    });
    connect(m_showAll, &QCheckBox::clicked, this, &ScoresPage::showTable);

    auto* row = new QHBoxLayout;
    row->addWidget(m_chooser, 1);
    row->addWidget(m_showAll);
    body()->addLayout(row);
}

void ScoresPage::addButtons()
{
    QPushButton* watchButton = makeRowButton(msg::kWatch, &ScoresPage::watch);
    QPushButton* raceButton = makeRowButton(msg::kRace, &ScoresPage::race);
    QPushButton* importButton = makeButton(msg::kImport);
    QPushButton* clearButton = makeButton(words::kClearTable);
    setRole(watchButton, Role::PrimaryButton);
    bindText(raceButton, &QWidget::setToolTip, words::kRaceTip);
    connect(importButton, &QPushButton::clicked, this, &ScoresPage::importGame);
    connect(clearButton, &QPushButton::clicked, this, &ScoresPage::clearTable);
    m_needRows.push_back(clearButton);

    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(watchButton);
    row->addWidget(raceButton);
    row->addWidget(makeRowButton(msg::kExport, &ScoresPage::exportGame));
    row->addWidget(makeRowButton(msg::kDelete, &ScoresPage::deleteGame));
    row->addStretch();
    row->addWidget(importButton);
    row->addWidget(clearButton);
    body()->addLayout(row);
}

QPushButton* ScoresPage::makeRowButton(const Text& text, RowAction action)
{
    QPushButton* button = makeButton(text);
    connect(button, &QPushButton::clicked, this, [this, action] { actOnSelected(action); });
    m_needRows.push_back(button);
    return button;
}

void ScoresPage::actOnSelected(RowAction action)
{
    if (const std::optional<StoredGame> game = m_view->selectedGame()) {
        (this->*action)(*game);
    }
}

void ScoresPage::refresh()
{
    m_tables = m_profile.scores().tables();
    if (currentTable() == nullptr && !m_tables.empty()) {
        m_table = m_tables.front().id;
    }
    std::vector<Text> titles;
    titles.reserve(m_tables.size());
    for (const TableInfo& table : m_tables) {
        titles.push_back(table.title);
    }
    m_chooser->setEntries(std::move(titles));
    showTable();
}

void ScoresPage::showTable()
{
    const TableInfo* table = currentTable();
    const bool any = table != nullptr;
    const int count = m_showAll->isChecked() ? kAllRanks : kTopRanks;
    m_view->scores().setGames(any ? m_profile.scores().rows(m_table, count)
                                  : std::vector<StoredGame>());
    if (any) {
        m_chooser->setCurrentIndex(static_cast<int>(table - m_tables.data()));
        m_showAll->setText(translated(words::kShowAll(table->games)));
    }
    m_status->setText(translated(m_news));
    m_status->setHidden(m_news.empty());
    m_chooser->setHidden(!any);
    m_showAll->setHidden(!any || table->games <= kTopRanks);
    m_view->setHidden(!any);
    m_emptyNote->setHidden(any);
    for (QWidget* button : m_needRows) {
        button->setEnabled(any);
    }
    emit refreshed();
}

const TableInfo* ScoresPage::currentTable() const
{
    const auto found = std::ranges::find(m_tables, m_table, &TableInfo::id);
    return found == m_tables.end() ? nullptr : &*found;
}

void ScoresPage::watch(const StoredGame& game)
{
    emit watchRequested(game.file);
}

void ScoresPage::race(const StoredGame& game)
{
    emit raceRequested(game.file);
}

void ScoresPage::exportGame(const StoredGame& game)
{
    askToSave(this, words::kExportTitle, {words::kGameFiles, "snakegame"},
              pathFromUtf8(suggestedFileName(game)),
              [this, game](const std::filesystem::path& file) {
                  report(m_profile.scores().exportGame(game, file), words::kExported(textOf(file)));
              });
}

void ScoresPage::deleteGame(const StoredGame& game)
{
    confirm(this, msg::kAskToDeleteGame(nameOfPlayer(game.player), game.outcome.score),
            msg::kDelete, [this, game] { report(m_profile.scores().remove(game)); });
}

void ScoresPage::importGame()
{
    askToOpen(
        this, words::kImportTitle, {words::kGameFiles}, [this](const std::filesystem::path& file) {
            const Result<Placing> placing = m_profile.importGame(file);
            if (!placing) {
                report(failure(placing.error()));
                return;
            }
            m_news = (placing->isNew ? words::kImported : words::kAlreadyImported)(placing->rank);
            showPlacing(*placing);
        });
}

void ScoresPage::clearTable()
{
    if (const TableInfo* table = currentTable()) {
        confirm(this, words::kReallyClear(table->title), words::kClearTable,
                [this, id = table->id] { report(m_profile.scores().clear(id)); });
    }
}

void ScoresPage::report(const Result<>& result, const Text& success)
{
    m_news = result ? success : Text();
    refresh();
    if (!result) {
        warn(this, result.error());
    }
}

} // namespace snake::qt
