#pragma once

#include "core/screens/page.h"
#include "ui/qt/common/page.h"

#include <memory>

namespace snake::qt {

class ButtonBox;
class ChoiceBox;
class ScoreTable;

/// Draws a screens::Scoreboard.
class ScoresView : public Page {
    Q_OBJECT

public:
    explicit ScoresView(std::shared_ptr<screens::ScoresPage> page);

    void present();

private:
    /// Each acts on the game that is selected when it is pressed.
    [[nodiscard]] std::vector<screens::Button> rowButtons();

    std::shared_ptr<screens::ScoresPage> m_page;
    std::filesystem::path m_highlighted;
    ChoiceBox* m_tables;
    ScoreTable* m_table;
    QLabel* m_emptyNote;
    ButtonBox* m_rowButtons;
    ButtonBox* m_buttons;
};

} // namespace snake::qt
