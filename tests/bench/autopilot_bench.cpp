// The figures of docs/dev/bots.md. Arguments, all optional:
//   a number     the games on each empty field (1,000); the other tables have a share of it
//   --fields, --walls, --maps, --levels, --slowest     only those tables
//   folders      where the levels are, if not where Debian puts them

#include "core/ai/solver/trial.h"
#include "core/library/map_file.h"
#include "core/library/map_library.h"
#include "tests/bench/figures.h"
#include "tests/support/winnable_maps.h"

#include <cmath>
#include <iomanip>
#include <iostream>
#include <set>
#include <string>

using namespace snake;
using namespace snake::bench;

namespace {

/// Far from the seeds that the autopilot was tuned on.
constexpr std::uint64_t kFirstSeed = 1'000'000'000;

class Sample {
public:
    void add(double value)
    {
        ++m_count;
        m_sum += value;
        m_squares += value * value;
    }

    [[nodiscard]] double mean() const { return m_sum / m_count; }

    [[nodiscard]] double standardError() const
    {
        const double variance = std::max(0.0, m_squares / m_count - mean() * mean());
        return std::sqrt(variance / std::max(1, m_count - 1));
    }

private:
    int m_count = 0;
    double m_sum = 0;
    double m_squares = 0;
};

struct Figures {
    int won = 0;
    int lost = 0;
    int stalled = 0;
    Sample moves;
    Sample fill;              ///< In per cent.
    Sample shareOfFixedCycle; ///< Of the N²/4 moves that it takes to follow one.
    Sample milliseconds;

    void play(GameSetup setup)
    {
        AutopilotGame game(std::move(setup));
        milliseconds.add(processorMilliseconds([&] {
            while (!game.verdict()) {
                game.step();
            }
        }));
        won += game.verdict() == Verdict::Won ? 1 : 0;
        lost += game.verdict() == Verdict::Lost ? 1 : 0;
        stalled += game.verdict() == Verdict::Stalled ? 1 : 0;
        const auto ticks = static_cast<double>(game.game().ticks());
        const double cells = game.game().position().foodCells().count();
        moves.add(ticks);
        fill.add(100 * game.covered() / cells);
        shareOfFixedCycle.add(4 * ticks / (cells * cells));
    }
};

Seed seedOf(int game)
{
    return Seed{kFirstSeed + static_cast<std::uint64_t>(game)};
}

GameSetup setupOf(Map map, int length, int game)
{
    return {.map = std::move(map), .rules = {.length = length}, .seed = seedOf(game)};
}

Figures measure(const Map& map, int length, int games)
{
    Figures figures;
    for (int number = 0; number < games; ++number) {
        figures.play(setupOf(map, length, number));
    }
    return figures;
}

/// Every second map wraps and has two pairs of portals.
GameSetup winnableSetup(Size floor, int wallPercent, int game)
{
    return setupOf(test::mapOf({.floor = floor,
                                .wallPercent = wallPercent,
                                .wraps = game % 2 == 1,
                                .portalPairs = game % 2 * 2,
                                .seed = seedOf(game)}),
                   Rules().length, game);
}

/// Up the first column and to and fro down the rest, on a square field with an even side.
Heading roundFixedCycle(Cell cell, int side)
{
    if (cell.x == 1) {
        return cell.y == 1 ? Heading::Right : Heading::Up;
    }
    if (cell.y % 2 == 1) {
        return cell.x == side ? Heading::Down : Heading::Right;
    }
    return cell.x == 2 && cell.y != side ? Heading::Down : Heading::Left;
}

/// A peer whose published figure shows that moves are counted alike here and there.
void reportFixedCycle(int games)
{
    constexpr int kSide = 30;
    Sample moves;
    for (int number = 0; number < games; ++number) {
        Game game(setupOf(emptyField({kSide, kSide}), 1, number));
        for (; !game.isOver(); game.tick()) {
            game.press(inputFor(roundFixedCycle(game.snake().head(), kSide)));
        }
        moves.add(static_cast<double>(game.ticks()));
    }
    std::cout << "30x30, a fixed cycle, " << games << " games: " << decimal(moves.mean(), 0)
              << " +- " << decimal(moves.standardError(), 0) << " moves (published: 202490)\n";
}

void reportFields(int games)
{
    std::cout << "Empty fields, length 1, one food, " << games << " games each\n";
    std::cout << "field   won  lost stalled      mean moves  ms a game  twanvl/snake's best\n";
    for (const auto& [side, peer] : {std::pair(10, 1026), {20, 11'196}, {30, 47'265}}) {
        const Figures figures = measure(emptyField({side, side}), 1, games);
        std::cout << side << 'x' << side << ' ' << std::setw(5) << figures.won << ' '
                  << std::setw(5) << figures.lost << ' ' << std::setw(7) << figures.stalled << ' '
                  << std::setw(8) << decimal(figures.moves.mean(), 0) << " +- " << std::setw(3)
                  << decimal(figures.moves.standardError(), 0) << ' ' << std::setw(10)
                  << decimal(figures.milliseconds.mean(), 1) << ' ' << std::setw(20) << peer
                  << '\n';
    }
}

void reportWalls(int games)
{
    std::cout << "\nMaps with a cycle built in, classic rules, a new map for each game\n";
    std::cout << "floor walls, %   won games  mean moves   of a fixed cycle's  ms a game\n";
    for (const auto& [floor, fewer] :
         {std::pair(Size{10, 9}, 1), {{17, 15}, 10}, {{28, 26}, 50}, {{64, 64}, 500}}) {
        for (const int wallPercent : {10, 17, 25}) {
            const int count = std::max(1, games / fewer);
            Figures figures;
            for (int number = 0; number < count; ++number) {
                figures.play(winnableSetup(floor, wallPercent, number));
            }
            std::cout << floor.width << 'x' << std::left << std::setw(2) << floor.height
                      << std::right << std::setw(9) << wallPercent << std::setw(6) << figures.won
                      << std::setw(6) << count << std::setw(12) << decimal(figures.moves.mean(), 0)
                      << std::setw(12) << decimal(figures.shareOfFixedCycle.mean(), 3) << " +- "
                      << decimal(figures.shareOfFixedCycle.standardError(), 3) << std::setw(11)
                      << decimal(figures.milliseconds.mean(), 1) << '\n';
        }
    }
}

void reportFills(const std::string& title, const std::vector<std::pair<std::string, Map>>& maps,
                 int games)
{
    std::cout << '\n' << title << ", classic rules, " << games << " games each\n";
    std::cout << "map                  won  lost stalled   mean fill, %  ms a game\n";
    Sample fills;
    for (const auto& [name, map] : maps) {
        const Figures figures = measure(map, Rules().length, games);
        std::cout << std::left << std::setw(18) << name << std::right << ' ' << std::setw(5)
                  << figures.won << ' ' << std::setw(5) << figures.lost << ' ' << std::setw(7)
                  << figures.stalled << ' ' << std::setw(7) << decimal(figures.fill.mean(), 1)
                  << " +- " << std::setw(3) << decimal(figures.fill.standardError(), 1) << ' '
                  << std::setw(10) << decimal(figures.milliseconds.mean(), 1) << '\n';
        fills.add(figures.fill.mean());
    }
    std::cout << "mean fill over the maps: " << decimal(fills.mean(), 1) << " %\n";
}

void reportMaps(int games)
{
    std::vector<std::pair<std::string, Map>> maps;
    for (const std::string_view id : builtInMapIds()) {
        maps.emplace_back(id, *builtInMap(id));
    }
    reportFills("Built-in maps", maps, games);
}

void reportLevels(const std::filesystem::path& folder, int games)
{
    if (!is_directory(folder)) {
        std::cout << '\n' << folder.string() << " is missing\n";
        return;
    }
    const std::set<std::filesystem::path> files(std::filesystem::directory_iterator(folder), {});
    std::vector<std::pair<std::string, Map>> maps;
    for (const std::filesystem::path& file : files) {
        if (auto map = readMapFile(file).map) {
            maps.emplace_back(file.stem().string(), std::move(*map));
        }
    }
    reportFills(folder.string(), maps, games);
}

void reportSlowest(const char* name, const GameSetup& setup, Tick moves)
{
    AutopilotGame play(setup);
    double slowest = 0;
    while (!play.verdict() && play.game().ticks() < moves) {
        slowest = std::max(slowest, processorMilliseconds([&] { play.step(); }));
    }
    std::cout << std::left << std::setw(44) << name << std::right << ' ' << std::setw(6)
              << decimal(slowest, 2) << " ms\n";
}

void reportSlowestDecisions()
{
    std::cout << "\nThe slowest move, in processor time\n";
    constexpr Tick kMoves = 100'000;
    const Map largest = emptyField({kFieldSide.max, kFieldSide.max});
    Map withoutLanes = largest;
    withoutLanes.tiles[{100, 100}] = Tile::wall();
    reportSlowest("classic, a whole game", setupOf(*builtInMap(kDefaultMapId), 5, 0), kMoves);
    constexpr Tick kWholeGame = std::numeric_limits<Tick>::max();
    Map withoutCycle = emptyField({64, 64});
    withoutCycle.tiles[{10, 10}] = withoutCycle.tiles[{50, 50}] = Tile::wall();
    reportSlowest("64x64, a quarter walls, a whole game", winnableSetup({64, 64}, 25, 0),
                  kWholeGame);
    reportSlowest("64x64 with no cycle, a whole game", setupOf(withoutCycle, 5, 0), kWholeGame);
    reportSlowest("256x256, first 100,000 moves", setupOf(largest, 5, 0), kMoves);
    reportSlowest("the same from length 30,000", setupOf(largest, 30'000, 0), kMoves);
    reportSlowest("256x256 without lanes, first 100,000 moves", setupOf(withoutLanes, 5, 0),
                  kMoves);
    reportSlowest("the same from length 30,000", setupOf(withoutLanes, 30'000, 0), kMoves);
}

} // namespace

int main(int argc, char* argv[])
{
    std::cout << std::unitbuf;
    int games = 1000;
    std::set<std::string> parts;
    std::vector<std::filesystem::path> folders;
    for (const std::string& argument : std::vector<std::string>(argv + 1, argv + argc)) {
        if (argument.starts_with("--")) {
            parts.insert(argument);
        } else if (std::filesystem::is_directory(argument)) {
            folders.emplace_back(argument);
        } else {
            games = std::max(1, std::stoi(argument));
        }
    }
    if (folders.empty()) {
        folders = {"/usr/share/games/nsnake/levels", "/usr/share/gnome-nibbles/levels"};
    }
    const auto wants = [&](const char* part) { return parts.empty() || parts.contains(part); };
    const int fewerGames = std::max(1, games / 50);
    if (wants("--fields")) {
        reportFields(games);
        reportFixedCycle(fewerGames);
    }
    if (wants("--walls")) {
        reportWalls(games);
    }
    if (wants("--maps")) {
        reportMaps(fewerGames);
    }
    if (wants("--levels")) {
        for (const std::filesystem::path& folder : folders) {
            reportLevels(folder, std::max(1, games / 1000));
        }
    }
    if (wants("--slowest")) {
        reportSlowestDecisions();
    }
}
