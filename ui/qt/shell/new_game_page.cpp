#include "ui/qt/shell/new_game_page.h"

#include "core/play/prepare_game.h"
#include "core/text/messages/common.h"
#include "core/text/messages/desktop.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/settings/choice_form.h"
#include "ui/qt/shell/map_preview.h"

#include "core/text/messages/widgets.h"
#include <QBoxLayout>
#include <QKeyEvent>

namespace snake::qt {

namespace words = msg::desktop;

NewGamePage::NewGamePage(const MapLibrary& maps, const GameChoice& choice)
    : Page(choice.autopilot ? msg::kWatchAutopilot : msg::kNewGame)
    , m_maps(maps)
    , m_form(new ChoiceForm(maps))
    , m_preview(new MapPreview)
    , m_remark(makeParagraph(Role::Error))
    , m_start(makeMainButton(msg::kStart))
{
    auto* left = new QVBoxLayout;
    left->addWidget(m_form);
    left->addStretch();
    left->addWidget(m_remark);
    left->addWidget(m_start);
    body()->addLayout(besidePreview(left, m_preview), 1);
    setFirstFocus(m_start);

    m_form->setChoice(choice);
    connect(m_form, &ChoiceForm::changed, this, &NewGamePage::showGame);
    connect(m_start, &QPushButton::clicked, this, &NewGamePage::start);
    keepTranslated(this, [this] { showGame(); });
}

void NewGamePage::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event) && !event->isAutoRepeat()) {
        m_start->click();
    } else {
        Page::keyPressEvent(event);
    }
}

bool NewGamePage::leadsToLevels() const
{
    return m_form->choice().mode == Mode::Campaign;
}

void NewGamePage::showGame()
{
    const auto game = prepareGame(m_form->choice(), m_maps);
    const bool refused = !game && !leadsToLevels();
    m_preview->setTiles(game ? std::optional(game->setup.map.tiles) : std::nullopt);
    m_remark->setText(refused ? translated(game.error().reason) : QString());
    m_remark->setHidden(!refused);
    m_start->setEnabled(!refused);
    m_start->setText(translated(leadsToLevels() ? words::kChooseLevel : msg::kStart));
}

void NewGamePage::start()
{
    if (leadsToLevels()) {
        emit levelsRequested();
    } else {
        emit gameChosen(m_form->choice());
    }
}

} // namespace snake::qt
