// Duels between the opponents, and how long they think. An argument sets the duels (200).

#include "core/library/map_library.h"
#include "tests/bench/figures.h"
#include "tests/core/ai/duels.h"

#include <iostream>
#include <string>

using namespace snake;
using namespace snake::test;

namespace {

/// Far from the seeds that the opponents were tuned on.
constexpr std::uint64_t kFirstSeed = 1'000'000'000;

std::vector<Map> arenas()
{
    std::vector<Map> maps;
    for (const std::string_view id : builtInMapIds()) {
        if (id.starts_with(kArenaPrefix)) {
            maps.push_back(*builtInMap(id));
        }
    }
    return maps;
}

/// `winsOn(arena, seed)` is called for each of `seeds`, on the arenas in turn.
template <typename Wins>
int sumOver(int seeds, Wins winsOn)
{
    const std::vector<Map> maps = arenas();
    int wins = 0;
    for (std::size_t number = 0; std::cmp_less(number, seeds); ++number) {
        wins += winsOn(maps[number % maps.size()], Seed{kFirstSeed + number});
    }
    return wins;
}

void reportDuels(const char* name, ControllerKind bot, ControllerKind below, int seeds)
{
    const int won = sumOver(
        seeds, [&](const Map& arena, Seed seed) { return duelsWon(arena, bot, below, seed); });
    std::cout << name << ": " << won << " of " << 2 * seeds << " matches, seats swapped\n";
}

void reportSeats(int matches)
{
    const int won = sumOver(matches, [](const Map& arena, Seed seed) {
        return firstSeatWins(
                   duelSetup(arena, ControllerKind::NormalBot, ControllerKind::NormalBot, seed))
                   ? 1
                   : 0;
    });
    std::cout << "Normal against Normal: the first seat wins " << won << " of " << matches << '\n';
}

void reportSlowestTick(const char* name, const Map& map)
{
    GameSetup setup = duelSetup(map, {}, {}, Seed{kFirstSeed});
    setup.rules.snakes = kMaxSnakes;
    setup.controllers.fill(ControllerKind::HardBot);
    Game game(setup);
    BotControllers bots(setup);
    double slowest = 0;
    for (; !game.isRoundOver(); game.tick()) {
        slowest = std::max(slowest, bench::processorMilliseconds([&] { bots.steer(game); }));
    }
    std::cout << "Six Hard bots, " << name << ": at most " << bench::decimal(slowest, 2)
              << " ms of processor time in a tick of " << game.interval().count() << " ms\n";
}

Map largestArena()
{
    Map map = emptyField({kFieldSide.max, kFieldSide.max});
    for (int seat = 1; seat < kMaxSnakes; ++seat) {
        map.tiles[{40 * seat, 45 * seat}] = Tile::start(Heading::Right);
    }
    return map;
}

} // namespace

int main(int argc, char* argv[])
{
    std::cout << std::unitbuf;
    const int duels = argc > 1 ? std::max(2, std::stoi(argv[1])) : 200;
    reportDuels("Normal beats Easy", ControllerKind::NormalBot, ControllerKind::EasyBot, duels / 2);
    reportDuels("Hard beats Normal", ControllerKind::HardBot, ControllerKind::NormalBot, duels / 2);
    reportSeats(duels);
    reportSlowestTick("default arena", *builtInMap(kDefaultArenaId));
    reportSlowestTick("256x256", largestArena());
}
