// The figures of docs/autopilot.md. An argument sets the games on each empty field (1,000).

#include "core/bots/autopilot_game.h"
#include "core/storage/map_library.h"
#include "tests/bench/figures.h"

#include <cmath>
#include <iomanip>
#include <iostream>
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
    Sample fill; ///< In per cent.
    Sample milliseconds;
};

GameSetup setupOf(Map map, int length, int game)
{
    return {.map = std::move(map),
            .rules = {.length = length},
            .seed = Seed{kFirstSeed + static_cast<std::uint64_t>(game)}};
}

Figures measure(const Map& map, int length, int games)
{
    Figures figures;
    for (int number = 0; number < games; ++number) {
        AutopilotGame play(setupOf(map, length, number));
        figures.milliseconds.add(processorMilliseconds([&] {
            while (!play.verdict()) {
                play.step();
            }
        }));
        figures.won += play.verdict() == Verdict::Won ? 1 : 0;
        figures.lost += play.verdict() == Verdict::Lost ? 1 : 0;
        figures.stalled += play.verdict() == Verdict::Stalled ? 1 : 0;
        figures.moves.add(static_cast<double>(play.game().ticks()));
        figures.fill.add(100.0 * play.covered() / play.game().position().foodCells().count());
    }
    return figures;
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

void reportMaps(int games)
{
    std::cout << "\nBuilt-in maps, classic rules, " << games << " games each\n";
    std::cout << "map                won  lost stalled   mean fill, %  ms a game\n";
    Sample fills;
    for (const std::string_view id : builtInMapIds()) {
        const Figures figures = measure(*builtInMap(id), Rules().length, games);
        std::cout << std::left << std::setw(16) << id << std::right << ' ' << std::setw(5)
                  << figures.won << ' ' << std::setw(5) << figures.lost << ' ' << std::setw(7)
                  << figures.stalled << ' ' << std::setw(7) << decimal(figures.fill.mean(), 1)
                  << " +- " << std::setw(3) << decimal(figures.fill.standardError(), 1) << ' '
                  << std::setw(10) << decimal(figures.milliseconds.mean(), 1) << '\n';
        fills.add(figures.fill.mean());
    }
    std::cout << "mean fill over the maps: " << decimal(fills.mean(), 1) << " %\n";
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
    const int games = argc > 1 ? std::max(1, std::stoi(argv[1])) : 1000;
    const int fewerGames = std::max(1, games / 50);
    reportFields(games);
    reportFixedCycle(fewerGames);
    reportMaps(fewerGames);
    reportSlowestDecisions();
}
