// Another program in the same data folder, for processes_test: `rival_program JOB FOLDER NUMBER`.
// It says "ready", and starts its job on a line of input, so that many can start at once.

#include "core/platform/files.h"
#include "core/platform/system.h"
#include "tests/support/drive_game.h"

#include <iostream>

using namespace snake;
using namespace snake::test;

namespace {

void sayReadyAndWait()
{
    std::cout << "ready\n" << std::flush;
    std::string line;
    std::getline(std::cin, line);
}

/// Changes a setting that is its own, enters a game that is its own, and one that all have.
bool enter(Profile& profile, int number)
{
    sayReadyAndWait();
    profile.changeSettings([number](Settings& settings) {
        settings.keymap.bind(settings.keymap.bindings()[static_cast<std::size_t>(number)].id, {});
    });
    return profile.scores().enter(feastGame(5, "player " + std::to_string(number)))
           && profile.scores().enter(feastGame(9, "shared"));
}

/// Rewrites the settings, the top row and a kept game, until it is killed.
bool churn(Profile& profile)
{
    sayReadyAndWait();
    for (int round = 0; round < 100'000; ++round) {
        const std::string name = round % 2 == 0 ? "Bob" : "Ann";
        profile.changeSettings([&](Settings& settings) { settings.playerName = name; });
        const StoredGame top = profile.scores().rows(tableOf(feastSetup())).at(0);
        if (!profile.scores().rename(top.file, name)
            || !ActiveGame::load(profile, profile.keptGames().at(0))) {
            return false;
        }
    }
    return true;
}

/// Plays some ticks, and holds the game open.
bool play(Profile& profile, int ticks)
{
    const auto game = startFeast(profile);
    advance(*game, ticks);
    sayReadyAndWait();
    return true;
}

} // namespace

int main(int argc, char** argv)
{
    const std::vector<std::string> arguments = programArguments(argc, argv);
    const std::string& job = arguments.at(0);
    const int number = std::stoi(arguments.at(2));
    Profile profile(pathFromUtf8(arguments.at(1)));
    const bool isDone = (job == "enter" && enter(profile, number))
                        || (job == "churn" && churn(profile))
                        || (job == "play" && play(profile, number));
    return isDone && profile.takeNotices().empty() ? 0 : 1;
}
