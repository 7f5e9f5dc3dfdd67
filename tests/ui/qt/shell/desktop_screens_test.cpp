#include "core/text/names.h"
#include "tests/support/drive_game.h"
#include "tests/ui/qt/shell/desk.h"
#include "ui/qt/pages/card_button.h"

#include "core/text/messages/common.h"
#include <QAbstractEventDispatcher>
#include <QApplication>
#include <QLayout>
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

/// Calls `visit` on every screen, and gathers what it objects to.
QStringList onEveryScreen(Language language, const Visit& visit)
{
    Desk desk;
    for (int game = 1; game <= 12; ++game) {
        eatThenCrash(*startFeast(desk.profile()), game);
    }
    for (int game = 1; game <= 5; ++game) {
        advance(*startFeast(desk.profile()), game);
    }
    desk.profile().changeSettings([](Settings& settings) { settings.welcomeSeen = false; });
    desk.launch({.language = language});

    QStringList flaws;
    const auto look = [&](QWidget& window) {
        QCoreApplication::processEvents();
        for (const QString& flaw : visit(window)) {
            flaws << desk.page() + ": " + flaw;
        }
    };
    look(desk.window());
    desk.choose(words::kLetsPlay);
    look(desk.window());

    const auto lookBehind = [&](const std::vector<Text>& doors) {
        for (const Text& door : doors) {
            desk.choose(door);
            look(desk.window());
            desk.choose(msg::kBack);
        }
    };
    lookBehind({msg::kContinue, msg::kGameModes, msg::kHighScores, msg::kHowToPlay});
    desk.choose(msg::kGameModes);
    lookBehind({msg::kGhostRace, nameOf(Driver::Autopilot)});
    for (const ModePreset& preset : kModes) {
        lookBehind({nameOf(preset.mode)});
    }
    desk.choose(msg::kBack);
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

QStringList cutOffOrNameless(QWidget& window)
{
    QStringList flaws = flawsIn(window);
    if (window.width() > 800 || window.height() > 600) {
        flaws << "the window is too large";
    }
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != &window) {
            continue;
        }
        const auto* card = qobject_cast<const qt::CardButton*>(widget);
        const QRect place = placeIn(window, *widget);
        const bool isSqueezed = widget->layout() != nullptr
                                && !widget->layout()->hasHeightForWidth()
                                && widget->layout()->minimumSize().height() > widget->height();
        if ((card != nullptr && !card->wordsFit()) || isSqueezed
            || place.right() >= window.width()) {
            flaws << "cut off: " + nameOfControl(*widget);
        }
    }
    return flaws;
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
    void everyControlIsNamedAndNoTextIsCutOff()
    {
        for (const Language language : kLanguages) {
            const QStringList flaws = onEveryScreen(language, cutOffOrNameless);
            QVERIFY2(flaws.isEmpty(), qUtf8Printable(flaws.join('\n')));
        }
    }

    void theEndOfAGameAndAReplayFitToo()
    {
        for (const Language language : kLanguages) {
            Desk desk;
            desk.launch({.game = desk.shortGame(), .language = language});
            desk.play(10);
            QCOMPARE(flawsIn(desk.window()).join('\n'), "");
            desk.choose(msg::kWatch);
            QCOMPARE(desk.page(), "Replay");
            QCOMPARE(flawsIn(desk.window()).join('\n'), "");
        }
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
        Desk::press(Qt::Key_Down);
        Desk::press(Qt::Key_Return);
        QCOMPARE(desk.page(), "Modes");
        Desk::press(Qt::Key_Right);
        QCOMPARE(QApplication::focusWidget()->accessibleDescription(),
                 qt::translated(descriptionOf(Mode::Dash)));
        for (const Qt::Key key :
             {Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Left, Qt::Key_Space}) {
            Desk::press(key);
        }
        QCOMPARE(desk.page(), "Daily");
        Desk::press(Qt::Key_Escape);
        QCOMPARE(QApplication::focusWidget()->accessibleName(), "Daily challenge");
    }
};

QTEST_MAIN(DesktopScreensTest)
#include "desktop_screens_test.moc"
