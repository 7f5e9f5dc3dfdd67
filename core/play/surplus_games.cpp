#include "core/play/surplus_games.h"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

namespace snake {
namespace {

/// Games of at least this length are all as much worth keeping, so the oldest of them goes first.
constexpr Milliseconds kLongGame{30'000};

std::pair<bool, Milliseconds> worthOf(const KeptGame& game)
{
    const Milliseconds played = std::min(game.outcome.elapsed, kLongGame);
    return {game.outcome.score > 0 || played == kLongGame, played};
}

} // namespace

std::vector<KeptGame> surplusOf(std::vector<KeptGame> latestFirst,
                                const std::filesystem::path& justLeft)
{
    std::vector<KeptGame> games = std::move(latestFirst);
    if (games.size() <= kMaxKeptGames) {
        return {};
    }
    // The game just left is the latest, whatever the dates say: the clock may have been put back.
    std::ranges::stable_sort(games, std::greater(), [&](const KeptGame& game) {
        return std::pair(worthOf(game), game.file == justLeft);
    });
    auto firstSurplus = games.begin() + kMaxKeptGames;
    if (justLeft.empty() && worthOf(*firstSurplus) < worthOf(*std::prev(firstSurplus))) {
        ++firstSurplus; // It may be the sixth that was left last time.
    }
    games.erase(games.begin(), firstSurplus);
    std::erase_if(games, [&](const KeptGame& game) { return game.file == justLeft; });
    return games;
}

std::vector<KeptGame> surplusOfSprints(std::vector<KeptGame> latestFirst,
                                       const std::filesystem::path& justLeft)
{
    std::vector<KeptGame> sprints = std::move(latestFirst);
    if (sprints.empty()) {
        return sprints;
    }
    const auto longest = std::ranges::max_element(
        sprints, {}, [](const KeptGame& game) { return game.outcome.elapsed; });
    const std::array spared{std::ranges::count(sprints, justLeft, &KeptGame::file) > 0
                                ? justLeft
                                : sprints.front().file,
                            isLongSprint(*longest) ? longest->file : std::filesystem::path()};
    std::erase_if(sprints,
                  [&](const KeptGame& game) { return std::ranges::count(spared, game.file) > 0; });
    return sprints;
}

bool isLongSprint(const KeptGame& sprint)
{
    return sprint.outcome.elapsed >= std::chrono::minutes(1);
}

} // namespace snake
