#pragma once

#include "core/profile/scores/ranked_game.h"

#include <QAbstractTableModel>
#include <QTableView>

#include <vector>

namespace snake::qt {

/// Consecutive rows of one score table, which can be sorted by any column.
class ScoreModel : public QAbstractTableModel {
    Q_OBJECT

public:
    [[nodiscard]] static constexpr int sectionOf(ScoreColumn column)
    {
        return std::to_underlying(column);
    }

    explicit ScoreModel(QObject* parent);

    /// `games` are in order of rank, from `firstRank` on.
    void setGames(std::vector<StoredGame> games, int firstRank = 1);

    /// Marks out the row that has this file.
    void setHighlighted(std::filesystem::path file);

    [[nodiscard]] const StoredGame& gameAt(int row) const;
    [[nodiscard]] std::optional<int> rowOf(const std::filesystem::path& file) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    [[nodiscard]] ScoreColumn columnAt(int section) const;
    void sortRows();
    void repaintAll();

    std::vector<RankedGame> m_rows;
    std::filesystem::path m_highlighted;
    int m_sortSection = 0;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

/// Shows a ScoreModel of its own, and keeps the selected game selected while the rows change.
class ScoreTable : public QTableView {
    Q_OBJECT

public:
    ScoreTable();

    [[nodiscard]] ScoreModel& scores() const { return *m_scores; }
    [[nodiscard]] std::optional<StoredGame> selectedGame() const;

    /// Selects the first row if none has this file.
    void selectGame(const std::filesystem::path& file);

private:
    ScoreModel* m_scores;
    std::filesystem::path m_selectedBeforeReset;
};

} // namespace snake::qt
