#pragma once

#include "core/screens/pages/twist_chooser.h"
#include "ui/qt/common/page.h"

#include <memory>
#include <vector>

class QGridLayout;
class QPushButton;

namespace snake::qt {

class ButtonBox;
class CardButton;

/// Draws any screens::Chooser: a card for each option, over its buttons.
class ChooserView : public Page {
    Q_OBJECT

public:
    explicit ChooserView(std::shared_ptr<screens::ChooserPage> page);

    void present();

private:
    void makeCards();

    std::shared_ptr<screens::ChooserPage> m_page;
    QGridLayout* m_grid;
    std::vector<CardButton*> m_cards;
    QLabel* m_summary;
    ButtonBox* m_buttons = nullptr;
};

} // namespace snake::qt
