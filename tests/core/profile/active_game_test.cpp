#include "core/platform/files.h"
#include "core/screens/hud/banners.h"
#include "tests/support/campaign.h"
#include "tests/support/drive_game.h"
#include "tests/support/scratch_folder.h"

#include <QTest>

using namespace snake;
using namespace snake::test;

class ActiveGameTest : public QObject {
    Q_OBJECT

    Profile& profile() { return *m_profile; }
    std::vector<StoredGame> rows() { return profile().scores().rows(tableOf(feastSetup())); }
    std::unique_ptr<ActiveGame> start(const GameChoice& choice)
    {
        return ActiveGame::start(profile(), choice).value();
    }
    std::unique_ptr<ActiveGame> resumeLatest()
    {
        return ActiveGame::load(profile(), profile().keptGames().at(0)).value();
    }

    Tick keptTicks()
    {
        const std::vector<KeptGame> kept = Profile(m_folder->path()).keptGames();
        return kept.empty() ? 0 : kept.front().outcome.ticks;
    }

    void playDaily(int daysAgo, int ticks = 120)
    {
        const auto game =
            start({.mode = Mode::Daily, .date = kSampleDay - std::chrono::days(daysAgo)});
        chaseFood(*game, ticks);
        QVERIFY(game->next(Request::PlayAgain));
    }

    void clearEveryTable()
    {
        for (const TableInfo& table : profile().scores().tables()) {
            QVERIFY(profile().scores().clear(table.id));
        }
    }

    std::optional<ScratchFolder> m_folder;
    std::optional<Profile> m_profile;

private slots:
    void init() { m_profile.emplace(m_folder.emplace().path()); }
    void cleanup() { QCOMPARE(joined(profile().takeNotices()), ""); }

    void theGameIsOnDiskBeforeTheNameIsAsked()
    {
        profile().setSettings({.playerName = "Ann"});
        const auto game = startFeast(profile());
        eatThenCrash(*game, 20);
        QCOMPARE(rows().at(0).player, "Ann");
        QVERIFY(profile().keptGames().empty());

        game->setName(" 小蛇\n");
        QVERIFY(!game->leave());
        QCOMPARE(rows().size(), 1U);
        QCOMPARE(rows().at(0).player, "小蛇");
        QCOMPARE(rows().at(0).file, game->placing()->file);
        QCOMPARE(loadRecording(game->placing()->file).value(), game->signedRecording());
        QCOMPARE(Profile(m_folder->path()).settings().playerName, "小蛇");
    }

    void eachGameLearnsItsRank()
    {
        for (int rank = 1; rank <= 11; ++rank) {
            const auto game = startFeast(profile());
            eatThenCrash(*game, 12 - rank);
            QCOMPARE(game->placing()->rank, rank);
            QCOMPARE(isNewBest(*game), rank == 1);
        }
    }

    void aGameThatScoredNothingIsCountedButNotEntered()
    {
        const auto game = startFeast(profile());
        eatThenCrash(*game, 0);
        QVERIFY(!game->placing());
        QVERIFY(rows().empty());
        QCOMPARE(profile().statistics().games, 1);
    }

    void gamesNeverStartedAndTheAutopilotsLeaveNothing()
    {
        QVERIFY(!startFeast(profile())->leave());
        QVERIFY(startFeast(profile())->next(Request::PlayAgain));
        advance(*start({.autopilot = true}), 30);
        QVERIFY(snapshotOf(m_folder->path()).empty());
    }

    void aKeptGameGoesOnExactlyAsItWouldHave()
    {
        for (const ModePreset& preset : kModes) {
            const GameChoice choice{.mode = preset.mode, .seed = Seed{3}, .date = kSampleDay};
            const auto unbroken = start(choice);
            auto broken = start(choice);
            for (ActiveGame* game : {unbroken.get(), broken.get()}) {
                const Game& played = game->game();
                while (played.elapsed() < std::chrono::seconds(5)
                       && (played.tally().score == 0 || isSprint(preset.mode))) {
                    chaseFood(*game, 1);
                }
                press(*game, Key::F1);
                press(*game, arrowFor(towardsFood(game->game())));
            }
            QVERIFY(broken->leave());
            // The unbroken game saves itself in the background, so either may be the latest.
            const std::vector<KeptGame> kept = profile().keptGames();
            const auto left = std::ranges::find(kept, false, &KeptGame::inUse);
            QVERIFY(left != kept.end());
            broken = ActiveGame::load(profile(), *left).value();
            QCOMPARE(broken->phase(), Phase::Ready);
            chaseFood(*unbroken, 8);
            chaseFood(*broken, 8);
            QCOMPARE(broken->recording(), unbroken->recording());
            QVERIFY(broken->next(Request::PlayAgain) && unbroken->next(Request::PlayAgain));
        }
    }

    void aRunningGameIsSavedEveryFewSecondsAndAtAPause()
    {
        const auto game = startFeast(profile());
        advance(*game, 15); // Three seconds.
        QTRY_COMPARE_WITH_TIMEOUT(keptTicks(), 15, 60'000);
        advance(*game, 2);
        press(*game, Key::Space);
        QTRY_COMPARE_WITH_TIMEOUT(keptTicks(), 17, 60'000);
    }

    void aGameOpenInOneProgramCannotBeContinuedInAnother()
    {
        advance(*startFeast(profile()), 3);
        Profile other(m_folder->path());
        const KeptGame kept = other.keptGames().at(0);
        QVERIFY(!kept.inUse);
        QCOMPARE(kept.title.in(Language::English), "Classic · Feast");

        const auto game = resumeLatest();
        QVERIFY(other.keptGames().at(0).inUse);
        QVERIFY(errorOf(ActiveGame::load(other, kept)).contains("open in another"));
        QVERIFY(!other.abandon(kept));
        eatThenCrash(*game, 1);
        game->leave();
        QVERIFY(errorOf(ActiveGame::load(other, kept)).contains("ended or been removed"));
    }

    void aRestartedGameRanksWithTheScoreItHad()
    {
        advance(*startFeast(profile()), 4);
        const auto again = resumeLatest()->next(Request::PlayAgain).value();
        QCOMPARE(rows().at(0).outcome.score, 40);
        QCOMPARE(rows().at(0).outcome.status, Status::Abandoned);
        QVERIFY(profile().keptGames().empty());
        advance(*again, 4);
        QVERIFY(!isNewBest(*again));
        advance(*again, 1);
        QVERIFY(isNewBest(*again));
    }

    void practiceCanBeRewoundAfterDyingAndCountsOnce()
    {
        GameSetup setup = feastSetup();
        setup.mode = Mode::Practice;
        const auto game = startFeast(profile(), setup);
        eatThenCrash(*game, 3);
        press(*game, keyFor('Z'));
        eatThenCrash(*game, 2);
        game->leave();
        QCOMPARE(profile().statistics().games, 1);
        QCOMPARE(profile().statistics().food, 5);
        QVERIFY(profile().scores().tables().empty() && profile().keptGames().empty());
    }

    void aGhostComesBackWithItsGameAndRanksByItsSeed()
    {
        const auto file = *m_folder / "friend.snakegame";
        QVERIFY(saveRecording(file, feastGame(9)));
        advance(*start({.ghost = utf8Of(file)}), 4);
        QVERIFY(removeFile(file));

        const auto game = resumeLatest();
        QCOMPARE(game->ghost()->tally().score, 40);
        eatThenCrash(*game, 1);
        QVERIFY(game->placing() && rows().empty());
        QVERIFY(game->next(Request::PlayAgain).value()->ghost());
        QVERIFY(snapshotOf(*m_folder / "unfinished").empty());
    }

    void starsOnlyRiseAndOutliveTheScores()
    {
        const auto game = start({.mode = Mode::Campaign, .level = 1});
        chaseFood(*game, 2000);
        Recording passed = game->signedRecording();
        QCOMPARE(passed.outcome.status, Status::Won);
        QCOMPARE(starsInPack(profile(), "campaign"),
                 starsEarned(campaignLevel(1)->info, passed.outcome));
        for (const Tick moves : {1, 99'999}) {
            passed.outcome.ticks = moves;
            QVERIFY(profile().progress().note(passed));
        }
        QCOMPARE(game->next(Request::NextLevel).value()->recording().setup.challenge, "2");

        clearEveryTable();
        QCOMPARE(starsInPack(profile(), "campaign"), 3);
        LevelList campaign = campaignPack();
        QCOMPARE(profile().progress().levels().nextLevelIn(campaign), 2);
    }

    void aStreakCountsDaysRunningAndOutlivesTheScores()
    {
        const Progress& progress = profile().progress();
        for (const int daysAgo : {4, 2, 1}) {
            playDaily(daysAgo);
        }
        QCOMPARE(progress.dailyStreak(kSampleDay), 2);
        QCOMPARE(progress.dailyStreak(kSampleDay + std::chrono::days(1)), 0);
        QVERIFY(!progress.dailyShareLine(kSampleDay));

        playDaily(0);
        const Points best = progress.dailyBest(kSampleDay).value().outcome.score;
        playDaily(0, 40);
        clearEveryTable();
        QCOMPARE(progress.dailyStreak(kSampleDay), 3);
        const std::string line = progress.dailyShareLine(kSampleDay)->in(Language::English);
        QVERIFY2(line.starts_with("Snake daily 2026-12-25 · score " + std::to_string(best) + " · ")
                     && line.ends_with("3 days running"),
                 line.c_str());
    }
};

QTEST_GUILESS_MAIN(ActiveGameTest)
#include "active_game_test.moc"
