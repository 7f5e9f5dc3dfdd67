#include "ui/qt/scores/score_table.h"

#include "core/text/messages/common.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/theme/zoom.h"

#include <QHeaderView>

namespace snake::qt {

ScoreTable::ScoreTable() : m_scores(new ScoreModel(this))
{
    QTableView::setModel(m_scores);
    nameAccessibly(this, msg::kHighScores);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    verticalHeader()->hide();
    QHeaderView* header = horizontalHeader();
    header->setHighlightSections(false);
    header->setSectionResizeMode(QHeaderView::Fixed);
    header->setSectionResizeMode(ScoreModel::sectionOf(ScoreColumn::Name), QHeaderView::Stretch);
    keepZoomed(this, [this, header] {
        const int digit = fontMetrics().horizontalAdvance('0');
        verticalHeader()->setDefaultSectionSize(fontMetrics().height() + zoomed(this, 14));
        header->setDefaultSectionSize(11 * digit);
        header->resizeSection(ScoreModel::sectionOf(ScoreColumn::Date), 20 * digit);
    });
    header->setSortIndicator(ScoreModel::sectionOf(ScoreColumn::Rank), Qt::AscendingOrder);

    connect(m_scores, &ScoreModel::modelAboutToBeReset, this,
            [this] { m_selectedBeforeReset = selectedGame().value_or(StoredGame()).file; });
    connect(m_scores, &ScoreModel::modelReset, this, [this] { selectGame(m_selectedBeforeReset); });
}

std::optional<StoredGame> ScoreTable::selectedGame() const
{
    const QModelIndexList rows = selectionModel()->selectedRows();
    return rows.isEmpty() ? std::nullopt : std::optional(m_scores->gameAt(rows.front().row()));
}

void ScoreTable::selectGame(const std::filesystem::path& file)
{
    if (selectionMode() != NoSelection) {
        selectRow(m_scores->rowOf(file).value_or(0));
    }
}

} // namespace snake::qt
