// Measures how hard each level of the campaign is, or with --solve finds a solution of each.
// docs/campaign.md has the method and the figures.

#include "core/play/prepare_game.h"
#include "core/storage/campaign.h"
#include "tests/bench/slow_player.h"

#include <algorithm>
#include <iostream>
#include <span>

using namespace snake;
using namespace snake::bench;

namespace {

constexpr std::uint64_t kTries = 200;
constexpr std::uint64_t kSolverTries = 40;

GameSetup setupOfLevel(int number)
{
    return setupOn(campaignLevel(number).value(), {.mode = Mode::Campaign}).value();
}

/// The first snake's keys, as `snake-cli run --moves` takes them.
std::string scriptOf(const Recording& game)
{
    std::string script;
    Tick written = 0;
    const auto playTo = [&](Tick tick) {
        script += tick > written ? std::to_string(tick - written) + '.' : "";
        written = tick;
    };
    for (const Press& press : game.presses) {
        if (press.snake == kFirstSnake) {
            playTo(press.tick);
            script += std::string_view("URDL").at(std::to_underlying(press.input));
        }
    }
    playTo(game.outcome.ticks);
    return script;
}

std::optional<Recording> shortestSolution(const GameSetup& level)
{
    std::optional<Recording> best;
    for (std::uint64_t luck = 0; luck < kSolverTries; ++luck) {
        Recording game = attemptLevel(level, kFlawless, Seed{luck});
        if (game.outcome.status == Status::Won
            && (!best || game.outcome.ticks < best->outcome.ticks)) {
            best = std::move(game);
        }
    }
    return best;
}

int solve()
{
    int status = EXIT_SUCCESS;
    for (int number = kCampaignLevels.min; number <= kCampaignLevels.max; ++number) {
        const GameSetup level = setupOfLevel(number);
        const std::optional<Recording> solution = shortestSolution(level);
        if (solution && starsEarned(level.map.info, solution->outcome) == 3) {
            std::cout << scriptOf(*solution) << '\n';
        } else {
            std::cerr << "No way to three stars was found for level " << number << ".\n";
            status = EXIT_FAILURE;
        }
    }
    return status;
}

std::string percent(std::uint64_t part, std::uint64_t whole)
{
    return whole == 0 ? "-" : std::to_string((100 * part + whole / 2) / whole) + " %";
}

void measure()
{
    std::cout << "| Level | Name | Rivals | Goal | Three stars | Two stars | Tries passed "
                 "| Passes with three stars |\n|--:|---|--:|--:|--:|--:|--:|--:|\n";
    for (int number = kCampaignLevels.min; number <= kCampaignLevels.max; ++number) {
        const GameSetup level = setupOfLevel(number);
        const MapInfo& info = level.map.info;
        std::uint64_t passed = 0;
        std::uint64_t threeStars = 0;
        for (std::uint64_t luck = 0; luck < kTries; ++luck) {
            const int stars = starsEarned(info, attemptLevel(level, {}, Seed{luck}).outcome);
            passed += stars > 0 ? 1 : 0;
            threeStars += stars == 3 ? 1 : 0;
        }
        std::cout << "| " << number << " | " << info.name << ' ' << info.chineseName << " | "
                  << info.rivals << " | " << *info.goal << " | " << info.stars->threeStars << " | "
                  << info.stars->twoStars << " | " << percent(passed, kTries) << " | "
                  << percent(threeStars, passed) << " |\n";
    }
}

} // namespace

int main(int argc, char** argv)
{
    const std::span arguments(argv, static_cast<std::size_t>(argc));
    if (std::ranges::count(arguments, std::string_view("--solve")) > 0) {
        return solve();
    }
    measure();
    return EXIT_SUCCESS;
}
