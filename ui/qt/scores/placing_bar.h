#pragma once

#include "core/storage/score_tables.h"

#include <QDeadlineTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace snake::qt {

class ScoreTable;

/// Below the board after a top-ten game: its row, highlighted among its neighbours, and the
/// question of the player's name.
class PlacingBar : public QWidget {
    Q_OBJECT

public:
    PlacingBar();

    void showPlacing(const ScoreTables& scores, const Placing& placing);

    /// Takes the focus. Keys meant for the game that has just ended do not reach the field.
    void askForName(const std::string& suggestion);

    /// Takes whatever has been typed as the answer, if the question is open.
    void finish();

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    /// With Esc, the name is the one suggested.
    void named(const std::string& name);
    void tableRequested();

private:
    void answer(const std::string& name);
    void showQuestion(bool asks);

    int m_rank = 0;
    std::string m_suggestion;
    QDeadlineTimer m_settling;
    bool m_heardFreshKey = false;
    QLabel* m_heading;
    QLineEdit* m_name;
    QPushButton* m_save;
    QPushButton* m_openTable;
    ScoreTable* m_rows;
};

} // namespace snake::qt
