#include "core/bots/difficulty.h"

#include "core/bots/many_games.h"
#include "core/bots/slow_player.h"

#include <algorithm>
#include <functional>
#include <map>

namespace snake {
namespace {

/// `percent` of `moves`, rounded up to a multiple of five.
Tick roundedShare(Tick moves, int percent)
{
    return (moves * percent + 499) / 500 * 5;
}

/// What the quickest `percent` of the passes needed.
Tick movesOfQuickest(const std::vector<Tick>& passes, std::size_t percent)
{
    return passes.empty() ? 0 : passes[passes.size() * percent / 100];
}

} // namespace

int Difficulty::percentPassed() const
{
    return tries == 0 ? 0 : (100 * static_cast<int>(passes.size()) + tries / 2) / tries;
}

Grade Difficulty::grade() const
{
    const int percent = percentPassed();
    if (percent >= 50) {
        return percent >= 80 ? Grade::Easy : Grade::Medium;
    }
    return percent >= 20 ? Grade::Hard : Grade::VeryHard;
}

Difficulty difficultyOf(const GameSetup& level, const Effort& effort)
{
    const Reflexes reflexes = reflexesIn(level.rules.gear);
    const auto attempt = [&](int number) {
        return attemptLevel(level, reflexes, Seed{static_cast<std::uint64_t>(number)}, effort);
    };
    Difficulty difficulty;
    std::map<Cell, int> deaths;
    for (Attempt& game : playInParallel(kSlowTries, effort, attempt)) {
        const Outcome outcome = game.recording.outcome;
        ++difficulty.tries;
        if (outcome.status == Status::Won) {
            difficulty.passes.push_back(outcome.ticks);
            if (!difficulty.quickest || outcome.ticks < difficulty.quickest->outcome.ticks) {
                difficulty.quickest = std::move(game.recording);
            }
        } else if (outcome.status == Status::Dead) {
            ++deaths[game.head];
        } else if (outcome.status == Status::TimeUp) {
            ++difficulty.outOfTime;
        }
    }
    for (const auto& [cell, count] : deaths) {
        difficulty.deaths.push_back({cell, count});
    }
    std::ranges::sort(difficulty.passes);
    std::ranges::stable_sort(difficulty.deaths, std::greater(), &DeathSpot::deaths);
    return difficulty;
}

StarMoves suggestedStars(Tick fewestMoves, const Difficulty& difficulty)
{
    const Tick three = std::max({Tick{5}, roundedShare(fewestMoves, 110),
                                 roundedShare(movesOfQuickest(difficulty.passes, 40), 100)});
    return {three, roundedShare(three, 135)};
}

} // namespace snake
