// Measures the level solver and the editor's test. docs/dev/bots.md has the figures.

#include "core/ai/solver/level_solver.h"
#include "core/analysis/assessment.h"
#include "core/editor/generators.h"
#include "core/formats/recording/move_script.h"
#include "core/library/prepare_game.h"
#include "core/model/random.h"
#include "tests/bench/figures.h"
#include "tests/support/campaign.h"

#include <algorithm>
#include <fstream>
#include <iostream>
#include <span>

using namespace snake;
using namespace snake::bench;

namespace {

GameSetup campaignSetup(int number)
{
    return setupOn(campaignLevel(number).value(), {.mode = Mode::Campaign}).value();
}

Tick movesIn(const std::string& script)
{
    Tick moves = 0;
    const std::string steps = readMoveScript(script).value();
    for (std::string_view rest = steps; !rest.empty();) {
        const ScriptStep step = takeStep(rest);
        moves += step.input ? 0 : step.count;
    }
    return moves;
}

void compareWithStoredSolutions()
{
    std::cout << "| Level | Stored solution | Solver | Processor time |\n|--:|--:|--:|--:|\n";
    std::ifstream scripts(SNAKE_CAMPAIGN_SOLUTIONS);
    Tick allStored = 0;
    Tick allFound = 0;
    std::string script;
    for (int number = kCampaignLevels.min; std::getline(scripts, script); ++number) {
        Tick found = 0;
        const double time = processorMilliseconds(
            [&] { found = solveLevel(campaignSetup(number)).game.value().outcome.ticks; });
        allStored += movesIn(script);
        allFound += found;
        std::cout << "| " << number << " | " << movesIn(script) << " | " << found << " | "
                  << decimal(time, 0) << " ms |\n";
    }
    std::cout << "| All | " << allStored << " | " << allFound << " | |\n\n";
}

void solveWithTwists()
{
    std::cout << "| Twist, on the campaign's levels | Solved in the editor's time | Mean moves "
                 "|\n|---|--:|--:|\n";
    for (const Twist twist : kEnumerators<Twist>) {
        int solved = 0;
        Tick moves = 0;
        for (int number = kCampaignLevels.min; number <= kCampaignLevels.max; ++number) {
            GameSetup level = campaignSetup(number);
            level.rules.twists = {twist};
            if (const auto game = solveLevel(level, Budget::of(usualTimeFor(level.map))).game) {
                ++solved;
                moves += game->outcome.ticks;
            }
        }
        std::cout << "| " << kTwistIds[twist] << " | " << solved << " | "
                  << moves / std::max(1, solved) << " |\n";
    }
    std::cout << '\n';
}

/// By the clock on the wall, since the test uses every core.
void timeTheTest(const char* kind, const std::vector<Map>& maps)
{
    std::vector<Milliseconds> times;
    int settled = 0;
    std::optional<int> fewestGames;
    for (const Map& map : maps) {
        const auto start = Budget::Clock::now();
        const Assessment found = assess(map, Budget::of(usualTimeFor(map))).value();
        times.push_back(std::chrono::duration_cast<Milliseconds>(Budget::Clock::now() - start));
        settled += found.needsMoreTime ? 0 : 1;
        if (found.difficulty || found.seats) {
            const int games = found.seats ? found.seats->matches : found.difficulty->tries;
            fewestGames = std::min(games, fewestGames.value_or(games));
        }
    }
    std::ranges::sort(times);
    std::cout << "| " << kind << " | " << settled << " of " << maps.size() << " | "
              << times[times.size() / 2].count() << " ms | " << times.back().count() << " ms | "
              << (fewestGames ? std::to_string(*fewestGames) : "") << " |\n";
}

/// Thirty maps of the editor's default size, from its generators.
std::vector<Map> generatedMaps(const MapInfo& info, int starts)
{
    constexpr std::array kLayouts{editor::Layout::Maze, editor::Layout::Rooms,
                                  editor::Layout::Scatter};
    std::vector<Map> maps;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        Tiles& tiles = maps.emplace_back(info, editor::generate(kLayouts[seed % kLayouts.size()],
                                                                {30, 22}, Seed{seed}))
                           .tiles;
        Random random(Seed{seed});
        while (std::ssize(startsOf(tiles)) < starts) {
            const Cell cell{1 + random.below(27), 1 + random.below(20)};
            if (tiles[cell] == Tile::floor()
                && tiles[shifted(cell, Heading::Right)] == Tile::floor()) {
                tiles[cell] = Tile::start(Heading::Right);
            }
        }
    }
    return maps;
}

void timeTheTests()
{
    std::cout << "| The editor's test | Settled | Median | Slowest | Fewest tries or matches "
                 "|\n|---|--:|--:|--:|--:|\n";
    std::vector<Map> campaign;
    for (int number = kCampaignLevels.min; number <= kCampaignLevels.max; ++number) {
        campaign.push_back(campaignLevel(number).value());
    }
    timeTheTest("The campaign's levels", campaign);
    timeTheTest("30×22, no goal", generatedMaps({}, 1));
    timeTheTest("30×22, 15 foods", generatedMaps({.goal = 15}, 1));
    timeTheTest("30×22, 10 foods, 3 rivals", generatedMaps({.goal = 10, .rivals = 3}, 4));
    timeTheTest("30×22, an arena for 4", generatedMaps({}, 4));
}

} // namespace

int main(int argc, char** argv)
{
    const std::span arguments(argv, static_cast<std::size_t>(argc));
    const auto wants = [&](std::string_view part) {
        return argc == 1 || std::ranges::count(arguments, part) > 0;
    };
    if (wants("--campaign")) {
        compareWithStoredSolutions();
    }
    if (wants("--twists")) {
        solveWithTwists();
    }
    if (wants("--editor")) {
        timeTheTests();
    }
}
