#include "core/bots/seat_trial.h"

#include "core/bots/crew.h"
#include "core/bots/many_games.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace snake {
namespace {

struct RoundResult {
    std::optional<SnakeId> winner;
};

std::optional<RoundResult> firstRoundOf(GameSetup match, int seed, const Effort& effort)
{
    match.seed = Seed{static_cast<std::uint64_t>(seed)};
    Game game(std::move(match));
    Crew bots(game.setup());
    while (!game.isRoundOver()) {
        if (effort.isSpent()) {
            return std::nullopt;
        }
        bots.steer(game);
        game.tick();
    }
    return RoundResult{game.roundWinner()};
}

} // namespace

int SeatWins::decided() const
{
    return std::accumulate(wins.begin(), wins.end(), 0);
}

std::optional<SnakeId> SeatWins::oddSeat() const
{
    // Three standard deviations: of six equal seats, one strays so far in under 2 % of trials.
    const double share = 1 / static_cast<double>(wins.size());
    const double expected = decided() * share;
    const auto strayOf = [expected](int won) { return std::abs(won - expected); };
    // Of two that stray alike, as the seats of a duel do, the one ahead.
    const auto furthest =
        std::ranges::max_element(wins, {}, [&](int won) { return std::pair(strayOf(won), won); });
    if (strayOf(*furthest) <= 3 * std::sqrt(expected * (1 - share))) {
        return std::nullopt;
    }
    return static_cast<SnakeId>(furthest - wins.begin());
}

SeatWins trySeats(GameSetup match, const Effort& effort)
{
    match.drivers.fill(Driver::NormalBot);
    SeatWins seats{.wins = std::vector<int>(static_cast<std::size_t>(match.rules.snakes))};
    const auto play = [&](int seed) { return firstRoundOf(match, seed, effort); };
    for (const RoundResult round : playInParallel(kSeatMatches, effort, play)) {
        ++seats.matches;
        if (round.winner) {
            ++seats.wins[std::to_underlying(*round.winner)];
        }
    }
    return seats;
}

} // namespace snake
