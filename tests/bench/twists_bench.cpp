// How often the autopilot and the hint finish a sprint with twists, and what twists add to a tick.

#include "core/ai/solver/trial.h"
#include "tests/support/hint_follower.h"

#include <iomanip>
#include <iostream>

namespace {

using namespace snake;

constexpr std::uint64_t kFirstSeed = 1'000'000'000;
constexpr int kGames = 255;
constexpr Twists kAllTwists = Twists::fromBits(255);

GameSetup sprintWith(Twists twists, int game)
{
    const ModePreset& sprint = presetOf(Mode::Sprint);
    GameSetup setup{.mode = sprint.mode,
                    .map = emptyField(*sprint.field),
                    .rules = sprint.rules,
                    .seed = Seed{kFirstSeed + static_cast<std::uint64_t>(game)}};
    setup.rules.twists = twists;
    return setup;
}

/// With no twists given, each game has another combination.
void reportSprints(std::string_view name, std::optional<Twists> twists)
{
    int byAutopilot = 0;
    int byHint = 0;
    for (int game = 1; game <= kGames; ++game) {
        const GameSetup setup =
            sprintWith(twists.value_or(Twists::fromBits(static_cast<unsigned>(game))), game);
        AutopilotGame play(setup);
        while (!play.verdict()) {
            play.step();
        }
        byAutopilot += play.verdict() == Verdict::Won ? 1 : 0;
        byHint += test::followHints(setup, 5'000).status() == Status::Won ? 1 : 0;
    }
    std::cout << std::setw(18) << name << std::setw(11) << byAutopilot << std::setw(6) << byHint
              << '\n';
}

/// The autopilot steers, but only the ticks are timed. Reading the clock is part of each figure.
void reportTicks(std::string_view name, Twists twists, int length)
{
    constexpr int kMeals = 60;
    GameSetup setup{.map = emptyField({254, 254}),
                    .rules = {.length = length, .twists = twists},
                    .seed = Seed{kFirstSeed}};
    setup.controllers.front() = ControllerKind::Autopilot;
    Game game(setup);
    BotControllers bots(setup);
    using Nanoseconds = std::chrono::duration<double, std::nano>;
    Nanoseconds inMeals{};
    Nanoseconds inOthers{};
    int others = 0;
    for (int meals = 0; meals < kMeals && !game.isOver();) {
        bots.steer(game);
        const int eaten = game.tally().eaten;
        const auto start = std::chrono::steady_clock::now();
        game.tick();
        const Nanoseconds time = std::chrono::steady_clock::now() - start;
        if (game.snake().length() >= length) {
            const bool ate = game.tally().eaten > eaten;
            (ate ? inMeals : inOthers) += time;
            ++(ate ? meals : others);
        }
    }
    std::cout << std::setw(10) << name << std::setw(8) << length << std::setw(10)
              << inOthers.count() / others << " ns" << std::setw(9)
              << inMeals.count() / kMeals / 1000 << " us\n";
}

} // namespace

int main()
{
    std::cout << "sprints to 25 finished, of " << kGames
              << "\n            twists  autopilot  hint\n";
    for (const Twist twist : kEnumerators<Twist>) {
        reportSprints(kTwistIds[twist], Twists{twist});
    }
    reportSprints("all but peaceful", kAllTwists.without(Twist::Peaceful));
    reportSprints("each combination", std::nullopt);

    std::cout << std::fixed << std::setprecision(1)
              << "\non 256x256\n    twists  length       a tick      a meal\n";
    reportTicks("none", {}, 5);
    reportTicks("all eight", kAllTwists, 5);
    reportTicks("all eight", kAllTwists, 30'000);
}
