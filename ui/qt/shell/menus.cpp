#include "ui/qt/shell/menus.h"

#include "core/text/messages/common.h"
#include "core/text/messages/desktop.h"
#include "core/text/names.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/settings/preferences.h"

#include "core/platform/files.h"
#include "core/text/messages/packs.h"
#include "core/text/messages/sprint.h"
#include "core/text/messages/widgets.h"
#include "ui/qt/common/prompts.h"
#include "ui/qt/shell/arrivals.h"
#include "ui/qt/shell/desktop_front_end.h"
#include <QClipboard>
#include <QCoreApplication>
#include <QGuiApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QMimeData>

namespace snake::qt {
namespace {

namespace words = msg::desktop;

/// With no text, a separator.
struct Item {
    Text text;
    std::function<void()> choose;
    QKeySequence shortcut;
};

QMenu* addMenu(QMainWindow& window, const Text& title)
{
    QMenu* menu = window.menuBar()->addMenu(QString());
    bindText(menu, &QMenu::setTitle, title);
    return menu;
}

QAction* addAction(QMenu* menu, const Text& text, const QKeySequence& shortcut)
{
    QAction* action = menu->addAction(QString());
    bindText(action, &QAction::setText, text);
    action->setShortcut(shortcut);
    action->setAutoRepeat(false);
    menu->parentWidget()->window()->addAction(action);
    return action;
}

void addItems(QMenu* menu, std::initializer_list<Item> items)
{
    for (const Item& item : items) {
        if (item.text.empty()) {
            menu->addSeparator();
            continue;
        }
        QObject::connect(addAction(menu, item.text, item.shortcut), &QAction::triggered, menu,
                         item.choose);
    }
}

void addViewMenu(QMainWindow& window, Preferences& preferences)
{
    QMenu* menu = addMenu(window, msg::kViewMenu);
    QAction* fullScreen = addAction(menu, message("Full screen"), Qt::Key_F11);
    QAction* mute = addAction(menu, message("Mute"), {});
    fullScreen->setCheckable(true);
    mute->setCheckable(true);

    QObject::connect(fullScreen, &QAction::triggered, &window, [&window] {
        window.setWindowState(window.windowState() ^ Qt::WindowFullScreen);
    });
    QObject::connect(mute, &QAction::triggered, &preferences, &Preferences::toggleMute);
    QObject::connect(menu, &QMenu::aboutToShow, &preferences, [=, &window, &preferences] {
        fullScreen->setChecked(window.isFullScreen());
        mute->setChecked(preferences.current().muted);
    });
}

} // namespace

void addMenus(QMainWindow& window, DesktopFrontEnd& frontEnd, Preferences& preferences)
{
    using enum flow::Place;
    using flow::Tool;
    flow::Navigator& navigator = frontEnd.navigator();
    const auto go = [&navigator](flow::Place place) {
        return [&navigator, place] { navigator.go(place); };
    };
    const auto open = [&frontEnd](Tool tool) { return [&frontEnd, tool] { frontEnd.open(tool); }; };
    const auto openFile = [&] {
        askToOpen(&window, words::kOpen, std::nullopt, {},
                  [&](const std::filesystem::path& file) { navigator.open(file); });
    };
    const auto paste = [&] {
        const QMimeData* data = QGuiApplication::clipboard()->mimeData();
        const QMimeData nothing;
        takeIn(navigator, data != nullptr ? *data : nothing);
    };
    const auto about = [&] {
        tell(&window,
             message("Snake %1, built with Qt %2\n\nYour scores, maps and settings are in:\n%3")(
                 QCoreApplication::applicationVersion().toStdString(), qVersion(),
                 textOf(navigator.profile().folder())));
    };

    addItems(addMenu(window, message("&Game")),
             {{words::kHome, go(Home), Qt::ALT | Qt::Key_Home},
              {words::kAsksMore(msg::kNewGame), go(Modes), Qt::CTRL | Qt::Key_N},
              {words::kAsksMore(msg::kContinue), go(Continue)},
              {words::kAsksMore(words::kOpen), openFile, Qt::CTRL | Qt::Key_O},
              {},
              {nameOf(Mode::Campaign), go(Levels)},
              {msg::packs::kLevelPacks, go(Packs)},
              {nameOf(Mode::Daily), go(Daily)},
              {msg::kGhostRace, go(GhostRace)},
              {msg::kWatchAutopilot, go(Autopilot)},
              {},
              {msg::kConsoleEdition, open(Tool::OtherEdition), Qt::CTRL | Qt::Key_T},
              {words::kAsksMore(msg::kSettings), open(Tool::Settings), Qt::CTRL | Qt::Key_Comma},
              {},
              {msg::kQuit, open(Tool::Quit), Qt::CTRL | Qt::Key_Q}});
    addItems(addMenu(window, message("&Maps")),
             {{words::kGallery, go(Maps), Qt::CTRL | Qt::Key_G},
              {msg::kMapEditor, open(Tool::MapEditor), Qt::CTRL | Qt::Key_E},
              {msg::packs::kNewPack, [&frontEnd] { frontEnd.editPack({}); }},
              {},
              {message("Paste a map, a pack or a game"), paste, QKeySequence::Paste}});
    addItems(addMenu(window, message("&Scores")),
             {{msg::kHighScores, go(HighScores), Qt::CTRL | Qt::Key_H},
              {msg::kBestTimes, go(BestTimes)},
              {msg::kStatistics, go(Statistics)}});
    addViewMenu(window, preferences);
    addItems(addMenu(window, msg::kHelpMenu),
             {{msg::kHowToPlay, go(HowToPlay)}, {message("About Snake"), about}});
}

} // namespace snake::qt
