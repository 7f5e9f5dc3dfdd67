#pragma once

#include "ui/qt/scores/score_model.h"

#include <QTableView>

namespace snake::qt {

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
