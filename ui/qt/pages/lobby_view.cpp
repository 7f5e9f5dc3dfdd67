#include "ui/qt/pages/lobby_view.h"

#include "core/text/messages/common.h"
#include "ui/qt/common/button_box.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/pages/map_preview.h"
#include "ui/qt/settings/form_view.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace snake::qt {

LobbyView::LobbyView(std::shared_ptr<flow::LobbyPage> page)
    : m_page(std::move(page))
    , m_intro(makeParagraph(Role::Muted))
    , m_facts(makeParagraph())
    , m_form(new FormView)
    , m_buttons(new ButtonBox(QBoxLayout::TopToBottom))
    , m_problem(makeParagraph(Role::Error))
    , m_start(makeMainButton(msg::kStart))
    , m_preview(new MapPreview)
{
    auto* choices = new QVBoxLayout;
    choices->setSpacing(10);
    for (QWidget* part : std::initializer_list<QWidget*>{m_intro, m_facts, m_form, m_buttons}) {
        choices->addWidget(part);
    }
    choices->addStretch();
    auto* left = new QVBoxLayout;
    left->addWidget(makeScrolling(choices), 1);
    left->addWidget(m_problem);
    left->addWidget(m_start);
    QFrame* card = makeCard(left);
    card->setFixedWidth(25 * fontMetrics().height());
    auto* row = new QHBoxLayout;
    row->setSpacing(16);
    row->addWidget(card);
    row->addWidget(m_preview, 1);
    body()->addLayout(row, 1);

    setFirstFocus(m_start);
    connect(m_start, &QPushButton::clicked, this,
            [this] { std::function(m_page->description().start)(); });
    keepTranslated(this, [this] { showWords(); });
}

void LobbyView::present()
{
    const flow::Lobby& lobby = m_page->description();
    setTitle(lobby.title);
    m_form->present(lobby.form);
    m_buttons->present(lobby.buttons);
    m_start->setEnabled(lobby.problem.empty());
    m_preview->setTiles(lobby.picture.transform([](const Map& map) { return map.tiles; }));
    showWords();
    // The form's controls were made after Start, and must still come before it.
    if (QWidget* last = m_form->lastControl()) {
        setTabOrder(last, m_start);
    }
}

void LobbyView::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event) && !event->isAutoRepeat()) {
        m_start->click();
    } else {
        Page::keyPressEvent(event);
    }
}

void LobbyView::showWords()
{
    const flow::Lobby& lobby = m_page->description();
    QStringList facts;
    for (const Text& fact : lobby.facts) {
        facts << translated(fact);
    }
    m_intro->setText(translated(lobby.intro));
    m_facts->setText(facts.join("\n\n"));
    m_facts->setHidden(facts.isEmpty());
    m_problem->setText(translated(lobby.problem));
    m_problem->setHidden(lobby.problem.empty());
}

} // namespace snake::qt
