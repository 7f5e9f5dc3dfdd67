#include "core/screens/hud/banners.h"
#include "core/screens/hud/key_hints.h"
#include "core/text/messages/common.h"
#include "core/text/messages/session.h"
#include "tests/ui/qt/editor/dialog_driver.h"
#include "tests/ui/qt/shell/desk.h"
#include "ui/qt/editor/editor_window.h"
#include "ui/qt/play/game_page.h"

#include <QAction>
#include <QApplication>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>

using namespace snake;
using namespace snake::test;

namespace {

QString outputOf(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(kPatience) || process.exitCode() != 0) {
        throw std::runtime_error(program.toStdString() + " failed");
    }
    return process.readAllStandardOutput();
}

/// Presses, through the X server, the key that types what the screen calls `label`.
void pressKeyNamed(const QString& label, const QString& layout)
{
    static const QMap<QString, QString> kKeySyms{
        {"↑", "Up"},       {"←", "Left"}, {"↓", "Down"},  {"→", "Right"}, {"Space", "space"},
        {"Esc", "Escape"}, {"+", "plus"}, {"-", "minus"}, {",", "comma"}, {";", "semicolon"}};
    // A Russian keyboard has the Latin letters printed on it too, in their US places.
    static const QMap<QString, QString> kKeyCodes{
        {"W", "25"}, {"A", "38"}, {"S", "39"}, {"D", "40"}, {"P", "33"}, {"R", "27"},
        {"Z", "52"}, {"H", "43"}, {"V", "55"}, {"Y", "29"}, {"N", "57"}, {"E", "26"}};
    const QString typed = kKeySyms.value(label, label.size() == 1 ? label.toLower() : label);
    outputOf("xdotool", {"key", layout == "ru" ? kKeyCodes.value(label, typed) : typed});
}

const GameKeys& keysAt(const Desk& desk)
{
    return desk.window().findChild<qt::GamePage*>()->keys();
}

QStringList keysShownFor(const Desk& desk, const Text& action)
{
    for (const KeyHint& hint : keyHintsOf(desk.session(), keysAt(desk))) {
        if (hint.action == action) {
            return QString::fromStdString(hint.keys.in(Language::English)).split(' ');
        }
    }
    throw std::runtime_error("the panel has no such line");
}

} // namespace

/// Real key events from a real X server. Qt and Xlib read the layout when they connect, so CTest
/// starts a server and a process for each, and names it in SNAKE_LAYOUT.
class LayoutsX11Test : public QObject {
    Q_OBJECT

    const QString m_layout = qEnvironmentVariable("SNAKE_LAYOUT");

    void press(const QString& label) const { pressKeyNamed(label, m_layout); }

    static void launchPractice(Desk& desk)
    {
        desk.launch(
            {.game = GameChoice{.mode = Mode::Practice, .field = Size{200, 200}, .gear = Gear(1)}});
    }

private slots:
    void eachSteeringKeyThatThePanelNamesSteersThatWay()
    {
        Desk desk;
        launchPractice(desk);
        const QStringList keys = keysShownFor(desk, Text());
        const QMap<QString, QString> expected{
            {"fr", "Z Q S D"}, {"us(dvorak)", ", A O E"}, {"us(colemak)", "W A R S"}};
        QCOMPARE(keys.join(' '), expected.value(m_layout, "W A S D"));
        for (qsizetype index = 0;
             const Heading way : {Heading::Up, Heading::Left, Heading::Down, Heading::Right}) {
            press(keys[index++]);
            QTRY_COMPARE_WITH_TIMEOUT(desk.session().game().snake().course(), way, kPatience);
            desk.play(10); // A square wide enough to miss its own tail.
        }
    }

    void eachOtherKeyThatThePanelNamesDoesWhatItSays()
    {
        Desk desk;
        launchPractice(desk);
        const Session& session = desk.session();
        for (const Action action : {Action::Faster, Action::Slower}) {
            for (const QString& key : keysShownFor(desk, nameOf(action))) {
                const Gear before = session.game().gear();
                press(key);
                QTRY_COMPARE_WITH_TIMEOUT(
                    session.game().gear(),
                    action == Action::Faster ? before.faster() : before.slower(), kPatience);
            }
        }
        press(keysShownFor(desk, nameOf(Action::Hint)).at(0));
        QTRY_VERIFY_WITH_TIMEOUT(!session.plan().empty(), kPatience);

        desk.play(2);
        press(keysShownFor(desk, nameOf(Action::Pause)).at(1));
        QTRY_COMPARE_WITH_TIMEOUT(session.phase(), Phase::Paused, kPatience);
        const QString prompt = QString::fromStdString(
            bannerOf(session, keysAt(desk).letters())->prompt.in(Language::English));
        const Tick paused = session.game().ticks();
        press(keysShownFor(desk, nameOf(Action::Rewind)).at(0));
        QTRY_COMPARE_WITH_TIMEOUT(session.game().ticks(), paused - 1, kPatience);

        press(QRegularExpression(R"(or (\S+) to restart)").match(prompt).captured(1));
        QTRY_COMPARE_WITH_TIMEOUT(desk.session().game().ticks(), 0, kPatience);
        press("Esc");
        QTRY_COMPARE_WITH_TIMEOUT(desk.page(), "Home", kPatience);
    }

    void theClosingQuestionIsAnsweredByItsLetters()
    {
        Desk desk;
        desk.launch({.game = desk.shortGame()});
        desk.playToTheEnd();
        press("Y");
        QTRY_COMPARE_WITH_TIMEOUT(desk.session().phase(), Phase::Ready, kPatience);
        desk.playToTheEnd();
        press(qt::translated(firstKeyOf(keysAt(desk).letters(), Action::Restart)));
        QTRY_COMPARE_WITH_TIMEOUT(desk.session().phase(), Phase::Ready, kPatience);
        desk.playToTheEnd();
        press("V");
        QTRY_COMPARE_WITH_TIMEOUT(desk.page(), "Replay", kPatience);
        press("Esc");
        QTRY_COMPARE_WITH_TIMEOUT(desk.page(), "Game", kPatience);
        press("N");
        QTRY_COMPARE_WITH_TIMEOUT(desk.page(), "Home", kPatience);
    }

    void theEditorsToolKeysWork()
    {
        Desk desk;
        qt::EditorWindow editor(desk.profile());
        editor.show();
        activate(editor);
        const QList<QAction*> actions = editor.findChildren<QAction*>();
        const auto tool = std::ranges::find(actions, QKeySequence(Qt::Key_E), &QAction::shortcut);
        QVERIFY(tool != actions.end() && !(*tool)->isChecked());
        press("E");
        QTRY_VERIFY_WITH_TIMEOUT((*tool)->isChecked(), kPatience);
    }
};

QTEST_MAIN(LayoutsX11Test)
#include "layouts_x11_test.moc"
