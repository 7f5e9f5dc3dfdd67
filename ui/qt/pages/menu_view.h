#pragma once

#include "core/screens/page.h"
#include "ui/qt/common/page.h"

#include <memory>
#include <vector>

class QAbstractButton;

class QPushButton;

namespace snake::qt {

class ButtonBox;

/// Draws any screens::Menu.
class MenuView : public Page {
    Q_OBJECT

public:
    explicit MenuView(std::shared_ptr<screens::MenuPage> page);

    /// Follows the page's description, and keeps the focus on the row that had it.
    void present();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void rebuild();
    [[nodiscard]] QLayout* makeSection(const screens::Section& section);
    [[nodiscard]] QAbstractButton* makeRow(screens::Section::Style style, const screens::Row& row,
                                           int place);
    [[nodiscard]] QPushButton* makeRowButton(std::size_t button);
    void placeFocus(const QString& lastFocused);

    std::shared_ptr<screens::MenuPage> m_page;
    std::vector<const screens::Row*> m_rows; ///< Those of the description, in order.
    std::vector<QAbstractButton*> m_cards;   ///< One for each of them.
    std::vector<Text> m_wordsShown;
    std::optional<int> m_generation;
    std::optional<std::size_t> m_rowActedOn; ///< Whose button was pressed last.
    ButtonBox* m_buttons;
    QWidget* m_content = nullptr;
};

} // namespace snake::qt
