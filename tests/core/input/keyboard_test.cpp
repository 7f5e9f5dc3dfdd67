#include "core/input/keymap.h"
#include "core/screens/hud/key_hints.h"
#include "core/session/play_session.h"
#include "tests/support/press_key.h"

#include <QTest>

using namespace snake;
using namespace snake::test;

namespace {

/// Each of `people` has a start of their own, heading right.
GameSetup setupFor(int people)
{
    GameSetup setup{.map = emptyField({20, 12})};
    setup.map.tiles[startsOf(setup.map.tiles).front().cell] = Tile::floor();
    for (int snake = 0; snake < people; ++snake) {
        setup.map.tiles[{6 + snake, 2 + 2 * snake}] = Tile::start(Heading::Right);
    }
    setup.rules.snakes = people;
    return setup;
}

} // namespace

class KeyboardTest : public QObject {
    Q_OBJECT

private slots:
    void theKeypadSteersItsOwnPlayerWithNumLockOnOrOff()
    {
        for (const int people : {1, 4}) {
            for (const KeyPress press :
                 {KeyPress{keyFor('8')}, KeyPress{.key = Key::Up, .place = keyFor('8')}}) {
                PlaySession session(setupFor(people));
                pressKey(session, press);
                const std::vector<Press> presses = session.recording().presses;
                QCOMPARE(presses,
                         (std::vector<Press>{{0, static_cast<SnakeId>(people - 1), Input::Up}}));
            }
        }
    }

    void aLayoutThatTheSystemDoesNotTellIsLearntFromThePresses()
    {
        GameSetup setup = setupFor(1);
        setup.mode = Mode::Practice;
        PlaySession session(setup);
        GameKeys keys(setup);
        pressKey(session, keys, {.key = keyFor('Z'), .place = keyFor('W')}); // French
        session.step();
        QCOMPARE(session.game().snake().heading(), Heading::Up);
        QCOMPARE(keyHintsOf(session, keys)[1].keys.in(Language::English), "Z A S D");
        QCOMPARE(keys.letters().keysFor(Action::Rewind)[0], keyFor('W'));
        pressKey(session, keys, {.key = keyFor('W'), .place = keyFor('Z')});
        QCOMPARE(session.game().ticks(), 0);
    }

    void aKeyGoesByPlaceOnlyWhereItSteersSomeoneInThisGame()
    {
        KeyboardLayout dvorak;
        dvorak.learn({.key = keyFor('H'), .place = keyFor('J')});
        QCOMPARE(dvorak.lettersOf(Keymap(), 1).bindingFor(keyFor('H'))->action, Action::Hint);
        QCOMPARE(dvorak.lettersOf(Keymap(), 3).bindingFor(keyFor('H'))->action, Action::Left);
    }

    void aSchemeMovesWhateverWouldClash()
    {
        Keymap keymap;
        QCOMPARE(schemeOf(keymap), KeyScheme::Arrows);
        for (const KeyScheme scheme : {KeyScheme::Vi, KeyScheme::Keypad, KeyScheme::Arrows}) {
            applyScheme(keymap, scheme);
            QCOMPARE(schemeOf(keymap), scheme);
            for (const Binding& binding : keymap.bindings()) {
                QVERIFY(!binding.keys.empty());
                QVERIFY(keymap.clashWith(binding.id, binding.keys[0]) == nullptr);
            }
            QCOMPARE(keymap.keysFor(Action::Left)[0] == keyFor('H'), scheme == KeyScheme::Vi);
        }
        keymap.bind("up", {keyFor('U')});
        QCOMPARE(schemeOf(keymap), std::nullopt);
    }
};

QTEST_APPLESS_MAIN(KeyboardTest)
#include "keyboard_test.moc"
