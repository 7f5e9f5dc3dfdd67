#include "core/library/prepare_game.h"
#include "core/platform/system.h"
#include "core/profile/scores/table_id.h"
#include "core/screens/navigator.h"
#include "core/screens/pages/pages.h"
#include "core/screens/pages/sharing.h"
#include "core/text/dates.h"
#include "core/text/messages/common.h"
#include "core/text/messages/session.h"
#include "core/text/names.h"

namespace snake::screens {
namespace {

using std::chrono::days;
using std::chrono::sys_days;
using Scores = std::map<sys_days, Points>;

Calendar::Day dayIn(const Scores& scores, sys_days date)
{
    const auto number = static_cast<unsigned>(std::chrono::year_month_day(date).day());
    Calendar::Day day{.number = static_cast<int>(number), .isPlayed = scores.contains(date)};
    if (day.isPlayed) {
        day.medal = dailyChallenge(date).medals.wonBy(scores.at(date));
        day.words = msg::kPair(isoDate(date),
                               day.medal ? nameOf(*day.medal) : msg::kFinalScore(scores.at(date)));
    }
    return day;
}

Calendar calendarOf(const Scores& scores, sys_days today)
{
    Calendar calendar;
    const sys_days monday = today - (std::chrono::weekday(today) - std::chrono::Monday);
    for (sys_days date = monday - std::chrono::weeks(Calendar::kWeeks - 1); date <= today;
         date += days(1)) {
        calendar.days.push_back(dayIn(scores, date));
    }
    for (const Medal medal : kEnumerators<Medal>) {
        const bool isWon = calendar.days.back().medal >= medal;
        calendar.prizes.push_back({medal, dailyChallenge(today).medals.of(medal), isWon,
                                   isWon ? message("%1 won")(nameOf(medal)) : nameOf(medal)});
    }
    const auto count = [&scores](Medal medal) {
        return std::ranges::count(scores, medal, [](const Scores::value_type& played) {
            return dailyChallenge(played.first).medals.wonBy(played.second);
        });
    };
    calendar.tally = message("Gold %1 · Silver %2 · Bronze %3")(
        count(Medal::Gold), count(Medal::Silver), count(Medal::Bronze));
    return calendar;
}

} // namespace

FormSheet dailySheet(Navigator& navigator)
{
    return dailySheetOn(navigator, today());
}

FormSheet dailySheetOn(Navigator& navigator, sys_days day)
{
    const Progress& progress = navigator.profile().progress();
    const Scores scores = progress.dailyScores();
    const int streak = progress.dailyStreak(day);
    Text standing = streak > 0 ? msg::kStreak(streak) : message("Score today to start a streak");
    if (scores.contains(day)) {
        standing = msg::kPair(standing, message("Best today: %1")(scores.at(day)));
    }

    GameChoice choice = navigator.choiceFor(Way::Daily);
    choice.date = day;
    const GameSetup setup = prepareGame(choice, navigator.profile().maps()).value().setup;
    FormSheet sheet{
        .title = msg::kPair(nameOfWay(Way::Daily), isoDate(day)),
        .intro = message("The next challenge starts at midnight UTC (%1 your time).")(
            localTimeText(day + days(1))),
        .facts = {msg::kPair(nameOfBoard(setup), dailyChallenge(day).summary()), standing},
        .picture = setup.map,
        .start = [&navigator, choice] { navigator.play(choice); },
        .expiry = Expiry{day + days(1), [&navigator] { navigator.refresh(); }},
        .opening = setup,
        .calendar = calendarOf(scores, day)};
    const std::optional<Text> result = progress.dailyShareLine(day);
    if (const std::optional<StoredGame> best = progress.dailyBest(day); best && result) {
        sheet.links = {
            {msg::kRaceYourBest, kRaceKey, [&navigator, best] { navigator.race(best->file); }},
            {msg::kCopyResult, keyFor('C'),
             [&navigator, best, result] { copyStoredGame(navigator, *best, *result); }}};
    }
    return sheet;
}

} // namespace snake::screens
