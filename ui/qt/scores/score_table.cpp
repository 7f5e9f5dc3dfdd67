#include "ui/qt/scores/score_table.h"

#include "core/text/messages/common.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/colours.h"
#include "ui/qt/theme/zoom.h"

#include <QFont>
#include <QHeaderView>

namespace snake::qt {
namespace {

constexpr int kSections = kScoreColumns.size();

/// Qt can put names in the order of the player's locale, which the core cannot.
bool isBefore(const RankedGame& a, const RankedGame& b, ScoreColumn column)
{
    return column == ScoreColumn::Name ? QString::localeAwareCompare(translated(a.textIn(column)),
                                                                     translated(b.textIn(column)))
                                             < 0
                                       : std::is_lt(compareIn(column, a, b));
}

QVariant alignmentOf(int section)
{
    const bool isName = section == ScoreModel::sectionOf(ScoreColumn::Name);
    return (Qt::AlignVCenter | (isName ? Qt::AlignLeft : Qt::AlignHCenter)).toInt();
}

} // namespace

ScoreModel::ScoreModel(QObject* parent) : QAbstractTableModel(parent)
{
    keepTranslated(this, [this] { repaintAll(); });
}

void ScoreModel::setGames(std::vector<StoredGame> games, int firstRank)
{
    beginResetModel();
    m_rows = withRanks(std::move(games), firstRank);
    sortRows();
    endResetModel();
}

void ScoreModel::setHighlighted(std::filesystem::path file)
{
    m_highlighted = std::move(file);
    repaintAll();
}

const StoredGame& ScoreModel::gameAt(int row) const
{
    return m_rows[static_cast<std::size_t>(row)].game;
}

std::optional<int> ScoreModel::rowOf(const std::filesystem::path& file) const
{
    for (int row = 0; row < rowCount(); ++row) {
        if (gameAt(row).file == file) {
            return row;
        }
    }
    return std::nullopt;
}

int ScoreModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int ScoreModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : kSections;
}

QVariant ScoreModel::data(const QModelIndex& index, int role) const
{
    const RankedGame& row = m_rows[static_cast<std::size_t>(index.row())];
    if (role == Qt::DisplayRole) {
        return translated(row.textIn(columnAt(index.column())));
    }
    if (role == Qt::TextAlignmentRole) {
        return alignmentOf(index.column());
    }
    if (role == Qt::FontRole && row.game.file == m_highlighted) {
        QFont font;
        font.setBold(true);
        return font;
    }
    if (role == Qt::BackgroundRole && row.game.file == m_highlighted) {
        return mixed(currentTheme().ui.card, currentTheme().ui.star, 0.25);
    }
    return {};
}

QVariant ScoreModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal) {
        return {};
    }
    if (role == Qt::DisplayRole) {
        return translated(titleOf(columnAt(section)));
    }
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

void ScoreModel::sort(int column, Qt::SortOrder order)
{
    beginResetModel();
    m_sortSection = std::max(column, 0);
    m_sortOrder = order;
    sortRows();
    endResetModel();
}

ScoreColumn ScoreModel::columnAt(int section) const
{
    return (m_rows.empty() ? kScoreColumns : columnsOf(m_rows.front().game.mode))
        .at(static_cast<std::size_t>(section));
}

void ScoreModel::sortRows()
{
    const ScoreColumn column = columnAt(m_sortSection);
    std::ranges::stable_sort(m_rows, [this, column](const RankedGame& a, const RankedGame& b) {
        return m_sortOrder == Qt::AscendingOrder ? isBefore(a, b, column) : isBefore(b, a, column);
    });
}

void ScoreModel::repaintAll()
{
    emit headerDataChanged(Qt::Horizontal, 0, kSections - 1);
    if (!m_rows.empty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, kSections - 1));
    }
}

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
