#include "ui/qt/shell/main_window.h"

#include "core/text/messages/common.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/gamepad/gamepad_router.h"
#include "ui/qt/shell/arrivals.h"
#include "ui/qt/shell/menus.h"
#include "ui/qt/shell/notice_queue.h"
#include "ui/qt/shell/page_stack.h"
#include "ui/qt/theme/zoom.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDropEvent>
#include <QMenuBar>
#include <QScreen>
#include <QTimer>

namespace snake::qt {
namespace {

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
    navigator().go(flow::Place::Home);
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
}

void MainWindow::rememberSize()
{
    const QSize normal = normalGeometry().isValid() ? normalGeometry().size() : size();
    m_preferences.profile().changeSettings([&](Settings& settings) {
        settings.windowSize = Size{normal.width(), normal.height()};
        settings.windowMaximized = isMaximized();
    });
}

} // namespace snake::qt
