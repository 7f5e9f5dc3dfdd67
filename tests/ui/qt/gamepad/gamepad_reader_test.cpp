#include "ui/qt/gamepad/gamepad_reader.h"

#include <QTest>

#include <cmath>
#include <numbers>

using namespace snake::qt;
using namespace std::chrono_literals;
using enum GamepadButton;

namespace {

/// Degrees go clockwise from the right.
GamepadState stick(double degrees, double tilt = 1)
{
    const double angle = degrees * std::numbers::pi / 180;
    return {.stickX = tilt * std::cos(angle), .stickY = tilt * std::sin(angle)};
}

GamepadState holding(std::initializer_list<GamepadButton> buttons)
{
    GamepadState state;
    for (const GamepadButton button : buttons) {
        state.buttons.set(std::to_underlying(button));
    }
    return state;
}

/// A letter for each press, small if it is a repeat.
QString pressesFor(const std::vector<GamepadState>& states, std::chrono::milliseconds step = 0ms)
{
    GamepadReader reader;
    GamepadReader::Time now;
    QString letters;
    for (const GamepadState& state : states) {
        for (const GamepadPress press : reader.read(state, now += step)) {
            const QChar letter = QString("URDLABXY").at(std::to_underlying(press.button));
            letters += press.isFresh() ? letter : letter.toLower();
        }
    }
    return letters;
}

} // namespace

class GamepadReaderTest : public QObject {
    Q_OBJECT

private slots:
    void aDriftingStickDoesNothing()
    {
        QCOMPARE(pressesFor({stick(0, 0.2), stick(90, 0.45), stick(200, 0.4)}), "");
    }

    void aStickThatTremblesAtTheEdgeOfTheDeadZonePressesOnce()
    {
        QCOMPARE(
            pressesFor({stick(0, 0.52), stick(0, 0.45), stick(0, 0.55), stick(0, 0.35), stick(0)}),
            "R");
        QCOMPARE(pressesFor({stick(0), stick(0, 0.1), stick(0)}), "RR");
    }

    void aStickThatSpringsBackPastTheCentreDoesNotTurn()
    {
        QCOMPARE(pressesFor({stick(90), stick(270, 0.4), stick(0, 0)}), "D");
    }

    void aDiagonalNeverTurns()
    {
        QCOMPARE(pressesFor({stick(45), stick(40), stick(50)}), "");
        QCOMPARE(pressesFor({stick(0), stick(40), stick(54), stick(36), stick(50), stick(0)}), "R");
        QCOMPARE(pressesFor({holding({Right}), holding({Right, Up}), holding({Right})}), "R");
    }

    void rollingRoundGivesEachDirectionOnce()
    {
        std::vector<GamepadState> circle(300);
        for (double degrees = 0; GamepadState& state : circle) {
            state = stick(degrees++);
        }
        QCOMPARE(pressesFor(circle), "RDLU");
        QCOMPARE(pressesFor({holding({Right}), holding({Right, Up}), holding({Up})}), "RU");
    }

    void theDpadGoesBeforeTheStick()
    {
        GamepadState both = holding({Up});
        both.stickX = 1;
        QCOMPARE(pressesFor({both}), "U");
    }

    void theLatestPressRepeatsWhileItIsHeld()
    {
        const GamepadState x = holding({X});
        QCOMPARE(pressesFor({x, x, x, x, {}, {}}, 200ms), "Xxx");
        QCOMPARE(pressesFor({x, holding({X, Up}), holding({X, Up}), holding({X, Up})}, 200ms),
                 "XUu");
    }
};

QTEST_APPLESS_MAIN(GamepadReaderTest)
#include "gamepad_reader_test.moc"
