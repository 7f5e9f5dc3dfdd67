#pragma once

#include "core/profile/scores/ranked_game.h"

#include <QAbstractTableModel>
#include <QTableView>

#include <vector>

namespace snake::qt {

/// The rows of one high-score table.
class ScoreModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit ScoreModel(QObject* parent);

    /// The row that has the file `highlighted` is marked out.
    void setRows(std::vector<RankedGame> rows, std::filesystem::path highlighted);

    [[nodiscard]] const RankedGame& rowAt(int row) const;
    [[nodiscard]] ScoreColumn columnAt(int section) const;
    [[nodiscard]] bool isHighlighted(int row) const;
    [[nodiscard]] std::optional<int> rowOf(const std::filesystem::path& file) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    std::vector<RankedGame> m_rows;
    std::span<const ScoreColumn> m_columns;
    std::filesystem::path m_highlighted;
};

/// Shows a ScoreModel of its own, with medals for the first three. While it has rows, one of them
/// is always selected.
class ScoreTable : public QTableView {
    Q_OBJECT

public:
    ScoreTable();

    /// Selects a row that is newly highlighted, or else the game that was selected, or the first.
    void present(std::vector<RankedGame> rows, const std::filesystem::path& highlighted);

    [[nodiscard]] const ScoreModel& scores() const { return *m_scores; }
    [[nodiscard]] std::optional<StoredGame> selectedGame() const;

protected:
    [[nodiscard]] QItemSelectionModel::SelectionFlags
    selectionCommand(const QModelIndex& index, const QEvent* event) const override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitSections();

    ScoreModel* m_scores;
    std::filesystem::path m_highlighted;
};

} // namespace snake::qt
