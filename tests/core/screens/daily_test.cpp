#include "core/ai/bot_controllers.h"
#include "core/ai/opponents/opponents.h"
#include "core/platform/files.h"
#include "core/screens/hud/banners.h"
#include "core/screens/hud/panel.h"
#include "core/screens/pages/pages.h"
#include "core/text/dates.h"
#include "core/text/messages/common.h"
#include "tests/core/screens/scripted_front_end.h"
#include "tests/support/drive_game.h"
#include "tests/support/languages.h"

#include <QTest>

#include <ranges>

using namespace snake;
using namespace snake::test;
using namespace std::chrono;
using screens::Calendar;

namespace {

constexpr sys_days kFriday = 2026y / 12 / 25;
constexpr Tick kLongGame = 5000;

enum class Tempo : std::uint8_t { Usual, Hurried };

/// The medal that `player` wins, if the careless easy bot makes its first `carelessMoves`.
/// In a hurry it dashes, or plays three gears up.
std::optional<Medal> medalOn(sys_days day, ControllerKind player, Tick carelessMoves, Tempo tempo)
{
    const DailyChallenge daily = dailyChallenge(day);
    Game game(GameSetup{.mode = Mode::Daily,
                        .map = builtInMap(daily.mapId).value(),
                        .rules = daily.rules,
                        .seed = daily.seed});
    for (int shift = 0; tempo == Tempo::Hurried && shift < 3; ++shift) {
        game.press(Input::Faster);
    }
    const auto bot = makeBot(player);
    while (!game.isOver() && daily.medals.nextAfter(game.tally().score)
           && game.ticks() < kLongGame) {
        const Heading heading = game.ticks() < carelessMoves
                                    ? easyMove(game.position(), kFirstSnake)
                                    : bot->choose(game.position(), kFirstSnake);
        if (tempo == Tempo::Hurried || heading != game.snake().heading()) {
            game.press(inputFor(heading));
        }
        game.tick();
    }
    return daily.medals.wonBy(game.tally().score);
}

/// Plays that day's game until it has `score`, and then into itself.
void playDaily(ScriptedFrontEnd& ui, sys_days day, Points score)
{
    QVERIFY(ui.navigator.play({.mode = Mode::Daily, .date = day}));
    const Game& game = ui.game().session().game();
    ui.press(Key::Enter);
    while (!game.isOver()) {
        ui.step(arrowFor(game.tally().score < score ? normalMove(game.position(), kFirstSnake)
                                                    : clockwise(game.snake().heading())));
    }
}

} // namespace

class DailyTest : public QObject {
    Q_OBJECT

private slots:
    /// Medals are worked out again from old scores, so these may never change.
    void theMedalsOfAYearAreFixed()
    {
        std::array<Points, 3> sums{};
        for (sys_days day = 2027y / 1 / 1; day < sys_days(2028y / 1 / 1); day += days(1)) {
            for (const Medal medal : kEnumerators<Medal>) {
                sums.at(std::to_underlying(medal)) += dailyChallenge(day).medals.of(medal);
            }
        }
        QCOMPARE(sums[0], 44'233);
        QCOMPARE(sums[1], 220'414);
        QCOMPARE(sums[2], 442'891);
    }

    void overAYearBronzeIsEasyAndGoldIsHardButPossible()
    {
        using enum ControllerKind;
        int bronzes = 0;
        int golds = 0;
        std::string outOfReach;
        for (sys_days day = 2027y / 1 / 1; day < sys_days(2028y / 1 / 1); day += days(1)) {
            const std::optional<Medal> careless = medalOn(day, EasyBot, 0, Tempo::Usual);
            bronzes += careless ? 1 : 0;
            golds += careless == Medal::Gold ? 1 : 0;
            // A player has many tries, and each opens in another way.
            const auto winsGold = [day](std::size_t attempt) {
                constexpr std::array kPlayers{NormalBot, Autopilot, HardBot};
                const auto opening = static_cast<Tick>(attempt / kPlayers.size() * 25);
                return medalOn(day, kPlayers.at(attempt % kPlayers.size()), opening, Tempo::Hurried)
                       == Medal::Gold;
            };
            if (std::ranges::none_of(std::views::iota(0UZ, 30UZ), winsGold)) {
                outOfReach += isoDate(day) + ' ';
            }
        }
        QCOMPARE(outOfReach.c_str(), "");
        QCOMPARE_GT(bronzes, 300); // At the first try.
        QCOMPARE_LT(golds, 365 / 10);
    }

    void theNextMedalIsInSightAndANewOneIsCelebratedOnce()
    {
        ScriptedFrontEnd ui;
        ui.navigator.start();
        const MedalScores medals = dailyChallenge(kFriday).medals;
        const auto medalRow = [&] {
            const std::vector<PanelRow> rows = panelOf(ui.game().session());
            const auto row = std::ranges::find(rows, PanelRow::Field::Medal, &PanelRow::field);
            return row == rows.end() ? PanelRow() : *row;
        };
        playDaily(ui, kFriday - days(1), 1);
        QVERIFY(!bannerOf(ui.game().session())->medal);
        QVERIFY(medalRow().medal == Medal::Bronze);

        playDaily(ui, kFriday, medals.of(Medal::Bronze));
        QVERIFY(medalRow().medal == Medal::Silver);
        QCOMPARE(english(medalRow().value), std::to_string(medals.of(Medal::Silver)));
        QCOMPARE(bannerOf(ui.game().session())->feat, Feat::Medal);
        QCOMPARE(english(ui.game().result().notes.at(0)), "2-day streak");

        playDaily(ui, kFriday, medals.of(Medal::Bronze));
        QVERIFY(bannerOf(ui.game().session())->medal == Medal::Bronze);
        QVERIFY(!bannerOf(ui.game().session())->feat);
    }

    void theStarThatEarnsASnakeSaysSoOnce()
    {
        ScriptedFrontEnd ui;
        const auto folder = ui.profile.folder() / "progress" / "campaign";
        QVERIFY(makeFolder(folder));
        for (const char* name : {"2_3", "3_3", "4_3"}) {
            QVERIFY(writeFile(folder / (std::string(name) + ".snakegame"), ""));
        }
        ui.navigator.start();
        for (const bool isFirstPass : {true, false}) {
            QVERIFY(ui.navigator.play({.mode = Mode::Campaign, .level = 1}));
            const Game& game = ui.game().session().game();
            while (!game.isOver()) {
                ui.step(arrowFor(normalMove(game.position(), kFirstSnake)));
            }
            QCOMPARE(game.status(), Status::Won);
            QCOMPARE(ui.game().result().newSkin == Skin::Ladybird, isFirstPass);
            QCOMPARE(english(ui.game().result().notes.at(0)).contains("Ladybird"), isFirstPass);
        }
    }

    void theCalendarShowsEachDaysMedalAndOutlivesTheScores()
    {
        ScriptedFrontEnd ui;
        ui.navigator.start();
        playDaily(ui, kFriday - days(1), 1);
        playDaily(ui, kFriday, dailyChallenge(kFriday).medals.of(Medal::Silver));
        std::filesystem::remove_all(ui.profile.scores().folder());

        const Calendar calendar = dailySheetOn(ui.navigator, kFriday).calendar.value();
        QCOMPARE(calendar.days.size(), 4 * 7 + 5);
        QCOMPARE(calendar.days.front().number, 23);
        QCOMPARE(std::ranges::count(calendar.days, true, &Calendar::Day::isPlayed), 2);
        QCOMPARE(english(calendar.days.back().words), "2026-12-25 · Silver");
        QCOMPARE(english(calendar.prizes.at(0).name), "Bronze won");
        QCOMPARE(english(calendar.prizes.at(2).name), "Gold");
        QCOMPARE(english(calendar.tally), "Gold 0 · Silver 1 · Bronze 0");
    }
};

QTEST_APPLESS_MAIN(DailyTest)
#include "daily_test.moc"
