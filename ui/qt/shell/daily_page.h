#pragma once

#include "core/session/game_choice.h"
#include "ui/qt/common/page.h"

#include <filesystem>

class QLabel;
class QPushButton;

namespace snake {
class Progress;
}

namespace snake::qt {

class MapPreview;

/// Today's challenge, the streak, and the day's best result to race or share.
class DailyPage : public Page {
    Q_OBJECT

public:
    explicit DailyPage(const Progress& progress);

signals:
    void gameChosen(const snake::GameChoice& choice);
    void raceRequested(const std::filesystem::path& file);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    const Progress& m_progress;
    std::chrono::sys_days m_day{};
    std::filesystem::path m_bestGame;
    QLabel* m_date;
    QLabel* m_rules;
    QLabel* m_streak;
    QLabel* m_result;
    QPushButton* m_race;
    QPushButton* m_copy;
    MapPreview* m_preview;
};

} // namespace snake::qt
