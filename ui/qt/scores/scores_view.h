#pragma once

#include "core/screens/page.h"
#include "ui/qt/common/page.h"

#include <memory>

namespace snake::qt {

class ButtonBox;
class GameList;
class OptionButton;
class ScoreTable;

/// Draws a screens::Scoreboard: the games on the left, and the table of one of them on the right.
class ScoresView : public Page {
    Q_OBJECT

public:
    explicit ScoresView(std::shared_ptr<screens::ScoresPage> page);

    void present();

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] QLayout* makeTableSide();
    void presentWays();
    void showWords();
    /// The control that an arrow leads to from the edge of a list, if it leads out of it.
    [[nodiscard]] QWidget* neighbourOf(const QObject* list, int key) const;
    [[nodiscard]] QWidget* chosenWay() const;
    /// Each acts on the game that is selected when it is pressed.
    [[nodiscard]] std::vector<screens::Button> rowButtons();

    std::shared_ptr<screens::ScoresPage> m_page;
    QHBoxLayout* m_wayRow;
    std::vector<OptionButton*> m_ways;
    GameList* m_games;
    QWidget* m_tableSide;
    QLabel* m_name;
    QLabel* m_detail;
    ScoreTable* m_table;
    QLabel* m_emptyNote;
    ButtonBox* m_gameButtons;
    ButtonBox* m_rowButtons;
    ButtonBox* m_buttons;
};

} // namespace snake::qt
