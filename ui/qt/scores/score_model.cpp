#include "ui/qt/scores/score_model.h"

#include "core/platform/system.h"
#include "core/storage/player_name.h"
#include "core/text/messages/common.h"
#include "core/text/names.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/colours.h"

#include <QFont>

namespace snake::qt {
namespace {

constexpr std::array kColumnNames{msg::kRank,   msg::kName, msg::kScore,
                                  msg::kLength, msg::kTime, msg::kDate};

QVariant alignmentOf(int column)
{
    return (Qt::AlignVCenter | (column == ScoreModel::Name ? Qt::AlignLeft : Qt::AlignHCenter))
        .toInt();
}

} // namespace

ScoreModel::ScoreModel(QObject* parent) : QAbstractTableModel(parent)
{
    keepTranslated(this, [this] { repaintAll(); });
}

void ScoreModel::setGames(std::vector<StoredGame> games, int firstRank)
{
    beginResetModel();
    m_rows.clear();
    for (StoredGame& game : games) {
        m_rows.push_back({firstRank++, std::move(game)});
    }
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
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ScoreModel::data(const QModelIndex& index, int role) const
{
    const Row& row = m_rows[static_cast<std::size_t>(index.row())];
    if (role == Qt::DisplayRole) {
        return textOf(row, static_cast<Column>(index.column()));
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
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return translated(kColumnNames[static_cast<std::size_t>(section)]);
    }
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

void ScoreModel::sort(int column, Qt::SortOrder order)
{
    beginResetModel();
    m_sortColumn = static_cast<Column>(std::max(column, 0));
    m_sortOrder = order;
    sortRows();
    endResetModel();
}

QString ScoreModel::textOf(const Row& row, Column column)
{
    const Outcome& outcome = row.game.outcome;
    switch (column) {
    case Name: return translated(nameOfPlayer(row.game.player));
    case Score: return QString::number(outcome.score);
    case Length: return QString::number(outcome.length);
    case Time: return QString::fromStdString(clockText(outcome.elapsed));
    case Date: return QString::fromStdString(localTimeText(row.game.date));
    default: return QString::number(row.rank);
    }
}

bool ScoreModel::isBefore(const Row& a, const Row& b, Column column)
{
    switch (column) {
    case Name: return QString::localeAwareCompare(textOf(a, Name), textOf(b, Name)) < 0;
    case Score: return a.game.outcome.score < b.game.outcome.score;
    case Length: return a.game.outcome.length < b.game.outcome.length;
    case Time: return a.game.outcome.elapsed < b.game.outcome.elapsed;
    case Date: return a.game.date < b.game.date;
    default: return a.rank < b.rank;
    }
}

void ScoreModel::sortRows()
{
    std::ranges::stable_sort(m_rows, [this](const Row& a, const Row& b) {
        return m_sortOrder == Qt::AscendingOrder ? isBefore(a, b, m_sortColumn)
                                                 : isBefore(b, a, m_sortColumn);
    });
}

void ScoreModel::repaintAll()
{
    emit headerDataChanged(Qt::Horizontal, 0, ColumnCount - 1);
    if (!m_rows.empty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    }
}

} // namespace snake::qt
