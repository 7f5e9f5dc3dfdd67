#include "core/ai/solver/trial.h"

#include "core/ai/solver/parallel.h"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <numeric>

namespace snake {
namespace {

constexpr Tick kStallTicksPerCell = 10;
constexpr Tick kMovesBetweenReports = 4096;

std::variant<Game, Recorder> start(GameSetup setup, AutopilotGame::Presses presses)
{
    std::replace(setup.controllers.begin(), setup.controllers.begin() + setup.rules.snakes,
                 ControllerKind::Person, ControllerKind::Autopilot);
    if (presses == AutopilotGame::Presses::Keep) {
        return Recorder(std::move(setup));
    }
    return Game(std::move(setup));
}

struct RoundResult {
    std::optional<SnakeId> winner;
};

std::optional<RoundResult> firstRoundOf(GameSetup match, int seed, const Budget& budget)
{
    match.seed = Seed{static_cast<std::uint64_t>(seed)};
    Game game(std::move(match));
    BotControllers bots(game.setup());
    while (!game.isRoundOver()) {
        if (budget.isSpent()) {
            return std::nullopt;
        }
        bots.steer(game);
        game.tick();
    }
    return RoundResult{game.roundWinner()};
}

} // namespace

AutopilotGame::AutopilotGame(GameSetup setup, Presses presses)
    : m_play(start(std::move(setup), presses))
    , m_bots(game().setup())
{
}

const Game& AutopilotGame::game() const
{
    const auto* recorder = std::get_if<Recorder>(&m_play);
    return recorder ? recorder->game() : std::get<Game>(m_play);
}

std::optional<Verdict> AutopilotGame::verdict() const
{
    switch (game().status()) {
    case Status::Won: return Verdict::Won;
    case Status::TimeUp: return Verdict::TimeUp;
    case Status::Dead:
    case Status::Beaten:
    case Status::Abandoned: return Verdict::Lost;
    case Status::Running: break;
    }
    const Tick limit = kStallTicksPerCell * game().setup().map.size().area();
    return game().isStuck() || game().ticks() - m_lastMeal >= limit
               ? std::optional(Verdict::Stalled)
               : std::nullopt;
}

void AutopilotGame::step()
{
    if (verdict()) {
        return;
    }
    const int eaten = game().tally().eaten;
    std::visit(
        [this](auto& play) {
            m_bots.steer(play);
            play.tick();
        },
        m_play);
    if (game().tally().eaten != eaten) {
        m_lastMeal = game().ticks();
    }
}

int AutopilotGame::covered() const
{
    const CellSet& foodCells = game().position().foodCells();
    return static_cast<int>(std::ranges::count_if(
        game().snake().body(), [&](Cell cell) { return foodCells.contains(cell); }));
}

void TrialReport::add(const AutopilotGame& play)
{
    const Game& game = play.game();
    ++games;
    cellsCovered += play.covered();
    foodCells += game.position().foodCells().count();
    switch (*play.verdict()) {
    case Verdict::Won:
        ++won;
        movesInWins += game.ticks();
        break;
    case Verdict::Lost: ++lost; break;
    case Verdict::Stalled: ++stalled; break;
    case Verdict::TimeUp: ++timeUp; break;
    }
}

std::optional<double> TrialReport::meanMoves() const
{
    return won > 0 ? std::optional(static_cast<double>(movesInWins) / won) : std::nullopt;
}

double TrialReport::meanFill() const
{
    return foodCells > 0 ? static_cast<double>(cellsCovered) / static_cast<double>(foodCells) : 0;
}

TrialReport runTrial(const GameSetup& setup, const TrialOptions& options)
{
    TrialReport report;
    double done = 0; // In games.
    std::mutex mutex;
    const auto advance = [&](double games) {
        done += games;
        if (options.onProgress) {
            const double share =
                report.games == options.games ? 1 : std::min(1.0, done / options.games);
            options.onProgress({report.games, options.games, share});
        }
    };
    runInParallel(options.games, options.threads, [&](int number) {
        GameSetup seeded = setup;
        seeded.seed = Seed{std::to_underlying(setup.seed) + static_cast<std::uint64_t>(number)};
        AutopilotGame play(std::move(seeded));
        const Game& game = play.game();
        const double cells = game.position().foodCells().count();
        double credited = 0;
        while (!play.verdict()) {
            play.step();
            if (game.ticks() % kMovesBetweenReports == 0) {
                const double share = std::clamp(game.tally().eaten / cells, credited, 1.0);
                const std::scoped_lock lock(mutex);
                advance(share - std::exchange(credited, share));
            }
        }
        const std::scoped_lock lock(mutex);
        report.add(play);
        advance(1 - credited);
    });
    return report;
}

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

SeatWins trySeats(GameSetup match, const Budget& budget)
{
    match.controllers.fill(ControllerKind::NormalBot);
    SeatWins seats{.wins = std::vector<int>(static_cast<std::size_t>(match.rules.snakes))};
    const auto play = [&](int seed) { return firstRoundOf(match, seed, budget); };
    for (const RoundResult round : playInParallel(kSeatMatches, budget, play)) {
        ++seats.matches;
        if (round.winner) {
            ++seats.wins[std::to_underlying(*round.winner)];
        }
    }
    return seats;
}

} // namespace snake
