#include "tests/support/drive_game.h"
#include "tests/ui/qt/shell/desk.h"
#include "ui/qt/editor/editor_window.h"

#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QPointer>
#include <QRandomGenerator>

using namespace snake;
using namespace snake::test;

namespace {

constexpr std::array kKeys{
    Qt::Key_Up,     Qt::Key_Down,  Qt::Key_Left, Qt::Key_Right, Qt::Key_Return, Qt::Key_Return,
    Qt::Key_Escape, Qt::Key_Space, Qt::Key_Tab,  Qt::Key_Y,     Qt::Key_N,      Qt::Key_R,
    Qt::Key_V,      Qt::Key_Z,     Qt::Key_H,    Qt::Key_F1,    Qt::Key_Delete, Qt::Key_End};

/// Does at random what a player could, but for quitting, starting programs and choosing files.
class Monkey {
public:
    Monkey(Desk& desk, quint32 seed) : m_desk(desk), m_random(seed) {}

    void act()
    {
        const int roll = m_random.bounded(100);
        if (roll < 45) {
            QTest::keyClick(target(), anyOf(kKeys));
        } else if (roll < 80) {
            clickAnything();
        } else if (roll < 88) {
            useMenu();
        } else if (roll < 95) {
            playOn();
        } else if (roll < 98) {
            m_desk.window().resize(m_random.bounded(500, 1200), m_random.bounded(400, 900));
        } else {
            qt::Translation::instance().setLanguage(anyOf(kLanguages));
        }
        tidyUp();
    }

private:
    template <typename Range>
    Range::value_type anyOf(const Range& range)
    {
        return *std::next(range.begin(), m_random.bounded(static_cast<int>(range.size())));
    }

    [[nodiscard]] QWidget* front() const
    {
        QWidget* above = QApplication::activePopupWidget();
        above = above != nullptr ? above : QApplication::activeModalWidget();
        return above != nullptr ? above : &m_desk.window();
    }

    [[nodiscard]] QWidget* target() const
    {
        return front()->focusWidget() != nullptr ? front()->focusWidget() : front();
    }

    void clickAnything()
    {
        QList<QWidget*> controls = front()->findChildren<QWidget*>();
        controls.removeIf([](const QWidget* widget) {
            const bool isControl =
                widget->focusPolicy() != Qt::NoFocus || widget->inherits("QAbstractButton");
            return !isControl || !widget->isVisible() || widget->size().isEmpty()
                   || widget->inherits("QMenuBar");
        });
        if (!controls.isEmpty()) {
            QWidget* control = anyOf(controls);
            QTest::mouseClick(
                control, Qt::LeftButton, {},
                {m_random.bounded(control->width()), m_random.bounded(control->height())});
        }
    }

    void useMenu()
    {
        QAction* action = anyOf(m_desk.window().actions());
        if (front() == &m_desk.window()
            && action->text() != qt::translated(msg::desktop::kConsoleEdition)) {
            action->trigger();
        }
    }

    void playOn()
    {
        if (front() == &m_desk.window() && m_desk.page() == "PlayScreen") {
            m_desk.play(m_random.bounded(60));
        }
    }

    void tidyUp()
    {
        QCoreApplication::processEvents();
        for (QWidget* window : QApplication::topLevelWidgets()) {
            if (qobject_cast<QFileDialog*>(window) != nullptr
                || qobject_cast<qt::EditorWindow*>(window) != nullptr) {
                window->close();
            }
        }
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        m_desk.window().show();
        if (QApplication::activePopupWidget() == nullptr && !front()->isActiveWindow()) {
            activate(*front());
        }
    }

    Desk& m_desk;
    QRandomGenerator m_random;
};

} // namespace

/// SNAKE_MONKEY_STEPS and SNAKE_MONKEY_SEED make a longer or another run.
class DesktopMonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void nothingBreaksAndNoFileIsDamaged()
    {
        Desk desk;
        eatThenCrash(*startFeast(desk.profile()), 3);
        advance(*startFeast(desk.profile()), 2);
        desk.launch();

        Monkey monkey(desk,
                      static_cast<quint32>(qEnvironmentVariableIntValue("SNAKE_MONKEY_SEED")));
        QSet<QString> pages;
        for (int step = std::max(600, qEnvironmentVariableIntValue("SNAKE_MONKEY_STEPS")); step > 0;
             --step) {
            monkey.act();
            pages << desk.page();
        }
        QVERIFY2(pages.size() >= 8, qUtf8Printable(QStringList(pages.values()).join(' ')));
        desk.terminate();

        Profile after(desk.profile().folder());
        QVERIFY(std::ranges::none_of(after.keptGames(), &KeptGame::inUse));
        std::ignore = after.statistics();
        QCOMPARE(joined(after.takeNotices()), "");
    }
};

QTEST_MAIN(DesktopMonkeyTest)
#include "desktop_monkey_test.moc"
