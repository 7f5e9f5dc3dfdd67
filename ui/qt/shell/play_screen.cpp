#include "ui/qt/shell/play_screen.h"

#include "core/text/messages/desktop.h"
#include "core/text/messages/desktop_scores.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/play/game_page.h"
#include "ui/qt/scores/placing_bar.h"
#include "ui/qt/settings/preferences.h"

#include <QBoxLayout>

namespace snake::qt {
namespace {

namespace words = msg::desktop;

QWidget* makeFooter(QPushButton* button)
{
    button->setFocusPolicy(Qt::TabFocus);
    auto* footer = new QWidget;
    auto* row = new QHBoxLayout(footer);
    row->setContentsMargins({});
    row->addWidget(button, 0, Qt::AlignHCenter);
    return footer;
}

} // namespace

PlayScreen::PlayScreen(Preferences& preferences, std::unique_ptr<ActiveGame> game)
    : m_preferences(preferences)
    , m_game(std::move(game))
    , m_page(new GamePage)
    , m_placingBar(new PlacingBar)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_page);
    setFocusProxy(m_page);
    addFooters();

    connect(m_page, &GamePage::requested, this, &PlayScreen::handle);
    connect(&m_page->controller(), &GameController::changed, this, &PlayScreen::noteChange);
    connect(&preferences, &Preferences::changed, this, [this] {
        m_game->session().setKeymap(m_preferences.current().keymap);
        m_page->controller().refresh();
    });
    begin();
}

PlayScreen::~PlayScreen()
{
    blockSignals(true); // Those who listen may be gone.
    leave();
}

bool PlayScreen::leave()
{
    m_placingBar->finish();
    m_page->controller().disconnect(this);
    m_page->setSession(nullptr);
    return m_game->leave();
}

void PlayScreen::addFooters()
{
    QPushButton* retry = makeButton(words::kRetry, Role::PrimaryButton);
    m_retry = makeFooter(retry);
    m_share = makeFooter(makeCopyButton(
        words::kCopyResult, [this] { return translated(m_game->shareLine().value_or(Text())); }));
    m_page->addFooter(m_placingBar);
    m_page->addFooter(m_share);
    m_page->addFooter(m_retry);

    connect(retry, &QPushButton::clicked, this, &PlayScreen::retrySave);
    connect(m_placingBar, &PlacingBar::named, this, &PlayScreen::takeName);
    connect(m_placingBar, &PlacingBar::tableRequested, this, &PlayScreen::scoresRequested);
}

void PlayScreen::begin()
{
    m_phase = m_game->session().phase();
    m_page->setFocus();
    m_page->setSession(&m_game->session());
    showResult();
}

void PlayScreen::handle(Request request)
{
    m_placingBar->finish();
    switch (request) {
    case Request::None: break;
    case Request::Leave: emit leaveRequested(); break;
    case Request::Watch: emit watchRequested(m_game->recording()); break;
    case Request::ToggleMute: m_preferences.toggleMute(); break;
    case Request::PlayAgain:
    case Request::NextLevel:
        if (auto next = m_game->next(request)) {
            const std::unique_ptr<ActiveGame> old = std::exchange(m_game, std::move(*next));
            begin();
        } else {
            emit failed(next.error());
        }
        break;
    }
}

void PlayScreen::noteChange()
{
    m_game->update();
    const Phase before = std::exchange(m_phase, m_game->session().phase());
    if (m_phase == before) {
        return;
    }
    if (m_phase == Phase::Over || before == Phase::Over) {
        showResult();
    } else {
        emit settled();
    }
}

void PlayScreen::showResult()
{
    const bool over = m_phase == Phase::Over;
    const std::optional<Placing> placing = over ? m_game->placing() : std::nullopt;
    m_retry->setVisible(over && m_game->saveError());
    m_share->setVisible(over && m_game->shareLine());

    if (placing && placing->rank <= kTopRanks) {
        m_placingBar->showPlacing(m_preferences.profile().scores(), *placing);
        if (m_game->asksForName()) {
            m_placingBar->askForName(m_game->suggestedName());
        }
    } else {
        m_placingBar->hide();
    }
    if (placing) {
        m_page->setNote(m_game->asksForName()
                            ? BannerNote{.text = words::kNameFirst, .replacesQuestion = true}
                            : BannerNote{words::kYouRank(placing->rank)});
        emit placed(*placing);
    }
    emit settled();
}

void PlayScreen::takeName(const std::string& name)
{
    m_game->setName(name);
    if (isVisible()) {
        m_page->setFocus();
    }
    showResult();
}

void PlayScreen::retrySave()
{
    const Text error = m_game->saveError().value_or(Text());
    if (m_game->retrySave()) {
        emit saveRetried(error);
        m_page->setFocus();
        showResult();
    } else {
        emit failed(m_game->saveError().value_or(error));
    }
}

} // namespace snake::qt
