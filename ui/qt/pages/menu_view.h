#pragma once

#include "core/flow/page.h"
#include "ui/qt/common/page.h"

#include <memory>
#include <vector>

class QAbstractButton;

class QPushButton;

namespace snake::qt {

class ButtonBox;

/// Draws any flow::Menu.
class MenuView : public Page {
    Q_OBJECT

public:
    explicit MenuView(std::shared_ptr<flow::MenuPage> page);

    /// Follows the page's description, and keeps the focus on the row that had it.
    void present();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void rebuild();
    [[nodiscard]] QLayout* makeSection(const flow::Section& section);
    [[nodiscard]] QAbstractButton* makeRow(flow::Section::Style style, const flow::Row& row);
    [[nodiscard]] QPushButton* makeRowButton(std::size_t button);
    void placeFocus(const QString& lastFocused);

    std::shared_ptr<flow::MenuPage> m_page;
    std::vector<const flow::Row*> m_rows;  ///< Those of the description, in order.
    std::vector<QAbstractButton*> m_cards; ///< One for each of them.
    std::vector<Text> m_wordsShown;
    std::optional<int> m_generation;
    std::optional<std::size_t> m_rowActedOn; ///< Whose button was pressed last.
    QLabel* m_tally;
    ButtonBox* m_buttons;
    QWidget* m_content = nullptr;
};

} // namespace snake::qt
