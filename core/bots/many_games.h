#pragma once

#include "core/bots/effort.h"

#include <algorithm>
#include <atomic>
#include <thread>
#include <type_traits>
#include <vector>

namespace snake {

/// The results of `play(0)` to `play(count - 1)`, in that order, worked out on every core. `play`
/// returns an empty optional for a game that `effort` cut short, which is left out.
template <typename Play>
[[nodiscard]] auto playInParallel(int count, const Effort& effort, Play play)
{
    using Played = std::invoke_result_t<Play, int>;
    std::vector<Played> games(static_cast<std::size_t>(count));
    std::atomic<int> next = 0;
    const auto work = [&] {
        for (int game = next++; game < count && !effort.isSpent(); game = next++) {
            games[static_cast<std::size_t>(game)] = play(game);
        }
    };
    {
        std::vector<std::jthread> others;
        for (unsigned core = 1; core < std::thread::hardware_concurrency(); ++core) {
            others.emplace_back(work);
        }
        work();
    }
    std::vector<typename Played::value_type> results;
    for (Played& game : games) {
        if (game) {
            results.push_back(std::move(*game));
        }
    }
    return results;
}

} // namespace snake
