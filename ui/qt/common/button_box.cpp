#include "ui/qt/common/button_box.h"

#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"

namespace snake::qt {
namespace {

/// All are made at once, so that they have their places in the tab order.
constexpr std::size_t kMostButtons = 4;

} // namespace

ButtonBox::ButtonBox(QBoxLayout::Direction direction, Qt::FocusPolicy focusPolicy)
{
    auto* layout = new QBoxLayout(direction, this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    for (std::size_t index = 0; index < kMostButtons; ++index) {
        QPushButton* button = makeButton({});
        button->setFocusPolicy(focusPolicy);
        connect(button, &QPushButton::clicked, this,
                [this, index] { std::function(m_buttons[index].press)(); });
        layout->addWidget(button);
    }
    keepTranslated(this, [this] { retranslate(); });
}

void ButtonBox::present(std::vector<flow::Button> buttons)
{
    Q_ASSERT(buttons.size() <= kMostButtons);
    m_buttons = std::move(buttons);
    retranslate();
}

void ButtonBox::retranslate()
{
    for (std::size_t index = 0; QPushButton* button : findChildren<QPushButton*>()) {
        button->setText(index < m_buttons.size() ? translated(m_buttons[index].label) : QString());
        button->setHidden(index++ >= m_buttons.size());
    }
    if (m_buttons.empty() || parentWidget() != nullptr) {
        setHidden(m_buttons.empty());
    }
}

} // namespace snake::qt
