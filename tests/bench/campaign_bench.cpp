// Measures how hard each built-in level is, or with --solve finds a solution of each of the
// campaign's. docs/dev/bots.md has the method and the figures.

#include "core/ai/solver/difficulty.h"
#include "core/ai/solver/level_solver.h"
#include "core/formats/recording/move_script.h"
#include "core/library/pack_library.h"
#include "core/library/prepare_game.h"
#include "tests/support/campaign.h"

#include <algorithm>
#include <iostream>
#include <span>

using namespace snake;

namespace {

GameSetup setupOfLevel(int number)
{
    return setupOn(campaignLevel(number).value(), {.mode = Mode::Campaign}).value();
}

int solve()
{
    int status = EXIT_SUCCESS;
    for (int number = kCampaignLevels.min; number <= kCampaignLevels.max; ++number) {
        const GameSetup level = setupOfLevel(number);
        const std::optional<Recording> solution = solveLevel(level).game;
        if (solution && starsEarned(level.map.info, solution->outcome) == 3) {
            std::cout << scriptOf(*solution) << '\n';
        } else {
            std::cerr << "No way to three stars was found for level " << number << ".\n";
            status = EXIT_FAILURE;
        }
    }
    return status;
}

std::string percent(std::ptrdiff_t part, std::ptrdiff_t whole)
{
    return whole == 0 ? "-" : std::to_string((100 * part + whole / 2) / whole) + " %";
}

/// Prints a pack's table, with a column called `heading` for what sets its levels apart.
void measure(std::string_view packId, std::string_view heading, const auto& featureOf)
{
    std::cout << "| Level | Name | " << heading
              << " | Goal | Three stars | Two stars | Tries passed "
                 "| Passes with three stars |\n|--:|---|--:|--:|--:|--:|--:|--:|\n";
    const Pack pack = PackLibrary({}).find(packId).value();
    for (int number = 0; const Map& map : pack.maps) {
        const GameSetup level = setupOn(map, {.mode = Mode::Campaign}).value();
        const MapInfo& info = map.info;
        const Difficulty difficulty = difficultyOf(level);
        const auto threeStars = std::ranges::count_if(
            difficulty.passes, [&](Tick moves) { return moves <= info.stars->threeStars; });
        std::cout << "| " << ++number << " | " << info.name << ' ' << info.nameTranslations.in("zh")
                  << " | " << featureOf(info) << " | " << *info.goal << " | "
                  << info.stars->threeStars << " | " << info.stars->twoStars << " | "
                  << difficulty.percentPassed() << " % | "
                  << percent(threeStars, std::ssize(difficulty.passes)) << " |\n";
    }
}

} // namespace

int main(int argc, char** argv)
{
    const std::span arguments(argv, static_cast<std::size_t>(argc));
    if (std::ranges::count(arguments, std::string_view("--solve")) > 0) {
        return solve();
    }
    measure(kCampaignPackId, "Rivals", [](const MapInfo& info) { return info.rivals; });
    std::cout << '\n';
    measure("twists", "Twist",
            [](const MapInfo& info) { return kTwistIds[info.twists.list().front()]; });
    return EXIT_SUCCESS;
}
