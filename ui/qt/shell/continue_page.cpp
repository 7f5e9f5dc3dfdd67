#include "ui/qt/shell/continue_page.h"

#include "core/text/messages/common.h"
#include "core/text/messages/desktop.h"
#include "ui/qt/common/prompts.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/shell/card_button.h"

#include <QBoxLayout>
#include <QEvent>

namespace snake::qt {

namespace words = msg::desktop;

ContinuePage::ContinuePage(Profile& profile)
    : Page(msg::kContinue)
    , m_profile(profile)
    , m_rows(new QVBoxLayout)
{
    m_rows->setSpacing(6);
    body()->addWidget(makeParagraph(words::kFiveAreKept, Role::Muted));
    body()->addLayout(m_rows);
    body()->addStretch();
}

void ContinuePage::showEvent(QShowEvent* event)
{
    Page::showEvent(event);
    refresh();
}

// The player may be back from closing a game in the other edition.
void ContinuePage::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && isVisible()) {
        refresh();
    }
    Page::changeEvent(event);
}

void ContinuePage::refresh()
{
    const std::vector<KeptGame> games = m_profile.keptGames();
    decltype(m_listed)::value_type listed;
    for (const KeptGame& game : games) {
        listed.emplace_back(game.file, game.detail());
    }
    if (std::exchange(m_listed, listed) == listed) {
        return;
    }

    clearLayout(m_rows);
    setFirstFocus(nullptr);
    if (games.empty()) {
        m_rows->addWidget(makeParagraph(words::kNothingKept));
    }
    const auto latest = std::ranges::find(games, false, &KeptGame::inUse);
    for (auto game = games.begin(); game != games.end(); ++game) {
        QWidget* row = makeRow(*game);
        m_rows->addWidget(row);
        row->show();
        if (game == latest) {
            setFirstFocus(row->findChild<CardButton*>());
        }
    }
    focusFirst();
}

QWidget* ContinuePage::makeRow(const KeptGame& game)
{
    auto* card =
        new CardButton(CardButton::Shape::Row, glyphOf(game.mode), game.title, game.detail());
    QPushButton* drop = makeButton(words::kGiveUp);
    connect(card, &CardButton::clicked, this, [this, game] { emit gameChosen(game); });
    connect(drop, &QPushButton::clicked, this, [this, game] {
        confirm(this, words::kReallyGiveUp(msg::kPair(game.title, game.detail())), words::kGiveUp,
                [this, game] { giveUp(game); });
    });

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(card, 1);
    layout->addWidget(drop);
    row->setEnabled(!game.inUse);
    return row;
}

void ContinuePage::giveUp(const KeptGame& game)
{
    if (const Result<> given = m_profile.abandon(game); !given) {
        warn(this, given.error());
    }
    refresh();
}

} // namespace snake::qt
