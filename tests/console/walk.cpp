#include "core/input/keymap.h"
#include "core/library/map_library.h"
#include "core/screens/pages/pages.h"
#include "core/text/messages/common.h"
#include "core/text/messages/console.h"
#include "core/text/messages/guide.h"
#include "core/text/messages/library.h"
#include "core/text/messages/session.h"
#include "core/text/names.h"
#include "tests/console/player.h"

#include <QTest>

namespace snake::test {
namespace {

namespace words = msg::console;

void playAndEnterAName(Player& player)
{
    QVERIFY(player.sees(msg::guide::kWelcome));
    player.press(Key::Enter);
    QVERIFY(player.sees(msg::kPressToStart));
    player.press(Key::Escape);
    QVERIFY(player.chooses(msg::library::kLibrary));
    QVERIFY(player.sees(msg::kDimensions(8, 5)));
    QVERIFY(player.choosesCard(Text("Corridor")));
    QVERIFY(player.sees(msg::kPressToStart));
    player.press(keyFor('P'));
    QVERIFY(player.sees(msg::kPaused));
    player.press(Key::Space);
    QVERIFY(player.sees(msg::kHitTheWall));
    QVERIFY(player.sees(msg::kPlayAgain));
    player.press(Key::F3);
    QVERIFY(player.seesNo(msg::kPlayAgain));
    player.type("小明");
    QVERIFY(player.sees(Text("小明")));
    player.press(Key::Enter);
    QVERIFY(player.sees(msg::kPlayAgain));
    player.press(keyFor('V'));
    QVERIFY(player.sees(msg::kEndOfReplay));
    player.press(Key::Escape);
    QVERIFY(player.sees(msg::kPlayAgain));
    player.press(keyFor('N'));
    QVERIFY(player.sees(msg::kBack));
    player.press(Key::Escape);
}

void lookAtTheScores(Player& player)
{
    QVERIFY(player.chooses(msg::kHighScores));
    QVERIFY(player.sees(Text("小明")));
    player.press(keyFor('T'));
    QVERIFY(player.sees(msg::kScoresOverTime));
    player.press(Key::Escape);
    QVERIFY(player.sees(msg::kRank));
    player.press(keyFor('E'));
    QVERIFY(player.sees(words::kSaveAs));
    player.press(Key::Escape);
    QVERIFY(player.sees(msg::kRank));
    player.press(Key::Delete);
    QVERIFY(player.sees(msg::kAskToDeleteGame("小明", 10)));
    player.press(keyFor('N'));
    QVERIFY(player.sees(msg::kRank));
    player.press(Key::Escape);
}

void lookAtTheModes(Player& player)
{
    QVERIFY(player.chooses(screens::nameOfWay(Way::Levels)));
    QVERIFY(player.sees(msg::kStarCount(0, 120)));
    player.press(Key::Escape);
    QVERIFY(player.chooses(screens::nameOfWay(Way::Daily)));
    QVERIFY(player.sees(Text("UTC")));
    player.press(Key::Escape);
    QVERIFY(player.chooses(nameOf(Mode::Versus)));
    QVERIFY(player.sees(msg::kBotStrength));
    QVERIFY(player.chooses(msg::kStart));
    QVERIFY(player.sees(message("Bot")));
    player.press(Key::Enter);
    // A match is kept once a round is over. The prompt may wrap, so only its start is looked for.
    const QString prompt =
        QString::fromStdString(Text(msg::kPressForNextRound).in(player.language));
    QVERIFY(player.sees(Text(prompt.left(9).toStdString())));
    player.press(Key::Escape);
    QVERIFY(player.sees(msg::kLeftTheGame));
    QVERIFY(player.chooses(msg::kContinue));
    QVERIFY(player.sees(message("Bot")));
    player.press(Key::Escape);
}

void lookAtTheRest(Player& player)
{
    QVERIFY(player.chooses(msg::library::kLibrary));
    QVERIFY(player.sees(Text("Corridor")));
    player.press(Key::Left);
    player.press(Key::Up);
    QVERIFY(player.sees(msg::kDimensions(30, 28)));
    player.press(Key::Right);
    player.press(Key::F6);
    QVERIFY(player.sees(msg::kWatchSpeed));
    player.press(Key::Escape);
    QVERIFY(player.sees(msg::kBack));
    player.press(Key::Escape);
    QVERIFY(player.chooses(msg::kSettings));
    QVERIFY(player.chooses(msg::kKeys));
    QVERIFY(player.selects(Keymap().bindings()[0].label()));
    QVERIFY(player.sees(words::kSecondKey));
    player.press(Key::Escape);
    QVERIFY(player.sees(msg::kRestoreDefaults));
    player.press(Key::Escape);
    QVERIFY(player.chooses(msg::kHowToPlay));
    QVERIFY(player.sees(msg::guide::kWinning));
    player.press(Key::Escape);
    QVERIFY(player.chooses(msg::kQuit));
}

} // namespace

void walkThroughEveryScreen(Player& player)
{
    for (const auto part : {playAndEnterAName, lookAtTheScores, lookAtTheModes, lookAtTheRest}) {
        if (!QTest::currentTestFailed()) {
            part(player);
        }
    }
}

} // namespace snake::test
