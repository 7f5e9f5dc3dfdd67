#include "core/bots/trial.h"

#include <algorithm>
#include <mutex>
#include <thread>

namespace snake {
namespace {

constexpr Tick kMovesBetweenReports = 4096;

TrialLoss lossOf(const Game& game)
{
    // In a match, a dead snake may have left the board.
    const Snake& snake = game.snake();
    return {.seed = game.setup().seed,
            .tick = game.ticks(),
            .head = snake.length() > 0 ? snake.head() : snake.death()->cell,
            .cause = snake.death().transform([](Death death) { return death.cause; })};
}

/// The games of a trial, which any number of threads take one after another.
class Trial {
public:
    Trial(const GameSetup& setup, const TrialOptions& options) : m_setup(setup), m_options(options)
    {
    }

    void work()
    {
        while (const auto seed = takeSeed()) {
            play(*seed);
        }
    }

    /// Once no thread works any more.
    TrialReport takeReport()
    {
        // The difference is right even where the seeds wrap round.
        std::ranges::sort(m_report.losses, {}, [this](const TrialLoss& loss) {
            return std::to_underlying(loss.seed) - std::to_underlying(m_setup.seed);
        });
        return std::move(m_report);
    }

private:
    std::optional<Seed> takeSeed()
    {
        const std::scoped_lock lock(m_mutex);
        if (m_begun >= m_options.games || m_options.stop.stop_requested()) {
            return std::nullopt;
        }
        return Seed{std::to_underlying(m_setup.seed) + static_cast<std::uint64_t>(m_begun++)};
    }

    void play(Seed seed)
    {
        GameSetup setup = m_setup;
        setup.seed = seed;
        AutopilotGame play(std::move(setup));
        const Game& game = play.game();
        const double cells = game.position().foodCells().count();
        double credited = 0;
        while (!play.verdict()) {
            if (m_options.stop.stop_requested()) {
                return;
            }
            play.step();
            if (game.ticks() % kMovesBetweenReports == 0) {
                const double share = std::clamp(game.tally().eaten / cells, credited, 1.0);
                const std::scoped_lock lock(m_mutex);
                advance(share - std::exchange(credited, share));
            }
        }
        const std::scoped_lock lock(m_mutex);
        m_report.add(play);
        advance(1 - credited);
    }

    void advance(double games)
    {
        m_done += games;
        if (m_options.onProgress) {
            const bool isComplete = m_report.games == m_options.games;
            const double share = isComplete ? 1 : std::min(1.0, m_done / m_options.games);
            m_options.onProgress({m_report.games, m_options.games, share});
        }
    }

    const GameSetup& m_setup;
    const TrialOptions& m_options;
    std::mutex m_mutex;
    int m_begun = 0;
    double m_done = 0; ///< In games.
    TrialReport m_report;
};

} // namespace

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
    case Verdict::Lost:
        ++lost;
        losses.push_back(lossOf(game));
        break;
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
    const int cores = static_cast<int>(std::thread::hardware_concurrency());
    const int threads = std::min(options.threads > 0 ? options.threads : cores, options.games);
    Trial trial(setup, options);
    {
        std::vector<std::jthread> others;
        for (int thread = 1; thread < threads; ++thread) {
            others.emplace_back([&trial] { trial.work(); });
        }
        trial.work();
    }
    return trial.takeReport();
}

} // namespace snake
