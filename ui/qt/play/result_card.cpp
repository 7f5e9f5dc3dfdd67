#include "ui/qt/play/result_card.h"

#include "core/text/messages/common.h"
#include "ui/qt/common/button_box.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/play/standings.h"
#include "ui/qt/play/star_row.h"

namespace snake::qt {
namespace {

void showLines(QLabel* label, const std::vector<Text>& lines)
{
    QStringList words;
    for (const Text& line : lines) {
        words << translated(line);
    }
    label->setText(words.join('\n'));
    label->setHidden(words.isEmpty());
}

} // namespace

ResultCard::ResultCard()
    : m_stars(new StarRow)
    , m_facts(makeParagraph())
    , m_notes(makeParagraph(Role::Accent))
    , m_standings(new Standings)
    , m_buttons(new ButtonBox(QBoxLayout::TopToBottom, Qt::TabFocus))
{
    setRole(this, Role::Card);
    nameAccessibly(this, message("Result"));
    m_facts->setAlignment(Qt::AlignCenter);
    m_notes->setAlignment(Qt::AlignCenter);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 10, 12, 12);
    column->setSpacing(6);
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_stars, m_facts, m_notes, m_standings, m_buttons}) {
        column->addWidget(part);
    }
}

void ResultCard::present(const Banner& banner, const flow::Aftermath& aftermath)
{
    const bool isEmpty = !banner.stars && banner.facts.empty() && aftermath.notes.empty()
                         && aftermath.buttons.empty();
    setHidden(isEmpty);
    if (isEmpty) {
        return;
    }
    m_stars->setStars(banner.stars.value_or(0));
    m_stars->setVisible(banner.stars.has_value());
    showLines(m_facts, banner.facts);
    showLines(m_notes, aftermath.notes);
    m_standings->present(aftermath);
    std::vector<flow::Button> buttons = aftermath.buttons;
    for (flow::Button& button : buttons) {
        button.label = msg::kWithKey(button.label, labelOf(button.key));
    }
    m_buttons->present(std::move(buttons));
}

} // namespace snake::qt
