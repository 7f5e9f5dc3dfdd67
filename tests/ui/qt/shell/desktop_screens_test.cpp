#include "core/screens/pages/intake.h"
#include "core/screens/pages/pages.h"
#include "core/text/messages/library.h"
#include "core/text/messages/packs.h"
#include "core/text/messages/session.h"
#include "core/text/messages/twists.h"
#include "core/text/names.h"
#include "tests/support/drive_game.h"
#include "tests/support/sample_packs.h"
#include "tests/ui/qt/shell/desk.h"

#include "core/formats/pack/pack_revisions.h"
#include "core/text/messages/board.h"
#include "core/text/messages/common.h"
#include "tests/support/languages.h"
#include "ui/qt/editor/editor_window.h"
#include "ui/qt/pages/card_button.h"
#include "ui/qt/play/game_page.h"
#include <QAbstractEventDispatcher>
#include <QApplication>
#include <QDialog>
#include <QLayout>
#include <QRegularExpression>
#include <QScrollArea>
#include <QTabWidget>

using namespace snake;
using namespace snake::test;

namespace words = msg::desktop;

namespace {

using Visit = std::function<QStringList(QWidget& window)>;

QString nameOfControl(const QWidget& widget)
{
    return widget.metaObject()->className() + (" " + widget.accessibleName())
           + widget.property("text").toString();
}

QRect placeIn(const QWidget& window, const QWidget& widget)
{
    return {widget.mapTo(&window, QPoint()), widget.size()};
}

/// A 1366×768 laptop at 150 %.
constexpr QSize kSmallScreen(900, 480);

void resizeWindow(QWidget& window, QSize size)
{
    window.resize(size);
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
}

/// Calls `visit` on every screen, and gathers what it objects to.
QStringList onEveryScreen(Language language, const Visit& visit, QSize size = {800, 600})
{
    Desk desk;
    for (int game = 1; game <= 12; ++game) {
        eatThenCrash(*startFeast(desk.profile()), game);
    }
    for (int game = 1; game <= 5; ++game) {
        advance(*startFeast(desk.profile()), game);
    }
    Pack rooms = readPack(threeRooms()).result().value();
    rooms.info.lineage.isEditedHere = true;
    std::ignore = desk.profile().packs().add(identified(rooms));
    desk.profile().changeSettings([](Settings& settings) { settings.welcomeSeen = false; });
    desk.launch({.language = language});
    resizeWindow(desk.window(), size);
    QStringList flaws;
    const auto look = [&](QWidget& window) {
        QCoreApplication::processEvents();
        for (const QString& flaw : visit(window)) {
            flaws << desk.page() + ": " + flaw;
        }
    };
    look(desk.window());
    desk.choose(words::kLetsPlay);
    desk.chooseInMenu(words::kHome);
    look(desk.window());

    const auto lookBehind = [&](const std::vector<Text>& doors) {
        for (const Text& door : doors) {
            desk.choose(door);
            look(desk.window());
            desk.choose(msg::kBack);
        }
    };
    lookBehind(
        {msg::kContinue, msg::kNewGame, msg::kHighScores, msg::library::kLibrary, msg::kHowToPlay});
    for (const Way way : {Way::Levels, Way::Daily, Way::Sprint, Way::Versus}) {
        lookBehind({screens::nameOfWay(way)});
    }
    desk.choose(nameOf(Mode::Sprint));
    lookBehind({message("More"), msg::kBestTimes});
    desk.window().navigator().showPack("three-rooms");
    look(desk.window());
    desk.command(msg::library::kLevel, message("Copy to…"));
    look(desk.window());
    desk.choose(msg::kBack);
    desk.command(msg::library::kLevel, msg::kDelete);
    desk.openShelf(qt::translated(msg::library::kBin));
    look(desk.window());
    desk.choose(msg::library::kUndo);
    // How hard a level is comes from the background, and is the longest text there.
    flaws << (QTest::qWaitFor([&] { return desk.says(Text("%")); }, 120'000)
                  ? QStringList()
                  : QStringList("no grade"));
    look(desk.window());
    desk.choose(msg::kBack);
    screens::takeInText(desk.window().navigator(), threeRooms() + laneLevel("Fourth", 4));
    look(desk.window());
    desk.chooseInMenu(words::kHome);
    desk.choose(msg::kHighScores);
    desk.choose(msg::kStatistics);
    look(desk.window());
    desk.chooseInMenu(words::kHome);

    desk.choose(msg::kSettings);
    activate(*dialogOver(desk.window()));
    auto* tabs = desk.window().findChild<QTabWidget*>();
    for (int tab = 0; tab < tabs->count(); ++tab) {
        tabs->setCurrentIndex(tab);
        look(*dialogOver(desk.window()));
    }
    answer(desk.window(), msg::kCancel);
    return flaws;
}

QStringList cutOffOrNameless(QWidget& window, QSize screen)
{
    QCoreApplication::processEvents();
    QStringList flaws = flawsIn(window);
    if (window.width() > screen.width() || window.height() > screen.height()) {
        flaws << "the window is too large";
    }
    QWidgetList scrolled;
    for (const QScrollArea* area : window.findChildren<QScrollArea*>()) {
        scrolled << area->viewport()->findChildren<QWidget*>();
    }
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != &window) {
            continue;
        }
        const auto* card = qobject_cast<const qt::CardButton*>(widget);
        const QRect place = placeIn(window, *widget);
        // A stack asks for the height that its pages would like, not for what they need.
        const QLayout* layout = widget->inherits("QStackedWidget") ? nullptr : widget->layout();
        const bool isSqueezed =
            layout != nullptr
            && (layout->hasHeightForWidth() ? layout->minimumHeightForWidth(widget->width())
                                            : layout->minimumSize().height())
                   > widget->height();
        const bool isOutside = place.right() >= window.width()
                               || (place.bottom() >= window.height() && !scrolled.contains(widget));
        if ((card != nullptr && !card->wordsFit()) || isSqueezed || isOutside) {
            flaws << "cut off: " + nameOfControl(*widget);
        }
    }
    return flaws;
}

void addSizesAndLanguages()
{
    QTest::addColumn<QSize>("size");
    QTest::addColumn<Language>("language");
    const auto addRow = [](QSize size, Language language) {
        QTest::addRow("%dx%d %s", size.width(), size.height(),
                      std::string(codeOf(language)).c_str())
            << size << language;
    };
    for (const Language language : kLanguages) {
        addRow(kSmallScreen, language);
    }
    for (const Language language : {Language::English, kChinese}) {
        addRow({800, 480}, language);
        addRow({1920, 1080}, language);
    }
}

/// Tab must reach every control, and go right or down, but for once round the end.
QStringList tabOrderFlaws(QWidget& window)
{
    QList<QWidget*> reached;
    for (Desk::press(Qt::Key_Tab); !reached.contains(QApplication::focusWidget());
         Desk::press(Qt::Key_Tab)) {
        reached << QApplication::focusWidget();
    }
    QStringList flaws;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const bool isControl = (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->isVisible()
                               && widget->isEnabled() && widget->focusProxy() == nullptr;
        if (isControl && !reached.contains(widget)) {
            flaws << "not reached: " + nameOfControl(*widget);
        }
    }
    for (QScrollArea* area : window.findChildren<QScrollArea*>()) {
        area->widget()->move(0, 0);
    }
    QStringList backwards;
    for (qsizetype step = 0; step < reached.size(); ++step) {
        const QWidget& next = *reached[(step + 1) % reached.size()];
        const QRect from = placeIn(window, *reached[step]);
        const QRect to = placeIn(window, next);
        const bool isBeside = to.top() <= from.bottom() && to.bottom() >= from.top();
        const bool leavesScrolled = from.bottom() > window.height();
        if (!leavesScrolled && (isBeside ? to.left() < from.left() : to.top() < from.top())) {
            backwards << "Tab goes back to " + nameOfControl(next);
        }
    }
    return backwards.size() > 1 ? flaws + backwards : flaws;
}

/// A text field's cursor blinks, so none may have the focus.
QStringList runningTimers(QWidget& window)
{
    const auto timersIn = [&] {
        QStringList owners;
        for (QObject* object : window.findChildren<QObject*>()) {
            if (!QAbstractEventDispatcher::instance()->registeredTimers(object).isEmpty()) {
                owners << object->metaObject()->className();
            }
        }
        return owners;
    };
    return QTest::qWaitFor([&] { return timersIn().isEmpty(); }, 10'000) ? QStringList()
                                                                         : timersIn();
}

} // namespace

class DesktopScreensTest : public QObject {
    Q_OBJECT

private slots:
    void everyControlIsNamedAndNoTextIsCutOff_data() { addSizesAndLanguages(); }
    void everyControlIsNamedAndNoTextIsCutOff()
    {
        QFETCH(const QSize, size);
        QFETCH(const Language, language);
        const QStringList flaws = onEveryScreen(
            language, [&](QWidget& window) { return cutOffOrNameless(window, size); }, size);
        QVERIFY2(flaws.isEmpty(), qUtf8Printable(flaws.join('\n')));
    }

    void everyMomentOfAGameFits_data() { addSizesAndLanguages(); }
    void everyMomentOfAGameFits()
    {
        QFETCH(const QSize, size);
        QFETCH(const Language, language);
        Desk desk;
        QStringList flaws;
        const GameChoice solo = desk.shortGame();
        // The second solo game has a neighbour in its table.
        for (const GameChoice& game :
             {solo, solo, GameChoice{.mode = Mode::Campaign, .level = 38},
              GameChoice{.mode = Mode::Daily, .date = std::chrono::year(2026) / 12 / 25},
              GameChoice{.mode = Mode::Sprint, .seed = Seed{1}},
              GameChoice{.mode = Mode::Versus, .seed = Seed{1}, .bots = 5}}) {
            const auto look = [&](const QString& moment) {
                for (const QString& flaw : cutOffOrNameless(desk.window(), size)) {
                    flaws << qt::translated(nameOf(game.mode)) + ", " + moment + ": " + flaw;
                }
            };
            desk.launch({.game = game, .language = language});
            resizeWindow(desk.window(), size);
            look("ready");
            desk.play(1);
            Desk::press(Qt::Key_P);
            QCOMPARE(desk.session().phase(), Phase::Paused);
            look("paused");
            for (int round = 0; round < 100 && desk.session().phase() != Phase::Over; ++round) {
                desk.play(0);
                for (int step = 0; step < 10'000 && desk.session().stepInterval(); ++step) {
                    desk.session().step();
                }
                desk.window().findChild<qt::GamePage*>()->controller().refresh();
                look("end");
            }
            QCOMPARE(desk.session().phase(), Phase::Over);
            desk.choose(msg::kWatch);
            QCOMPARE(desk.page(), "Replay");
            look("replay");
        }
        flaws.removeDuplicates();
        QVERIFY2(flaws.isEmpty(), qUtf8Printable(flaws.join('\n')));
    }

    void theEditorAndItsDialogsFit_data() { addSizesAndLanguages(); }
    void theEditorAndItsDialogsFit()
    {
        QFETCH(const QSize, size);
        QFETCH(const Language, language);
        Desk desk;
        desk.launch({.language = language});
        qt::EditorWindow editor(desk.profile());
        editor.show();
        resizeWindow(editor, size);
        QStringList flaws;
        auto* tabs = editor.findChild<QTabWidget*>();
        for (int tab = 0; tab < tabs->count(); ++tab) {
            tabs->setCurrentIndex(tab);
            flaws << cutOffOrNameless(editor, size);
        }
        for (const QWidget* overflow : editor.findChildren<QWidget*>("qt_toolbar_ext_button")) {
            QVERIFY(!overflow->isVisible());
        }
        const auto lookAtDialog = [&] {
            QDialog* dialog = dialogOver(editor);
            QVERIFY(dialog != nullptr);
            // Qt's own file dialog has controls with no name.
            flaws << cutOffOrNameless(*dialog, kSmallScreen)
                         .filter(QRegularExpression(dialog->inherits("QFileDialog") ? "too large"
                                                                                    : ""));
            dialog->reject();
        };
        editor.newMap();
        lookAtDialog();
        editor.askToResize();
        lookAtDialog();
        activate(editor);
        Desk::press(Qt::Key_O, Qt::ControlModifier);
        lookAtDialog();
        editor.play();
        flaws << cutOffOrNameless(editor, size);
        QVERIFY2(flaws.isEmpty(), qUtf8Printable(flaws.join('\n')));
    }

    void thePanelGrowsWithTheBoardAndShrinksAgain()
    {
        Desk desk;
        desk.launch({.game = desk.shortGame()});
        const auto panelAt = [&](QSize size) {
            resizeWindow(desk.window(), size);
            const QWidget& panel = controlIn(desk.window(), msg::board::kPanel);
            return panel.size();
        };
        const QSize small = panelAt(kSmallScreen);
        const QSize large = panelAt({1920, 1080});
        QVERIFY(large.width() > small.width() * 3 / 2 && large.height() > small.height() * 3 / 2);
        QVERIFY(panelAt({2560, 1440}).width() > small.width() * 2);
        QCOMPARE(panelAt(kSmallScreen), small);
    }

    void tabReachesEveryControlInReadingOrder()
    {
        const QStringList flaws = onEveryScreen(Language::English, tabOrderFlaws);
        QVERIFY2(flaws.isEmpty(), qUtf8Printable(flaws.join('\n')));
    }

    void noMenuKeepsATimerRunning()
    {
        QCOMPARE(onEveryScreen(Language::English, runningTimers), QStringList());
    }

    void theArrowsMoveAboutTheHomeScreen()
    {
        Desk desk;
        desk.launch();
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_Space}) {
            Desk::press(key);
        }
        QCOMPARE(desk.page(), "Daily");
        Desk::press(Qt::Key_Escape);
        QCOMPARE(QApplication::focusWidget()->accessibleName(), "Daily");
    }
};

QTEST_MAIN(DesktopScreensTest)
#include "desktop_screens_test.moc"
