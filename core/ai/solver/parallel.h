#pragma once

#include "core/ai/search/budget.h"

#include <algorithm>
#include <atomic>
#include <thread>
#include <type_traits>
#include <vector>

namespace snake {

/// Calls `job(0)` to `job(count - 1)` on so many threads, or with 0 on one for each core.
void runInParallel(int count, int threads, auto job)
{
    std::atomic<int> next = 0;
    const auto work = [&] {
        for (int number = next++; number < count; number = next++) {
            job(number);
        }
    };
    const int cores = static_cast<int>(std::thread::hardware_concurrency());
    std::vector<std::jthread> others;
    for (int thread = 1; thread < std::min(threads > 0 ? threads : cores, count); ++thread) {
        others.emplace_back(work);
    }
    work();
}

/// The results of `play(0)` to `play(count - 1)`, in that order, worked out on every core. `play`
/// returns an empty optional for a game that `budget` cut short, which is left out.
template <typename Play>
[[nodiscard]] auto playInParallel(int count, const Budget& budget, Play play)
{
    using Played = std::invoke_result_t<Play, int>;
    std::vector<Played> games(static_cast<std::size_t>(count));
    runInParallel(count, 0, [&](int game) {
        games[static_cast<std::size_t>(game)] = budget.isSpent() ? std::nullopt : play(game);
    });
    std::vector<typename Played::value_type> results;
    for (Played& game : games) {
        if (game) {
            results.push_back(std::move(*game));
        }
    }
    return results;
}

} // namespace snake
