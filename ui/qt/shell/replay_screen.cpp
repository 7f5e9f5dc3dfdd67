#include "ui/qt/shell/replay_screen.h"

#include "core/storage/player_name.h"
#include "core/storage/table_id.h"
#include "core/text/messages/common.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/play/game_page.h"
#include "ui/qt/shell/replay_bar.h"

#include <QBoxLayout>

namespace snake::qt {

ReplayScreen::ReplayScreen(Recording recording)
    : m_session(std::move(recording))
    , m_page(new GamePage)
    , m_offers(new QHBoxLayout)
{
    const Recording& game = m_session.recording();
    QLabel* caption =
        makeLabel(msg::kPair(nameOfPlayer(game.player), titleOf(game.setup)), Role::Muted);
    caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_offers->addWidget(caption, 1);

    auto* footer = new QWidget;
    auto* column = new QVBoxLayout(footer);
    column->setContentsMargins({});
    column->addWidget(new ReplayBar(m_session, m_page->controller()));
    column->addLayout(m_offers);
    m_page->addFooter(footer);
    footer->show();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_page);
    setFocusProxy(m_page);

    m_page->setSession(&m_session);
    connect(m_page, &GamePage::requested, this, [this](Request request) {
        if (request == Request::Leave) {
            emit backRequested();
        } else if (request == Request::ToggleMute) {
            emit muteToggled();
        }
    });
}

// The page and the controls refer to the session, which would otherwise go first.
ReplayScreen::~ReplayScreen()
{
    delete m_page;
}

void ReplayScreen::addOffer(const Text& caption, const std::function<void()>& accept)
{
    QPushButton* button = makeButton(caption);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, accept);
    m_offers->addWidget(button);
}

} // namespace snake::qt
