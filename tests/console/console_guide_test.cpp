#include "core/text/messages/common.h"
#include "tests/console/simulated_player.h"

#include <QRegularExpression>
#include <QTest>

using namespace snake;
using namespace snake::test;

class ConsoleGuideTest : public QObject {
    Q_OBJECT

private slots:
    void eachBonusIsExplainedBesideItsPiece()
    {
        SimulatedPlayer player;
        player.launch();
        QVERIFY(player.chooses(msg::kHowToPlay));
        QString read;
        for (int line = 0; line < 90; ++line) {
            read += player.screen();
            player.press(Key::Down);
        }
        for (const char* row :
             {R"(● +\$\$ +Worth five foods)", "● +zz +You go slower", "● +>< +Snips",
              "● A +A ● ● +★ +Go into one", "k1 +#1 +★ +Take every key"}) {
            QVERIFY2(read.contains(QRegularExpression(row)), row);
        }
    }

    void aFriendsPuzzleCanBePastedOnTheGuide()
    {
        SimulatedPlayer player;
        player.launch();
        QVERIFY(player.chooses(msg::kHowToPlay));
        player.sendAtOnce(
            "snakemap 3\nlength: 2\npace: steps\n\n#######\n#.>..@#\n#.....#\n#######\n");
        QVERIFY(player.sees(Text("Reach the exit")));
    }
};

QTEST_GUILESS_MAIN(ConsoleGuideTest)
#include "console_guide_test.moc"
