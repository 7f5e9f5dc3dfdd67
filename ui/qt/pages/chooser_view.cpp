#include "ui/qt/pages/chooser_view.h"

#include "core/text/messages/common.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/pages/card_button.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace snake::qt {

ChooserView::ChooserView(std::shared_ptr<screens::ChooserPage> page)
    : m_page(std::move(page))
    , m_grid(new QGridLayout)
    , m_summary(makeParagraph(Role::Accent))
{
    m_grid->setSpacing(8);
    body()->addStretch();
    body()->addLayout(m_grid, 100);
    m_summary->setAlignment(Qt::AlignCenter);
    keepTranslated(this, [this] { m_summary->setText(translated(m_page->description().summary)); });
}

void ChooserView::present()
{
    const screens::Chooser& chooser = m_page->description();
    if (m_cards.empty()) {
        makeCards();
    }
    setTitle(chooser.title);
    m_summary->setText(translated(chooser.summary));
    m_buttons->present(chooser.buttons);
    for (std::size_t index = 0; index < m_cards.size(); ++index) {
        m_cards[index]->setChecked(chooser.options[index].toggle.value);
    }
}

/// And the buttons after them, which is the order that Tab takes.
void ChooserView::makeCards()
{
    constexpr int kColumns = 4;
    for (int place = 0; const screens::Chooser::Option& option : m_page->description().options) {
        auto* card = new CardButton(option.figure);
        connect(card, &QAbstractButton::clicked, this, [this, index = m_cards.size()](bool isOn) {
            std::function(m_page->description().options[index].toggle.set)(isOn);
        });
        m_grid->addWidget(card, place / kColumns, place % kColumns);
        m_cards.push_back(card);
        ++place;
    }

    m_buttons = new ButtonBox(QBoxLayout::LeftToRight);
    QPushButton* start = makeMainButton(msg::kStart);
    connect(start, &QPushButton::clicked, this,
            [this] { std::function(m_page->description().start)(); });
    auto* foot = new QHBoxLayout;
    foot->setSpacing(12);
    foot->addWidget(m_buttons);
    foot->addWidget(m_summary, 1);
    foot->addWidget(start);
    body()->addLayout(foot);
    body()->addStretch();

    setFirstFocus(m_cards.front());
    focusFirst();
}

} // namespace snake::qt
