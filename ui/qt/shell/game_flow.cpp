#include "ui/qt/shell/game_flow.h"

#include "core/platform/files.h"
#include "core/storage/recording_file.h"
#include "core/text/messages/common.h"
#include "core/text/messages/desktop.h"
#include "core/text/messages/desktop_scores.h"
#include "core/text/messages/session.h"
#include "ui/qt/common/prompts.h"
#include "ui/qt/settings/preferences.h"
#include "ui/qt/shell/continue_page.h"
#include "ui/qt/shell/home_page.h"
#include "ui/qt/shell/new_game_page.h"
#include "ui/qt/shell/notice_queue.h"
#include "ui/qt/shell/page_stack.h"
#include "ui/qt/shell/play_screen.h"
#include "ui/qt/shell/replay_screen.h"

namespace snake::qt {

namespace words = msg::desktop;

GameFlow::GameFlow(Preferences& preferences, PageStack& pages, NoticeQueue& notices)
    : m_preferences(preferences)
    , m_profile(preferences.profile())
    , m_pages(pages)
    , m_notices(notices)
{
    connect(&pages, &PageStack::turned, this, &GameFlow::collectNotices);
    connect(&preferences, &Preferences::changed, this, &GameFlow::collectNotices);

    // At once, so that the page that comes next finds the game under Continue.
    connect(&pages, &PageStack::closing, this, [](QWidget* page) {
        if (auto* screen = qobject_cast<PlayScreen*>(page)) {
            screen->leave();
        }
    });
}

bool GameFlow::start(const GameChoice& choice)
{
    auto game = ActiveGame::start(m_profile, choice);
    if (!game) {
        warn(&m_pages, game.error().reason);
        return false;
    }
    play(std::move(*game));
    return true;
}

void GameFlow::choose(const GameChoice& choice)
{
    if (start(choice)) {
        m_profile.rememberChoice(choice);
        collectNotices();
    }
}

void GameFlow::resume(const KeptGame& kept)
{
    if (auto game = ActiveGame::resume(m_profile, kept)) {
        play(std::move(*game));
    } else {
        warn(&m_pages, game.error());
    }
}

void GameFlow::race(const std::filesystem::path& file)
{
    start({.ghost = utf8Of(file)});
}

void GameFlow::watch(const std::filesystem::path& file)
{
    replayFile(file);
}

void GameFlow::watchVisitor(const std::filesystem::path& file)
{
    ReplayScreen* screen = replayFile(file);
    if (screen != nullptr && checkTableEntry(screen->session().recording())) {
        screen->addOffer(words::kAddToScores, [this, file] { enter(file); });
    }
}

void GameFlow::collectNotices()
{
    for (const Text& notice : m_profile.takeNotices()) {
        m_notices.post(notice);
    }
}

void GameFlow::play(std::unique_ptr<ActiveGame> game)
{
    for (const Text& warning : game->warnings()) {
        m_notices.post(warning);
    }
    auto* screen = new PlayScreen(m_preferences, std::move(game));
    connect(screen, &PlayScreen::leaveRequested, this, &GameFlow::leave);
    connect(screen, &PlayScreen::watchRequested, this, &GameFlow::replay);
    connect(screen, &PlayScreen::scoresRequested, this, &GameFlow::scoresRequested);
    connect(screen, &PlayScreen::settled, this, &GameFlow::collectNotices);
    connect(screen, &PlayScreen::saveRetried, &m_notices, &NoticeQueue::withdraw);
    connect(screen, &PlayScreen::failed, this,
            [this](const Text& reason) { warn(&m_pages, reason); });
    connect(screen, &PlayScreen::placed, this,
            [this](const Placing& placing) { m_lastPlacing = placing; });
    m_pages.open(screen);

    // These only led here, and are not places to come back to.
    m_pages.closeAny<NewGamePage>();
    m_pages.closeAny<ContinuePage>();
    m_pages.closeAny<ReplayScreen>();
}

void GameFlow::leave()
{
    auto* screen = m_pages.find<PlayScreen>();
    const bool finished = screen->game().session().phase() == Phase::Over;
    const bool kept = screen->leave();
    if (kept) {
        m_pages.backToFirst();
    } else {
        m_pages.back();
    }
    if (auto* home = qobject_cast<HomePage*>(m_pages.top())) {
        home->focusFirst();
        if (!finished) {
            home->showFarewell(kept ? msg::kPair(msg::kLeftTheGame, words::kKeptUnderContinue)
                                    : msg::kLeftTheGame);
        }
    }
}

ReplayScreen* GameFlow::replay(Recording recording)
{
    auto* screen = new ReplayScreen(std::move(recording));
    connect(screen, &ReplayScreen::backRequested, &m_pages, &PageStack::back);
    connect(screen, &ReplayScreen::muteToggled, &m_preferences, &Preferences::toggleMute);
    m_pages.open(screen);
    return screen;
}

ReplayScreen* GameFlow::replayFile(const std::filesystem::path& file)
{
    Result<Recording> recording = loadRecording(file);
    if (!recording) {
        warn(&m_pages, recording.error());
        return nullptr;
    }
    const bool isMatch = recording->setup.rules.roundsToWin.has_value();
    ReplayScreen* screen = replay(std::move(*recording));
    if (!isMatch) {
        screen->addOffer(msg::kRace, [this, file] { race(file); });
    }
    return screen;
}

void GameFlow::enter(const std::filesystem::path& file)
{
    if (const Result<Placing> placing = m_profile.importGame(file)) {
        m_lastPlacing = *placing;
        emit scoresRequested();
    } else {
        warn(&m_pages, placing.error());
    }
}

} // namespace snake::qt
