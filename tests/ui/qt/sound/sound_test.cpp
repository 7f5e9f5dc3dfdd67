#include "core/session/play_session.h"
#include "tests/support/drawn_game.h"
#include "tests/ui/qt/play/stage.h"
#include "tests/ui/qt/sound/microphone.h"
#include "ui/qt/sound/sound.h"
#include "ui/qt/sound/sound_player.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <set>

using namespace snake;
using namespace snake::qt;
using namespace snake::test;

namespace {

int peakOf(const Samples& samples)
{
    return std::max<int>(std::ranges::max(samples), -std::ranges::min(samples));
}

} // namespace

class SoundTest : public QObject {
    Q_OBJECT

    std::vector<Samples> m_heard;

private slots:
    void init()
    {
        m_heard.clear();
        SoundPlayer::instance().setSpeaker(std::make_unique<Microphone>(m_heard));
        SoundPlayer::instance().setVolume(100);
        SoundPlayer::instance().setMuted(false);
    }

    void eachSoundIsShortClearAndWithoutClicks()
    {
        std::set<Samples> heard;
        for (const Sound sound : kEnumerators<Sound>) {
            const Samples samples = synthesise(sound, 1);
            const std::size_t longest = sound >= Sound::NewBest ? 2 * kSampleRate : kSampleRate;
            QVERIFY(samples.size() > kSampleRate / 20 && samples.size() <= longest);
            QVERIFY(heard.insert(samples).second);
            QVERIFY2(peakOf(samples) > 5'000 && peakOf(samples) < 32'000,
                     QByteArray::number(std::to_underlying(sound)));
            QVERIFY(std::abs(samples.front()) < 50 && std::abs(samples.back()) < 50);
        }
    }

    void volumeAndMuteDecideWhatIsHeard()
    {
        SoundPlayer& player = SoundPlayer::instance();
        for (const int volume : {100, 50, 0}) {
            player.setVolume(volume);
            player.play(Sound::Eat);
        }
        player.setVolume(100);
        player.setMuted(true);
        player.play(Sound::Eat);
        QCOMPARE(m_heard.size(), 2U);
        QVERIFY(peakOf(m_heard[1]) > 0 && peakOf(m_heard[1]) < peakOf(m_heard[0]) / 2);
    }

    void twoSoundsMixAndThenTheDeviceIsClosed()
    {
        // SDL's driver "disk" writes what would be heard to a file.
        const QTemporaryDir folder;
        QFile output(folder.filePath("sound"));
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", output.fileName().toUtf8());
        const auto hasHeard = [&output](std::int16_t level) {
            const Samples run(100, level);
            QFile file(output.fileName());
            return file.open(QFile::ReadOnly)
                   && file.readAll().contains(
                       {reinterpret_cast<const char*>(run.data()), 2 * std::ssize(run)});
        };
        const std::unique_ptr<Speaker> speaker = makeSystemSpeaker();
        speaker->play(Samples(kSampleRate, 1000));
        speaker->play(Samples(kSampleRate / 2, 234));
        QTRY_VERIFY_WITH_TIMEOUT(hasHeard(1000), 30'000);
        QVERIFY(hasHeard(1234));

        // While the device is open, silence is written too.
        qint64 size = 0;
        int pollsWithNoOutput = 0;
        const auto isClosed = [&] {
            pollsWithNoOutput =
                std::exchange(size, output.size()) == output.size() ? pollsWithNoOutput + 1 : 0;
            return pollsWithNoOutput > 50;
        };
        QVERIFY(QTest::qWaitFor(isClosed, 30'000));
        QVERIFY(output.remove()); // On Windows, SDL cannot open a file that is being read.
        speaker->play(Samples(kSampleRate, 77));
        QTRY_VERIFY_WITH_TIMEOUT(hasHeard(77), 30'000);
    }

    void eachMomentOfAGameHasItsSound()
    {
        Stage stage;
        auto& session = stage.start<PlaySession>(
            drawnSetup({"#########", "#...>***#", "#.......#", "#########"}, Mode::Dash));
        session.setBest(1);
        stage.press(Key::Right);
        stage.press(Key::Right);
        while (!session.game().isOver()) {
            stage.tick();
        }
        std::vector<Samples> expected;
        for (const Sound sound : {Sound::Start, Sound::Dash, Sound::Eat, Sound::BestPassed,
                                  Sound::Eat, Sound::NewBest}) {
            expected.push_back(synthesise(sound, 1));
        }
        QVERIFY(m_heard == expected);
    }

    void aPlainCrashHasItsSound()
    {
        Stage stage;
        const auto& session =
            stage.start<PlaySession>(drawnSetup({"#######", "#....>#", "#*....#", "#######"}));
        stage.press(Key::Right);
        stage.tick();
        QVERIFY(session.game().isOver() && m_heard.back() == synthesise(Sound::Crash, 1));
    }

    void theLastTenSecondsTick()
    {
        GameSetup setup = drawnSetup({"......", "...>..", "......", "*....."}, Mode::Timed);
        setup.rules.length = setup.rules.foods = 1;
        setup.rules.timeLimit = std::chrono::seconds(14);
        Stage stage;
        const auto& session = stage.start<PlaySession>(setup);
        stage.press(Key::Right);
        while (!session.game().isOver()) {
            stage.tick();
        }
        QCOMPARE(std::ranges::count(m_heard, synthesise(Sound::Tick, 1)), 10);
    }
};

QTEST_MAIN(SoundTest)
#include "sound_test.moc"
