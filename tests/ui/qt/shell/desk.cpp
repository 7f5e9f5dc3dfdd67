#include "tests/ui/qt/shell/desk.h"

#include "core/platform/files.h"
#include "core/screens/pages/pages.h"
#include "core/text/messages/common.h"
#include "ui/qt/common/paths.h"
#include "ui/qt/editor/editor_window.h"
#include "ui/qt/play/game_page.h"
#include "ui/qt/shell/page_stack.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QListView>
#include <QMenu>
#include <QMimeData>

#include <stdexcept>

namespace snake::test {
namespace {

qt::GamePage& boardOf(const QWidget& window)
{
    auto* board = qobject_cast<qt::GamePage*>(window.findChild<qt::PageStack*>()->top());
    if (board == nullptr) {
        throw std::runtime_error("no board is on show");
    }
    return *board;
}

void settle()
{
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QCoreApplication::processEvents();
}

QPoint pointOf(QListView& view, const QString& name)
{
    settle();
    const QModelIndexList found =
        view.model()->match(view.model()->index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly);
    if (found.empty()) {
        throw std::runtime_error("no such card");
    }
    view.scrollTo(found.front());
    return view.visualRect(found.front()).center();
}

void drag(QWidget* view, QPoint from, QPoint to)
{
    QTest::mousePress(view, Qt::LeftButton, {}, from);
    QTest::mouseMove(view, to);
    QTest::mouseRelease(view, Qt::LeftButton, {}, to);
    settle();
}

} // namespace

Desk::Desk(std::string_view dataFolderName) : m_profile(m_folder / dataFolderName)
{
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    m_profile.changeSettings([](Settings& settings) {
        settings.welcomeSeen = true;
        settings.language = Language::English;
        settings.volume = 0;
        settings.windowSize = Size{800, 600};
    });
}

void Desk::launch(const LaunchOptions& options)
{
    m_window.reset();
    m_window = std::make_unique<qt::MainWindow>(m_profile, options);
    m_window->show();
    settle();
    if (dialogOver(*m_window) == nullptr) {
        activate(*m_window);
    }
}

QString Desk::page() const
{
    using enum screens::Place;
    static constexpr EnumTable<screens::Place, const char*> kNames({{Home, "Home"},
                                                                    {Game, "Game"},
                                                                    {Replay, "Replay"},
                                                                    {NewGame, "NewGame"},
                                                                    {Details, "Details"},
                                                                    {Continue, "Continue"},
                                                                    {Library, "Library"},
                                                                    {CopyTo, "CopyTo"},
                                                                    {Intake, "Intake"},
                                                                    {Daily, "Daily"},
                                                                    {HighScores, "HighScores"},
                                                                    {Statistics, "Statistics"},
                                                                    {Welcome, "Welcome"},
                                                                    {HowToPlay, "HowToPlay"}});
    const bool isOnShow = !m_window->findChild<qt::PageStack*>()->top()->isHidden();
    return isOnShow ? kNames[m_window->navigator().top().place()] : "";
}

bool Desk::says(const Text& text) const
{
    return wordsIn(*m_window).contains(qt::translated(text));
}

Session& Desk::session() const
{
    return *boardOf(*m_window).controller().session();
}

void Desk::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    if (!QTest::qWaitFor([] { return QGuiApplication::focusWindow() != nullptr; }, kPatience)) {
        throw std::runtime_error("no window has the keys");
    }
    QTest::keyClick(QGuiApplication::focusWindow(), key, modifiers);
    settle();
}

void Desk::type(const char* text)
{
    QTest::keyClicks(QApplication::focusWidget(), text);
}

void Desk::choose(const Text& name) const
{
    for (QAbstractButton* button : m_window->findChildren<QAbstractButton*>()) {
        const QString words = button->text().isEmpty() ? button->accessibleName() : button->text();
        if (button->isVisible() && words == qt::translated(name)) {
            QTest::mouseClick(button, Qt::LeftButton);
            settle();
            return;
        }
    }
    qWarning("No button says %s", name.in(Language::English).c_str());
    throw std::runtime_error("no such button");
}

void Desk::chooseMode(Mode mode) const
{
    if (wayOf(mode) == Way::Play) {
        choose(msg::kNewGame);
        choose(nameOf(mode));
    } else {
        choose(screens::nameOfWay(wayOf(mode)));
    }
}

void Desk::chooseInMenu(const Text& item) const
{
    for (QAction* action : m_window->actions()) {
        if (action->text().startsWith(qt::translated(item))) {
            action->trigger();
            settle();
            return;
        }
    }
    throw std::runtime_error("no such item");
}

void Desk::pick(const Text& box, int index) const
{
    QWidget& control = controlIn(*m_window, box);
    QTest::keyClick(&control, Qt::Key_Home);
    for (int step = 0; step < index; ++step) {
        QTest::keyClick(&control, Qt::Key_Down);
    }
}

void Desk::drop(const std::filesystem::path& file) const
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(qt::fromPath(file))});
    QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent fall({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(m_window.get(), &enter);
    QCoreApplication::sendEvent(m_window.get(), &fall);
    settle();
}

QListView& Desk::shelves() const
{
    return *m_window->findChild<qt::PageStack*>()->top()->findChildren<QListView*>().at(0);
}

QListView& Desk::cards() const
{
    return *m_window->findChild<qt::PageStack*>()->top()->findChildren<QListView*>().at(1);
}

void Desk::command(const Text& subject, const Text& name) const
{
    QTest::mouseClick(&controlIn(*m_window, subject), Qt::LeftButton);
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    for (QAction* action : menu->actions()) {
        if (action->text().section(u'\t', 0, 0) == qt::translated(name)) {
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            settle();
            if (QGuiApplication::focusWindow() == nullptr) { // There is no window manager.
                activate(*m_window);
            }
            return;
        }
    }
    throw std::runtime_error("no such command");
}

void Desk::openShelf(const QString& name) const
{
    QTest::mouseClick(shelves().viewport(), Qt::LeftButton, {}, pointOf(shelves(), name));
    settle();
}

QPoint Desk::pointOfCard(const QString& name) const
{
    return pointOf(cards(), name);
}

void Desk::clickCard(const QString& name) const
{
    QTest::mouseClick(cards().viewport(), Qt::LeftButton, {}, pointOfCard(name));
}

void Desk::dragCard(const QString& name, const QString& onto) const
{
    drag(cards().viewport(), pointOfCard(name), pointOfCard(onto));
}

void Desk::dragCardToShelf(const QString& name, const QString& shelf) const
{
    const QPoint target = shelves().viewport()->mapToGlobal(pointOf(shelves(), shelf));
    drag(cards().viewport(), pointOfCard(name), cards().viewport()->mapFromGlobal(target));
}

void Desk::play(int ticks) const
{
    qt::GamePage& board = boardOf(*m_window);
    QTest::keyClick(&board, Qt::Key_Return);
    for (int tick = 0; tick < ticks && session().phase() == Phase::Running; ++tick) {
        session().step();
    }
    board.controller().refresh();
}

void Desk::playToTheEnd() const
{
    play(1000);
    if (!QTest::qWaitFor([this] { return boardOf(*m_window).isAsking(); }, kPatience)) {
        throw std::runtime_error("the closing question never came");
    }
}

qt::EditorWindow& Desk::editor()
{
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (auto* editor = qobject_cast<qt::EditorWindow*>(window);
            editor != nullptr && editor->isVisible()) {
            return *editor;
        }
    }
    throw std::runtime_error("the editor did not open");
}

GameChoice Desk::shortGame() const
{
    const std::filesystem::path file = m_folder / "short.snakemap";
    overwrite(file, "######\n#>***#\n#....#\n######\n");
    return {.map = utf8Of(file)};
}

} // namespace snake::test
