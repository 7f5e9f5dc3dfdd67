#include "ui/qt/shell/menus.h"

#include "core/text/messages/common.h"
#include "core/text/messages/desktop.h"
#include "core/text/names.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/settings/preferences.h"
#include "ui/qt/shell/navigator.h"

#include "core/text/messages/widgets.h"
#include <QMainWindow>
#include <QMenuBar>

namespace snake::qt {
namespace {

namespace words = msg::desktop;

/// With no text, a separator.
struct Item {
    Text text;
    Destination destination = Destination::Home;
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

void addItems(QMenu* menu, Navigator& navigator, std::initializer_list<Item> items)
{
    for (const Item& item : items) {
        if (item.text.empty()) {
            menu->addSeparator();
            continue;
        }
        QObject::connect(
            addAction(menu, item.text, item.shortcut), &QAction::triggered, &navigator,
            [&navigator, destination = item.destination] { navigator.go(destination); });
    }
}

void addViewMenu(QMainWindow& window, Preferences& preferences)
{
    QMenu* menu = addMenu(window, msg::kViewMenu);
    QAction* fullScreen = addAction(menu, words::kFullScreen, Qt::Key_F11);
    QAction* mute = addAction(menu, words::kMuteSound, {});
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

void addMenus(QMainWindow& window, Navigator& navigator, Preferences& preferences)
{
    using enum Destination;
    addItems(addMenu(window, words::kGameMenu), navigator,
             {{words::kHome, Home, Qt::ALT | Qt::Key_Home},
              {words::kAsksMore(msg::kNewGame), NewGame, Qt::CTRL | Qt::Key_N},
              {words::kAsksMore(msg::kContinue), Continue},
              {words::kAsksMore(words::kOpen), OpenFile, Qt::CTRL | Qt::Key_O},
              {},
              {nameOf(Mode::Campaign), Campaign},
              {nameOf(Mode::Daily), Daily},
              {words::kGhostRace, GhostRace},
              {msg::kWatchAutopilot, Autopilot},
              {},
              {words::kConsoleEdition, ConsoleEdition, Qt::CTRL | Qt::Key_T},
              {words::kAsksMore(msg::kSettings), Settings, Qt::CTRL | Qt::Key_Comma},
              {},
              {msg::kQuit, Quit, Qt::CTRL | Qt::Key_Q}});
    addItems(addMenu(window, words::kMapsMenu), navigator,
             {{words::kGallery, Maps, Qt::CTRL | Qt::Key_G},
              {msg::kMapEditor, MapEditor, Qt::CTRL | Qt::Key_E}});
    addItems(
        addMenu(window, words::kScoresMenu), navigator,
        {{msg::kHighScores, HighScores, Qt::CTRL | Qt::Key_H}, {msg::kStatistics, Statistics}});
    addViewMenu(window, preferences);
    addItems(addMenu(window, msg::kHelpMenu), navigator,
             {{msg::kHowToPlay, HowToPlay}, {words::kAbout, About}});
}

} // namespace snake::qt
