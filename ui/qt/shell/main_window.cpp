#include "ui/qt/shell/main_window.h"

#include "core/platform/files.h"
#include "core/screens/pages/intake.h"
#include "core/screens/pages/pages.h"
#include "core/text/messages/common.h"
#include "core/text/messages/desktop.h"
#include "core/text/messages/library.h"
#include "core/text/messages/session.h"
#include "core/text/messages/widgets.h"
#include "core/text/names.h"
#include "ui/qt/common/dialogs.h"
#include "ui/qt/common/paths.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/gamepad/gamepad_router.h"
#include "ui/qt/settings/preferences.h"
#include "ui/qt/shell/page_stack.h"
#include "ui/qt/theme/zoom.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QCloseEvent>
#include <QCoreApplication>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QTimer>
#include <QUrl>

namespace snake::qt {

namespace {

/// Whether something dragged over the window is a file or text. A link is neither.
bool canTakeIn(const QMimeData& data)
{
    return data.hasUrls() ? data.urls().value(0).isLocalFile() : data.hasText();
}

/// Shows the map, pack or recording that was pasted or dropped, or says why it is none.
void takeIn(screens::Navigator& navigator, const QMimeData& data)
{
    if (const QUrl first = data.urls().value(0); first.isLocalFile()) {
        screens::takeInFile(navigator, toPath(first.toLocalFile()));
    } else {
        screens::takeInText(navigator, data.text().toStdString());
    }
}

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

/// The shortcuts work in full screen too, where the bar is hidden.
void addMenus(QMainWindow& window, DesktopFrontEnd& frontEnd, Preferences& preferences)
{
    using enum screens::Place;
    using screens::Tool;
    screens::Navigator& navigator = frontEnd.navigator();
    const auto go = [&navigator](screens::Place place) {
        return [&navigator, place] { navigator.go(place); };
    };
    const auto open = [&frontEnd](Tool tool) { return [&frontEnd, tool] { frontEnd.open(tool); }; };
    const auto openFile = [&] {
        WidgetDialogs(&window).askToOpen(
            words::kOpen, std::nullopt,
            [&](const std::filesystem::path& file) { navigator.open(file); });
    };
    const auto paste = [&] {
        const QMimeData* data = QGuiApplication::clipboard()->mimeData();
        const QMimeData nothing;
        takeIn(navigator, data != nullptr ? *data : nothing);
    };
    const auto about = [&] {
        WidgetDialogs(&window).tell(
            message("Snake %1, built with Qt %2\n\nYour scores, maps and settings are in:\n%3")(
                QCoreApplication::applicationVersion().toStdString(), qVersion(),
                textOf(navigator.profile().folder())));
    };

    addItems(addMenu(window, message("&Game")),
             {{words::kHome, go(Home), Qt::ALT | Qt::Key_Home},
              {words::kAsksMore(msg::kNewGame), go(NewGame), Qt::CTRL | Qt::Key_N},
              {words::kAsksMore(msg::kContinue), go(Continue)},
              {words::kAsksMore(words::kOpen), openFile, Qt::CTRL | Qt::Key_O},
              {},
              {screens::nameOfWay(Way::Levels), [&navigator] { navigator.go(Way::Levels); }},
              {nameOf(Mode::Daily), go(Daily)},
              {},
              {msg::kConsoleEdition, open(Tool::OtherEdition), Qt::CTRL | Qt::Key_T},
              {words::kAsksMore(msg::kSettings), open(Tool::Settings), Qt::CTRL | Qt::Key_Comma},
              {},
              {msg::kQuit, open(Tool::Quit), Qt::CTRL | Qt::Key_Q}});
    addItems(addMenu(window, message("&Maps")),
             {{msg::library::kLibrary, go(Library), Qt::CTRL | Qt::Key_G},
              {msg::kMapEditor, open(Tool::MapEditor), Qt::CTRL | Qt::Key_E},
              {},
              {message("Paste a map, a pack or a game"), paste, QKeySequence::Paste}});
    addItems(addMenu(window, message("&Scores")),
             {{msg::kHighScores, go(HighScores), Qt::CTRL | Qt::Key_H},
              {msg::kStatistics, go(Statistics)}});
    addViewMenu(window, preferences);
    addItems(addMenu(window, msg::kHelpMenu),
             {{msg::kHowToPlay, go(HowToPlay)}, {message("About Snake"), about}});
}

constexpr Size kFirstSize{960, 720};
constexpr QSize kLeastSize{800, 480};

} // namespace

MainWindow::MainWindow(Profile& profile, const LaunchOptions& options)
    : m_preferences(profile, options.language)
    , m_notices(new NoticeQueue)
    , m_pages(new PageStack)
    , m_frontEnd(m_preferences, *m_pages, *m_notices)
{
    auto* column = new QVBoxLayout;
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_notices);
    column->addWidget(m_pages, 1);
    m_notices->follow(*m_pages);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(column);
    zoomWithWindow(centralWidget(), this);

    bindText(this, &QWidget::setWindowTitle, msg::kSnake);
    addMenus(*this, m_frontEnd, m_preferences);
    setContextMenuPolicy(Qt::NoContextMenu);
    setAcceptDrops(true);
    restoreSize();
    navigator().start(options.game, options.file);
    connect(new GamepadRouter(navigator().playerSlots(), *m_pages), &GamepadRouter::seatsChanged,
            this, [this] { navigator().refresh(); });
    // This may open a dialog, which needs the window to be there.
    QTimer::singleShot(0, this, [this] { m_frontEnd.editor().offerUnsavedWork(); });
}

MainWindow::~MainWindow()
{
    if (isVisible()) {
        rememberSize();
    }
    // The pages refer to the members, which would otherwise go first.
    delete takeCentralWidget();
    navigator().stop();
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::WindowStateChange) {
        menuBar()->setHidden(isFullScreen());
    } else if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        // The player may be back from the other edition.
        m_preferences.reload();
        navigator().reload();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(triggerByPlace(*this, *event));
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!m_frontEnd.editor().close([this] { close(); })) {
        event->ignore();
        return;
    }
    navigator().go(screens::Place::Home);
    rememberSize();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (canTakeIn(*event->mimeData())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    if (canTakeIn(*event->mimeData())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        activateWindow();
        takeIn(navigator(), *event->mimeData());
    }
}

void MainWindow::restoreSize()
{
    const Settings& settings = m_preferences.current();
    const Size size = settings.windowSize.value_or(kFirstSize);
    setMinimumSize(kLeastSize);
    resize(QSize(size.width, size.height).boundedTo(screen()->availableSize() - QSize(0, 40)));
    if (settings.windowMaximized) {
        setWindowState(Qt::WindowMaximized);
    }
    if (settings.fullScreen) {
        setWindowState(windowState() | Qt::WindowFullScreen);
    }
}

void MainWindow::rememberSize()
{
    const QSize normal = normalGeometry().isValid() ? normalGeometry().size() : size();
    m_preferences.profile().changeSettings([&](Settings& settings) {
        settings.windowSize = Size{normal.width(), normal.height()};
        settings.windowMaximized = isMaximized();
        settings.fullScreen = isFullScreen();
    });
}

} // namespace snake::qt
