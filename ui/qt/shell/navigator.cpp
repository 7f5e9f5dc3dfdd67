#include "ui/qt/shell/navigator.h"

#include "core/platform/files.h"
#include "core/storage/recording_file.h"
#include "core/text/messages/desktop.h"
#include "ui/qt/common/paths.h"
#include "ui/qt/common/prompts.h"
#include "ui/qt/gallery/gallery_page.h"
#include "ui/qt/scores/scores_page.h"
#include "ui/qt/scores/statistics_page.h"
#include "ui/qt/settings/preferences.h"
#include "ui/qt/settings/settings_dialog.h"
#include "ui/qt/shell/campaign_page.h"
#include "ui/qt/shell/console_edition.h"
#include "ui/qt/shell/continue_page.h"
#include "ui/qt/shell/daily_page.h"
#include "ui/qt/shell/ghost_page.h"
#include "ui/qt/shell/guide_pages.h"
#include "ui/qt/shell/home_page.h"
#include "ui/qt/shell/new_game_page.h"
#include "ui/qt/shell/page_stack.h"

#include <QCoreApplication>

namespace snake::qt {

namespace words = msg::desktop;

Navigator::Navigator(Preferences& preferences, PageStack& pages, NoticeQueue& notices)
    : m_preferences(preferences)
    , m_profile(preferences.profile())
    , m_pages(pages)
    , m_games(preferences, pages, notices)
    , m_editor(m_profile)
{
    connect(&m_games, &GameFlow::scoresRequested, this, &Navigator::showScores);
    showHome();
}

template <typename PageClass>
PageClass* Navigator::push(PageClass* page)
{
    connect(page, &PageClass::backRequested, &m_pages, &PageStack::back);
    m_pages.open(page);
    return page;
}

void Navigator::go(Destination destination)
{
    switch (destination) {
    case Destination::Home: m_pages.backToFirst(); break;
    case Destination::Play: play(); break;
    case Destination::NewGame: showNewGame(m_profile.usualChoice()); break;
    case Destination::Continue: showContinue(); break;
    case Destination::Campaign: showCampaign(); break;
    case Destination::Daily: showDaily(); break;
    case Destination::GhostRace: showGhosts(); break;
    case Destination::Autopilot: showNewGame({.autopilot = true}); break;
    case Destination::ConsoleEdition: openConsoleEdition(m_profile.folder(), &m_pages); break;
    case Destination::Maps: showGallery(); break;
    case Destination::MapEditor: m_editor.show(); break;
    case Destination::HighScores: showScores(); break;
    case Destination::Statistics: push(new StatisticsPage(m_profile.statistics())); break;
    case Destination::Settings: openOnce(new SettingsDialog(m_preferences, &m_pages)); break;
    case Destination::HowToPlay: push(new HowToPlayPage(m_profile.settings().keymap)); break;
    case Destination::About: showAbout(); break;
    case Destination::Quit: m_pages.window()->close(); break;
    case Destination::OpenFile:
        askToOpen(&m_pages, words::kOpen, {words::kAnyFile},
                  [this](const std::filesystem::path& file) { open(file); });
        break;
    }
}

void Navigator::showWelcome()
{
    auto* page = push(new WelcomePage(m_profile.settings().keymap));
    connect(&m_pages, &PageStack::turned, page, [this] {
        m_profile.changeSettings([](Settings& settings) { settings.welcomeSeen = true; });
        m_games.collectNotices();
    });
}

void Navigator::open(const std::filesystem::path& file)
{
    if (isRecordingFile(file)) {
        m_games.watchVisitor(file);
    } else {
        m_games.start(onMap(m_profile.settings().choice, utf8Of(std::filesystem::absolute(file))));
    }
}

void Navigator::showHome()
{
    auto* page = new HomePage(m_profile);
    connect(page, &HomePage::destinationChosen, this, &Navigator::go);
    connect(page, &HomePage::modeChosen, this, &Navigator::chooseMode);
    connect(&m_preferences, &Preferences::changed, page, &HomePage::refresh);
    m_pages.open(page);
}

/// The remembered map may have gone; the form then says so, and offers the others.
void Navigator::play()
{
    const GameChoice choice = m_profile.usualChoice();
    if (prepareGame(choice, m_profile.maps())) {
        m_games.start(choice);
    } else {
        showNewGame(choice);
    }
}

void Navigator::chooseMode(Mode mode)
{
    if (mode == Mode::Campaign) {
        showCampaign();
    } else if (mode == Mode::Daily) {
        showDaily();
    } else {
        showNewGame(inMode(m_profile.settings().choice, mode));
    }
}

void Navigator::showNewGame(const GameChoice& choice)
{
    auto* page = push(new NewGamePage(m_profile.maps(), choice));
    connect(page, &NewGamePage::gameChosen, &m_games, &GameFlow::choose);
    connect(page, &NewGamePage::levelsRequested, this, &Navigator::showCampaign);
}

void Navigator::showContinue()
{
    m_pages.backToFirst(); // A game that is open joins the list.
    connect(push(new ContinuePage(m_profile)), &ContinuePage::gameChosen, &m_games,
            &GameFlow::resume);
}

void Navigator::showCampaign()
{
    connect(push(new CampaignPage(m_profile.progress())), &CampaignPage::gameChosen, &m_games,
            &GameFlow::choose);
}

void Navigator::showDaily()
{
    auto* page = push(new DailyPage(m_profile.progress()));
    connect(page, &DailyPage::gameChosen, &m_games, &GameFlow::start);
    connect(page, &DailyPage::raceRequested, &m_games, &GameFlow::race);
}

void Navigator::showGhosts()
{
    auto* page = push(new GhostPage(m_profile.scores()));
    connect(page, &GhostPage::raceRequested, &m_games, &GameFlow::race);
    connect(page, &GhostPage::scoresRequested, this, &Navigator::showScores);
}

void Navigator::showGallery()
{
    auto* page = push(new GalleryPage(m_profile));
    connect(page, &GalleryPage::playRequested, this, [this](const QString& map) {
        m_games.choose(onMap(m_profile.settings().choice, toFileName(map)));
    });
    connect(page, &GalleryPage::autopilotRequested, this, [this](const QString& map) {
        m_games.start({.map = toFileName(map), .autopilot = true});
    });
    connect(page, &GalleryPage::editRequested, &m_editor, &EditorHost::edit);
    connect(page, &GalleryPage::newMapRequested, &m_editor, &EditorHost::newMap);
    connect(&m_editor, &EditorHost::mapSaved, page, &GalleryPage::refresh);
}

void Navigator::showScores()
{
    auto* page = new ScoresPage(m_profile);
    connect(page, &ScoresPage::watchRequested, &m_games, &GameFlow::watch);
    connect(page, &ScoresPage::raceRequested, &m_games, &GameFlow::race);
    connect(page, &ScoresPage::statisticsRequested, this, [this] { go(Destination::Statistics); });
    connect(page, &ScoresPage::refreshed, &m_games, &GameFlow::collectNotices);
    if (m_games.lastPlacing()) {
        page->showPlacing(*m_games.lastPlacing());
    }
    push(page);
}

void Navigator::showAbout()
{
    tell(&m_pages, words::kAboutText(QCoreApplication::applicationVersion().toStdString(),
                                     qVersion(), textOf(m_profile.folder())));
}

} // namespace snake::qt
