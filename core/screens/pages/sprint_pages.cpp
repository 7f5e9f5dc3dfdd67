// The best times of all sprints, and the splits of one.

#include "core/analysis/assessment.h"
#include "core/library/prepare_game.h"
#include "core/platform/files.h"
#include "core/platform/system.h"
#include "core/profile/scores/sprint_history.h"
#include "core/screens/navigator.h"
#include "core/screens/pages/pages.h"
#include "core/screens/pages/replay_page.h"
#include "core/session/sprint.h"
#include "core/text/dates.h"
#include "core/text/messages/common.h"
#include "core/text/messages/session.h"
#include "core/text/names.h"

#include <algorithm>
#include <set>

namespace snake::screens {

namespace {

/// All that sprints can have in common but their goal.
struct SprintBoard {
    GameSetup setup; ///< To a full board.
    std::set<int> goals{};
};

void addSprint(std::vector<SprintBoard>& boards, GameSetup setup)
{
    const std::optional<int> goal = std::exchange(setup.rules.goal, std::nullopt);
    auto board = std::ranges::find(boards, tableOf(setup),
                                   [](const SprintBoard& known) { return tableOf(known.setup); });
    if (board == boards.end()) {
        board = boards.insert(board, SprintBoard{std::move(setup)});
        const int room = finishableGoalOf(board->setup).value_or(goalOf(Game(board->setup)));
        std::ranges::copy_if(kSprintGoals, std::inserter(board->goals, board->goals.end()),
                             [room](int usual) { return usual != kAllFoods && usual <= room; });
    }
    if (goal) {
        board->goals.insert(*goal);
    }
}

/// The usual board, and then each that has a time, the latest played first.
std::vector<SprintBoard> sprintBoardsOf(const Profile& profile)
{
    std::vector<SprintBoard> boards;
    addSprint(boards, prepareGame({.mode = Mode::Sprint}, profile.maps()).value().setup);
    for (const TableInfo& table : profile.scores().tables()) {
        if (!isSprint(table.mode)) {
            continue;
        }
        for (const StoredGame& row : profile.scores().rows(table.id, 1)) {
            if (auto game =
                    readRecordingUnplayed(readFile(row.file, kMaxRecordingBytes).value_or(""))) {
                addSprint(boards, std::move(game->setup));
            }
        }
    }
    return boards;
}

Row bestTimeRow(Navigator& navigator, GameSetup setup, std::optional<int> goal)
{
    setup.rules.goal = goal;
    const TableId table = tableOf(setup);
    const std::optional<StoredGame> best = ownBestIn(navigator.profile(), table);
    const Text attempts =
        plural("%1 attempt", "%1 attempts")(navigator.profile().scores().attempts(table));
    return {.label = best ? resultOf(*best) : message("No time yet"),
            .choose = [&navigator, setup = std::move(setup)] { navigator.playAgain(setup); },
            .detail = nameOfGoal(goal),
            .help = best ? msg::kPair(attempts, msg::kPair(nameOfPlayer(best->player),
                                                           localTimeText(best->date)))
                         : attempts};
}

/// Opens the replay just after `foods` have been eaten.
void watchFrom(Navigator& navigator, const Recording& sprint, int foods)
{
    Replayer replayer(sprint);
    while (!replayer.atEnd() && replayer.game().tally().eaten < foods) {
        replayer.step();
    }
    navigator.watch(sprint);
    dynamic_cast<ReplayPage&>(navigator.top()).session().seek(replayer.game().ticks());
}

} // namespace

Button bestTimesButton(Navigator& navigator)
{
    return {msg::kBestTimes, keyFor('B'), [&navigator] { navigator.go(Place::BestTimes); }};
}

Menu bestTimesMenu(Navigator& navigator)
{
    Menu menu{.title = msg::kBestTimes,
              .intro = message("Your quickest sprints, by board and goal. Choose one to run it.")};
    for (const SprintBoard& board : sprintBoardsOf(navigator.profile())) {
        Section section{.style = Section::Style::Grid, .heading = titleOfBoard(board.setup)};
        const std::optional<int> all = finishableGoalOf(board.setup);
        for (const int goal : board.goals) {
            if (goal != all) {
                section.rows.push_back(bestTimeRow(navigator, board.setup, goal));
            }
        }
        section.rows.push_back(bestTimeRow(navigator, board.setup, all));
        menu.sections.push_back(std::move(section));
    }
    return menu;
}

Menu splitsMenu(Navigator& navigator, const Recording& sprint, const SprintRun& rival)
{
    constexpr int kMostSplits = 200; // A thousand foods.
    const auto shared = std::make_shared<const Recording>(sprint);
    Section section{.style = Section::Style::Grid, .heading = titleOf(sprint.setup)};
    for (int from = 0; const SplitRow& split : splitsOf(replayed(sprint), rival, kMostSplits)) {
        section.rows.push_back(
            {.label = split.lead.empty() ? split.time : message("%1 (%2)")(split.time, split.lead),
             .choose = [&navigator, shared, from] { watchFrom(navigator, *shared, from); },
             .detail = nameOfGoal(split.foods),
             .help = message("Watch this part of the run.")});
        from = split.foods;
    }
    return {.title = message("Splits"),
            .sections = {section},
            .intro = message("Your time at every fifth food. A minus is ahead of the run to beat, "
                             "and a plus behind.")};
}

} // namespace snake::screens
