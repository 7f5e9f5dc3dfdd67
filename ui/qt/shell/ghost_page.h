#pragma once

#include "core/storage/score_tables.h"
#include "ui/qt/common/page.h"

namespace snake::qt {

class CardButton;

/// The three places to find a game to race.
class GhostPage : public Page {
    Q_OBJECT

public:
    explicit GhostPage(const ScoreTables& scores);

signals:
    void raceRequested(const std::filesystem::path& file);
    void scoresRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    const ScoreTables& m_scores;
    std::filesystem::path m_bestToday;
    CardButton* m_best;
    CardButton* m_anyRow;
};

} // namespace snake::qt
