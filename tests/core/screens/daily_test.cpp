#include "core/ai/bot_controllers.h"
#include "core/screens/hud/banners.h"
#include "core/screens/hud/panel.h"
#include "core/screens/pages/pages.h"
#include "core/text/dates.h"
#include "core/text/messages/common.h"
#include "tests/core/screens/scripted_front_end.h"
#include "tests/support/drive_game.h"

#include <QTest>

using namespace snake;
using namespace snake::test;
using namespace std::chrono;
using screens::Calendar;

namespace {

constexpr sys_days kFriday = 2026y / 12 / 25;

/// The medal that a bot wins, if it stops on reaching `wanted`. One in a hurry dashes, or plays
/// three gears up.
std::optional<Medal> medalOf(ControllerKind player, sys_days day, Medal wanted, bool hurries)
{
    constexpr Tick kPatience = 10'000;
    const DailyChallenge daily = dailyChallenge(day);
    Game game(GameSetup{.mode = Mode::Daily,
                        .map = builtInMap(daily.mapId).value(),
                        .rules = daily.rules,
                        .seed = daily.seed});
    for (int shift = 0; hurries && shift < 3; ++shift) {
        game.press(Input::Faster);
    }
    const auto bot = makeBot(player);
    while (!game.isOver() && game.tally().score < daily.medals.of(wanted)
           && game.ticks() < kPatience) {
        const Heading heading = bot->choose(game.position(), kFirstSnake);
        if (hurries || heading != game.snake().heading()) {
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
    const auto bot = makeBot(ControllerKind::NormalBot);
    ui.press(Key::Enter);
    while (!game.isOver()) {
        ui.step(arrowFor(game.tally().score < score ? bot->choose(game.position(), kFirstSnake)
                                                    : clockwise(game.snake().heading())));
    }
}

std::string english(const Text& text)
{
    return text.in(Language::English);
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
        qInfo() << "SUMS" << sums[0] << sums[1] << sums[2];
        QCOMPARE(sums[0], 1);
        QCOMPARE(sums[1], 1);
        QCOMPARE(sums[2], 1);
    }

    void overAYearBronzeIsEasyAndGoldIsHardButPossible()
    {
        using enum ControllerKind;
        int bronzes = 0;
        int golds = 0;
        std::string outOfReach;
        for (sys_days day = 2027y / 1 / 1; day < sys_days(2028y / 1 / 1); day += days(1)) {
            const std::optional<Medal> careless = medalOf(EasyBot, day, Medal::Gold, false);
            bronzes += careless ? 1 : 0;
            golds += careless == Medal::Gold ? 1 : 0;
            const auto winsGold = [day](ControllerKind bot) {
                return medalOf(bot, day, Medal::Gold, true) == Medal::Gold;
            };
            if (std::ranges::none_of(std::array{NormalBot, Autopilot, HardBot}, winsGold)) {
                outOfReach += isoDate(day) + ' ';
                qInfo() << "SUMS" << dailyChallenge(day).mapId.data() << english(dailyChallenge(day).summary()).c_str();
            }
        }
        qInfo() << "SUMS" << bronzes << golds;
        QCOMPARE(outOfReach.c_str(), "");
        QCOMPARE_GT(bronzes, 300); // At the first try.
        QCOMPARE_LT(golds, 20);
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
