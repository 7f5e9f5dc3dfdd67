#include "core/session/play_session.h"
#include "tests/support/drawn_game.h"
#include "tests/ui/qt/play/stage.h"
#include "tests/ui/qt/sound/microphone.h"
#include "ui/qt/play/live_board.h"
#include "ui/qt/sound/sound.h"
#include "ui/qt/sound/sound_player.h"
#include "ui/qt/theme/appearance.h"

#include <QTest>

using namespace snake;
using namespace snake::qt;
using namespace snake::test;
using namespace std::chrono_literals;

namespace {

const Rows kFeast{"#########", "#...>***#", "#.......#", "#########"};

/// A game that earns `feat` if its snake goes straight on.
GameSetup setupFor(Feat feat)
{
    GameSetup setup = drawnSetup(kFeast, Mode::Dash);
    if (feat == Feat::Stars || feat == Feat::Finale) {
        setup = drawnSetup(kFeast, Mode::Campaign);
        setup.map.info.goal = setup.rules.goal = 2;
        setup.map.info.stars = StarMoves{.threeStars = 1, .twoStars = 5};
    } else if (feat == Feat::WonMatch) {
        setup = drawnSetup({"############", "#....>.....#", "#........>.#", "############"},
                           Mode::Versus);
        setup.rules.roundsToWin = 1;
    } else if (feat == Feat::Medal) {
        setup = drawnSetup({"##########", "#....>***#", "#........#", "##########"}, Mode::Daily);
        setup.challenge = "2027-01-01";
        setup.rules.gear = Gear(11);
    } else if (feat == Feat::FilledBoard) {
        setup = drawnSetup({"########", "#....>*#", "########", "########"});
    }
    return setup;
}

void playFor(Feat feat, Stage& stage)
{
    auto& session = stage.start<PlaySession>(setupFor(feat));
    if (feat == Feat::NewBest) {
        session.setBest(1);
    }
    if (feat == Feat::Finale) {
        session.setPackEnd(PackEnd{.name = Text("Pack"), .mostStars = 3});
    }
    if (feat == Feat::BeatGhost) {
        Recorder rival(setupFor(feat));
        rival.press(Input::Up);
        rival.tick();
        session.setGhost(rival.recording());
    }
    stage.page().show();
    QVERIFY(QTest::qWaitForWindowActive(&stage.page()));
    stage.press(Key::Right);
    while (session.stepInterval()) {
        stage.tick();
    }
}

LiveBoard& boardOf(Stage& stage)
{
    return *stage.page().findChild<LiveBoard*>();
}

} // namespace

/// What the board shows and sounds at the start of a round and at the end of a game.
class CuesTest : public QObject {
    Q_OBJECT

    std::vector<Samples> m_heard;

private slots:
    void init()
    {
        m_heard.clear();
        SoundPlayer::instance().setSpeaker(std::make_unique<Microphone>(m_heard));
        SoundPlayer::instance().setVolume(100);
    }

    void eachFeatIsCelebratedOnceAndThenAllSleeps()
    {
        const std::array fanfares{Sound::NewBest,   Sound::TwoStars,    Sound::WonMatch,
                                  Sound::BeatGhost, Sound::FilledBoard, Sound::NewBest,
                                  Sound::WonMatch};
        for (const Feat feat : kEnumerators<Feat>) {
            m_heard.clear();
            Stage stage;
            playFor(feat, stage);
            QVERIFY2(boardOf(stage).isCelebrating() && boardOf(stage).isAnimating(),
                     QByteArray::number(std::to_underlying(feat)));
            stage.pass(feat == Feat::Finale ? 6100ms : 2s);
            QVERIFY(!boardOf(stage).isCelebrating() && !boardOf(stage).isAnimating());
            const Samples fanfare = synthesise(fanfares.at(std::to_underlying(feat)), 1);
            QVERIFY(m_heard.back() == fanfare);
            QCOMPARE(std::ranges::count(m_heard, fanfare), 1);
        }
    }

    void aKeyAClickOrANewGameEndsACelebrationAndItsSound()
    {
        const std::array<std::function<void(Stage&)>, 3> skips{
            [](Stage& stage) { QTest::keyClick(&stage.page(), Qt::Key_Left); },
            [](Stage& stage) { QTest::mouseClick(&stage.page(), Qt::LeftButton); },
            [](Stage& stage) { stage.start<PlaySession>(drawnSetup(kFeast)); },
        };
        for (const auto& skip : skips) {
            Stage stage;
            playFor(Feat::NewBest, stage);
            stage.pass(100ms);
            QTest::keyClick(&stage.page(), Qt::Key_Down); // Too late to turn.
            stage.pass(400ms);
            QVERIFY(boardOf(stage).isCelebrating() && !m_heard.back().empty());
            skip(stage);
            QVERIFY(!boardOf(stage).isCelebrating() && m_heard.back().empty());
        }
    }

    void aRoundCountsDownWithNamesAndHidesNoSnake()
    {
        // The first snake lies where the count stands.
        GameSetup setup{.mode = Mode::Versus,
                        .map = emptyField({19, 15}),
                        .rules = presetOf(Mode::Versus).rules,
                        .seed = Seed{1}};
        setup.map.tiles[{7, 14}] = Tile::start(Heading::Right);
        Stage stage;
        auto& session = stage.start<PlaySession>(setup);
        stage.page().resize(900, 480);
        stage.page().show();
        QVERIFY(QTest::qWaitForWindowActive(&stage.page()));
        LiveBoard& board = boardOf(stage);
        const auto frameAfter = [&](Milliseconds time) {
            stage.pass(time);
            return board.grab().toImage();
        };
        session.setNames({"Ann", "Bo"});
        const QImage ready = frameAfter(0ms);
        session.setNames({"Ann", "Cy"});
        QVERIFY(frameAfter(0ms) != ready);
        session.setNames({"Ann", "Bo"});

        stage.press(Key::Enter);
        std::vector<QImage> seen{ready};
        for (const Milliseconds time : {300ms, 600ms, 600ms}) {
            const QImage frame = frameAfter(time);
            QVERIFY(std::ranges::count(seen, frame) == 0);
            seen.push_back(frame);
            for (const Cell cell : session.game().snake().body()) {
                const QPoint middle = board.rectOf(cell).center().toPoint();
                QCOMPARE(frame.pixel(middle), ready.pixel(middle));
            }
        }
        stage.pass(600ms);
        const Samples beep = synthesise(Sound::Count, 1);
        QVERIFY(m_heard == std::vector({beep, beep, beep, synthesise(Sound::Start, 1)}));
    }
};

QTEST_MAIN(CuesTest)
#include "cues_test.moc"
